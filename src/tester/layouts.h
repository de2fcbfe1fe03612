/* Tries a program that has passed on inputs whose blanks differ from the statement's layout. People
 * report such files from real judges, so a failure here is worth a warning. */
#ifndef THINICE_TESTER_LAYOUTS_H
#define THINICE_TESTER_LAYOUTS_H

#include "tester/test_set.h"

extern const struct advice FRAGILE_INPUT;

/* Each may add the warning to the judge's. The first uses the task's samples. */
void try_loose_layouts(struct judge *judge);
void try_file_as_saved(struct judge *judge, const struct test_file *file);

#endif
