/* Finds a failing program's faulty line by experiment: it watches the failure in an instrumented
 * build, and searches for a small edit that passes the whole test. */
#ifndef THINICE_REPAIR_LOCATE_H
#define THINICE_REPAIR_LOCATE_H

#include "repair/host.h"
#include "source/source.h"
#include "source/suspects.h"
#include "tester/examine.h"

struct locate_request {
    enum language language;        /* as it was compiled: C++ in a file called .c is C++ */
    const struct buffer *original; /* the user's own bytes */
    const struct buffer *source;   /* as it was compiled: the same lines, perhaps repaired */

    const struct trial *failure;    /* shrunk */
    const struct plan *plan;        /* a whole one, even where files were given */
    const struct given_file *given; /* a fix must pass these too */
    size_t given_count;
    const struct tested_program *tested; /* for its limits; its runner is never called */

    double seconds; /* by the host's clock */
};

/* All zeros is an empty one. */
struct location {
    struct suspects suspects; /* the caller adds the evidence that it has, before or after */

    bool fixed;
    struct buffer mended; /* if so: the user's own file, with only the mended lines changed */

    /* The mistakes that the evidence shows. */
    bool outside_board, never_marks, extra_output, newline_as_cell;

    size_t edits_tried;
};

void location_release(struct location *location);

/* Adds to `location`. Returns THINICE_OK, also when time runs out or the source cannot be followed;
 * THINICE_UNKNOWN if the host called it off; or an error. What was found until then is kept. */
thinice_status locate(const struct locate_request *request, const struct locate_host *host,
                      struct location *location);

#endif
