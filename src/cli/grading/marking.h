/* Runs the students' programs, and gives each student the mark of their best. */
#ifndef THINICE_CLI_GRADING_MARKING_H
#define THINICE_CLI_GRADING_MARKING_H

#include "cli/grading/roster.h"
#include "cli/tester/session.h"

/* The session needs its problem, given tests, limits, sandbox and time for finding lines; the rest
 * is set here. After Ctrl-C some students are still waiting. Returns an exit code, and has reported
 * the cause of any but EXIT_DONE. A failure that concerns one student is no such cause, but is in
 * that row. */
int mark_class(struct session *session, const struct roster *roster, struct cohort *cohort);

#endif
