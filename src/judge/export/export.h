/* Test suites and whole problem packages, made in memory. */
#ifndef THINICE_JUDGE_EXPORT_EXPORT_H
#define THINICE_JUDGE_EXPORT_EXPORT_H

#include "core/buffer.h"
#include "thinice.h"

enum export_format { EXPORT_OJ, EXPORT_ICPC, EXPORT_ICPC_2025 };

/* The same request gives the same bytes on every platform. */
struct export_request {
    thinice_puzzle puzzle;
    enum export_format format;
    uint64_t seed;
    /* Adds the tests for weaknesses that judges accept. Those with untidy white space go only
     * into EXPORT_OJ, as a package's validator must refuse them. */
    bool harsh;
};

enum { PACKAGE_MOST_FILES = 160 };

struct package_file {
    struct buffer path; /* relative, with '/' after each folder */
    struct buffer contents;
};

/* All zeros is an empty one. */
struct package {
    struct package_file files[PACKAGE_MOST_FILES];
    int file_count;
    int test_count;
    size_t case_count;
};

/* Fills an empty package, which the caller releases whatever the status. Its tests have passed an
 * audit and reach every limit; tests that did not would be THINICE_ERROR_INTERNAL. */
thinice_status export_package(const struct export_request *request, struct package *package);

void package_release(struct package *package);

#endif
