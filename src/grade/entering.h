/* From what the tester found to a student's mark. */
#ifndef THINICE_GRADE_ENTERING_H
#define THINICE_GRADE_ENTERING_H

#include "grade/cohort.h"
#include "grade/submission.h"
#include "tester/assessment.h"

/* Fills a mark from an assessment in which every file was marked. */
void enter_assessment(struct mark *mark, const struct assessment *assessment);

/* Adds one of the files that the mark's program was built from. */
void enter_source(struct mark *mark, const struct handed_file *file, enum language language);

/* Moves the mark that counts to the student. There is one for each of the submission's programs, in
 * their order. */
void enter_best_mark(struct student *student, const struct submission *submission,
                     struct mark *marks);

#endif
