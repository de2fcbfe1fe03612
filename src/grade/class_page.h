#ifndef THINICE_GRADE_CLASS_PAGE_H
#define THINICE_GRADE_CLASS_PAGE_H

#include "grade/cohort.h"

/* The teacher's page, as one HTML file with no script. It may show parts of secret tests. */
void write_class_page(struct buffer *out, const struct cohort *cohort);

#endif
