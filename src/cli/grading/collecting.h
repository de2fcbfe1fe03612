/* Takes one student's files into a submission, and opens the archives among them. */
#ifndef THINICE_CLI_GRADING_COLLECTING_H
#define THINICE_CLI_GRADING_COLLECTING_H

#include "cli/grading/download.h"
#include "grade/cohort.h"
#include "grade/submission.h"

/* What one student has handed in. All zeros is an empty one. */
struct hand_in {
    struct submission submission; /* of the latest attempt */
    struct string_list attempts;  /* the latest is the last in strcmp's order */
    struct archive_budget budget; /* for that attempt */
    bool is_sure;                 /* some file's name shows that this is a student */
};

/* Passes over a file of an earlier attempt. `shown` is its path from the class's folder on. */
void collect_file(struct hand_in *hand_in, struct student *student, const struct found_file *file,
                  const char *shown, const struct origin *origin);

void hand_in_release(struct hand_in *hand_in);

#endif
