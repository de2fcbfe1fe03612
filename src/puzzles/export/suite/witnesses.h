#ifndef THINICE_PUZZLES_EXPORT_SUITE_WITNESSES_H
#define THINICE_PUZZLES_EXPORT_SUITE_WITNESSES_H

#include "puzzles/export/suite/test_builder.h"

/* Fills an empty builder with cases on which the mistake fails, however it is written. */
void build_for_mistake(struct test_builder *builder, enum mistake mistake);

#endif
