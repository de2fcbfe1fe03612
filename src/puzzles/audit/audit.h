/* Tells which known mistakes a set of test files would let through, and what else is amiss. It
 * holds a few thousand cases at a time, however many there are. */
#ifndef THINICE_PUZZLES_AUDIT_AUDIT_H
#define THINICE_PUZZLES_AUDIT_AUDIT_H

#include "board/problem.h"
#include "puzzles/output/lines.h"

struct audit;

/* NULL if out of memory. */
struct audit *audit_new(const struct problem *problem);

/* Accepts NULL. */
void audit_free(struct audit *audit);

/* Hears the id of the mistake or warning being tried, and the name of the file. */
typedef void audit_progress(void *context, const char *id, const char *name);

void audit_watch(struct audit *audit, audit_progress *progress, void *context);

/* A file that is read once, from its start to its end. */
struct audit_source {
    const char *name;
    byte_source *read;
    void *context;
};

enum { AUDIT_MOST_ANSWER_FILES = 2 };

/* Adds an input, and checks the files of answers that are stored for it. An invalid file is a
 * finding, not an error. Any of its cases that fit the problem still count, unless the file cannot
 * be read to its end. After an error the audit can only be freed. */
thinice_status audit_add_file(struct audit *audit, struct audit_source input,
                              const struct audit_source *answers, size_t answer_count);

/* The same for an input in memory, with no answers. */
thinice_status audit_add_input(struct audit *audit, const char *name, const struct buffer *text);

/* Call this once, after the last file. */
void audit_finish(struct audit *audit);

/* Whether every mistake is caught, however it is written, and no file is at fault. */
bool audit_passed(const struct audit *audit);

/* Whether the tests reach each of the problem's limits. */
bool audit_reaches_limits(const struct audit *audit);

void write_audit(struct buffer *out, const struct audit *audit, bool colour);

#endif
