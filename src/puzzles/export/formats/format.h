/* The layouts that export writes. A new one is a file in this folder and a row in EXPORT_FORMATS.
 */
#ifndef THINICE_PUZZLES_EXPORT_FORMATS_FORMAT_H
#define THINICE_PUZZLES_EXPORT_FORMATS_FORMAT_H

#include "puzzles/export/files/package.h"
#include "puzzles/export/statement/render.h"
#include "puzzles/export/suite/suite.h"

/* All that a format may lay out. */
struct export_content {
    const struct suite_request *request;
    const struct suite *suite;
    const struct statement *statement;
    struct statement_sample sample;
};

struct export_format {
    void (*write)(struct package *package, const struct export_content *content);
    bool carries_untidy_tests; /* validators and importers refuse or mend CRLF and stray blanks */
    bool takes_folder_name;    /* as the problem's short name, which has only a-z and 0-9 */
    bool has_no_tests;         /* its content has only the request */
};

#define EXPORT_FORMATS(ROW)                                                                        \
    ROW("oj", oj_format)                                                                           \
    ROW("numbered", numbered_format)                                                               \
    ROW("icpc", icpc_format)                                                                       \
    ROW("icpc-2025", icpc_2025_format)                                                             \
    ROW("fps", fps_format)                                                                         \
    ROW("gradescope", gradescope_format)                                                           \
    ROW("solution", solution_format)

#define DECLARE_FORMAT(name, format) extern const struct export_format format;
EXPORT_FORMATS(DECLARE_FORMAT)

/* The test's name after its number, as in "01-at-most-t". */
#define TEST_STEM "%02d-%s"

#endif
