/* Tells which known mistakes a set of test files would let through, and what else is amiss. */
#ifndef THINICE_JUDGE_AUDIT_AUDIT_H
#define THINICE_JUDGE_AUDIT_AUDIT_H

#include "board/problem.h"
#include "core/buffer.h"

struct audit;

/* NULL if out of memory. */
struct audit *audit_new(const struct problem *problem);
#define audit_new(p) audit_new(AS_PROBLEM(p)) /* OLD */

/* Accepts NULL. */
void audit_free(struct audit *audit);

/* An invalid file is a finding, not an error. Any of its cases that fit the judge still count,
 * unless the file cannot be read to its end. After an error the audit can only be freed. */
thinice_status audit_add_input(struct audit *audit, const char *name, const struct buffer *text);

/* Checks the answers that are stored for the latest input. */
thinice_status audit_add_answers(struct audit *audit, const char *name, const struct buffer *text);

/* Hears the id of the mistake or warning being tried, and the name of the file. */
typedef void audit_progress(void *context, const char *id, const char *name);

/* Call this once, after the last file. `progress` may be NULL. */
void audit_run(struct audit *audit, audit_progress *progress, void *context);

/* Whether every mistake is caught, however it is written, and no file is at fault. */
bool audit_passed(const struct audit *audit);

/* Whether the tests reach each of the judge's limits. */
bool audit_reaches_limits(const struct audit *audit);

void write_audit(struct buffer *out, const struct audit *audit, bool colour);

#endif
