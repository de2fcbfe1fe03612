/* The students in a download, and what each has handed in. */
#ifndef THINICE_CLI_GRADING_ROSTER_H
#define THINICE_CLI_GRADING_ROSTER_H

#include "cli/grading/collecting.h"

/* All zeros is an empty one. */
struct roster {
    struct hand_in *hand_ins; /* one for each of the class's students, in the same order */
    size_t count;
};

/* Fills an empty class and an empty roster. A student with no program has a mark already, and the
 * others are waiting. The layout has only what its caller sets. Returns an exit code, and has
 * reported the cause of any but EXIT_DONE; nothing that one student handed in is such a cause. */
int roster_read(struct roster *roster, struct cohort *cohort, struct download *download,
                struct download_layout layout);

void roster_release(struct roster *roster);

#endif
