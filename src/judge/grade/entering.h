#ifndef THINICE_JUDGE_GRADE_ENTERING_H
#define THINICE_JUDGE_GRADE_ENTERING_H

#include "judge/assess/assessment.h"
#include "judge/grade/gradebook.h"

/* Fills a student's results from an assessment in which every file was marked. */
void enter_assessment(struct student *student, const struct assessment *assessment);

#endif
