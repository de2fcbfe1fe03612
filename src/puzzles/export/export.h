/* Test suites and whole problem packages, made in memory. */
#ifndef THINICE_PUZZLES_EXPORT_EXPORT_H
#define THINICE_PUZZLES_EXPORT_EXPORT_H

#include "puzzles/export/formats/format.h"

/* Lays the suite out in an empty package, which the caller releases whatever the status. The same
 * arguments and user's language give the same bytes on every platform. */
thinice_status export_package(const struct export_format *format,
                              const struct suite_request *request,
                              const struct statement_choices *choices, const struct suite *suite,
                              struct package *package);

#endif
