#ifndef THINICE_GRADE_ENTERING_H
#define THINICE_GRADE_ENTERING_H

#include "grade/gradebook.h"
#include "tester/assessment.h"

/* Fills a student's results from an assessment in which every file was marked. */
void enter_assessment(struct student *student, const struct assessment *assessment);

#endif
