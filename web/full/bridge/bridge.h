/* The tester as the page sees it. src/tester/tester.ts is the other side. Every call blocks, so the
 * page makes them in a worker, and stops a test by ending that. */
#ifndef THINICE_WEB_FULL_BRIDGE_H
#define THINICE_WEB_FULL_BRIDGE_H

#include "tester/assessment.h"

#define EXPORTED(name) __attribute__((export_name(#name))) name
#define IMPORTED(name) __attribute__((import_module("page"), import_name(#name))) name

/* ---- host.c ---------------------------------------------------------------------------------- */

extern const struct host PAGE_HOST;

/* Lengthens a buffer that was handed to the page, and returns where the bytes go; NULL on failure.
 */
char *EXPORTED(tester_extend)(struct buffer *buffer, size_t size);

/* ---- report.c -------------------------------------------------------------------------------- */

/* Gives the page what is known so far, in the shape of src/tester/report.ts. */
thinice_status send_report(const struct assessment *assessment);

/* The same where only the early verdict is known. */
void send_early_verdict(const struct assessment *assessment);

/* ---- steps.c --------------------------------------------------------------------------------- */

/* What the page's source is written in: "c", "python" or "java". The first stands for C++ too. */
const char *EXPORTED(tester_identify)(void);

/* Tests the page's source, and sends a report after each step. `puzzle` may be THINICE_ANY_PUZZLE.
 * Returns THINICE_OK, THINICE_UNKNOWN if it cannot tell the puzzle, or an error. */
thinice_status EXPORTED(tester_test)(thinice_puzzle puzzle, bool in_chinese, double search_seconds);

#endif
