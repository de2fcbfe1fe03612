/* What one run of `grade` leaves for the next: marks.csv, and in run.csv all that marks.csv lacks.
 *
 * Each row of run.csv begins with its kind: "version"; a setting, such as "seed", with its value;
 * or "student", with a label, a course system, a fingerprint and the verdict on each test. */
#ifndef THINICE_GRADE_ROUNDS_H
#define THINICE_GRADE_ROUNDS_H

#include "grade/cohort.h"
#include "grade/csv.h"

#define RUN_VERSION "1"

/* `settings` holds names and values in turn. */
void write_run_record(struct buffer *out, const struct string_list *settings,
                      const struct cohort *cohort);

/* The value of a setting, or NULL. */
const char *run_setting(const struct csv *record, const char *name);

/* Adds a kept student for each row of marks.csv, and stores how many tests there were. The record
 * is empty for a folder of a release that wrote none. Returns 0, or else the line of the first
 * fault, which it describes in `why`. */
int read_earlier_marks(struct cohort *earlier, const struct csv *marks, const struct csv *record,
                       size_t *tests, struct buffer *why);

/* Moves to the class those of the earlier students who are not in it. */
void keep_earlier_students(struct cohort *cohort, struct cohort *earlier);

#endif
