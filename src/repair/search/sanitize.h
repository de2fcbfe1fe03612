/* Checks that a fix adds no undefined behaviour. The schemata see only the indices of plain arrays,
 * and the sanitizers see pointers and containers too. */
#ifndef THINICE_REPAIR_SEARCH_SANITIZE_H
#define THINICE_REPAIR_SEARCH_SANITIZE_H

#include "repair/search/subject.h"

bool may_have_sanitizers(const struct build *build);

/* The checked build must be that of the fix, and may be replaced. Accepted programs often read just
 * outside an array, so a fix is held only to what the user's own program keeps to. */
bool adds_sanitizer_report(struct subject *subject);

#endif
