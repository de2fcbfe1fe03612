#include "judge/export/export.h"

#include "cli/new_folder.h"
#include "cli/report.h"

#include <stdlib.h>
#include <string.h>

static bool read_flags(const struct arguments *arguments, struct export_request *request)
{
    int format = EXPORT_OJ;
    if (!operand_puzzle(arguments, &request->puzzle) ||
        !flag_choice(arguments, "format", &format) ||
        !flag_number(arguments, "seed", 0, UINT64_MAX, &request->seed)) {
        return false;
    }
    request->format = (enum export_format)format;
    request->harsh = flag_given(arguments, "harsh");
    const char *folder = flag_text(arguments, "output");
    if (!flag_given(arguments, "format")) {
        report_usage(arguments, "say which layout to write: --format oj, icpc or icpc-2025");
        return false;
    }
    if (!folder || folder[0] == '\0') {
        report_usage(arguments, "say where to write: -o DIR, a new or empty folder");
        return false;
    }
    return true;
}

/* The package tools take the folder's name as the problem's short name. */
static bool has_short_name(const char *folder)
{
    char *path = realpath(folder, NULL);
    const char *name = path ? strrchr(path, '/') + 1 : "";
    bool suits = name[strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789")] == '\0';
    free(path);
    return suits;
}

static void report_written(const struct export_request *request, const struct package *package,
                           const char *folder)
{
    report(EXIT_DONE, "wrote %d tests with %zu cases to %s; they catch every known mistake",
           package->test_count, package->case_count, folder);
    if (request->format == EXPORT_OJ) {
        return;
    }
    if (request->harsh) {
        report(EXIT_DONE, "a package's validator must refuse CRLF and stray blanks, so only "
                          "--format oj has the tests for fragile-input");
    }
    if (!has_short_name(folder)) {
        report(EXIT_DONE, "the package tools want a folder named with only a-z and 0-9, "
                          "so rename it before you verify it");
    }
}

static int run_export(const struct arguments *arguments)
{
    struct export_request request = {.seed = 1};
    if (!read_flags(arguments, &request)) {
        return EXIT_BAD_INPUT;
    }
    const char *folder = flag_text(arguments, "output");
    int code = folder_check_free(folder);
    if (code != EXIT_DONE) {
        return code;
    }
    struct package package = {0};
    progress_show("making and auditing the tests");
    thinice_status status = export_package(&request, &package);
    progress_clear();
    if (status == THINICE_OK) {
        code = folder_create(folder, &package);
    } else if (status == THINICE_ERROR_INTERNAL) {
        code = report(EXIT_SYSTEM, "the tests failed their own audit, so none were written; "
                                   "try another --seed, and please report this one");
    } else {
        code = report_status(status);
    }
    if (code == EXIT_DONE) {
        report_written(&request, &package, folder);
    }
    package_release(&package);
    return code;
}

static const struct flag export_flags[] = {
    {"format", "oj|icpc|icpc-2025", "NAME.in and NAME.out alone, or a whole problem package", 0},
    {"output", "DIR", "where to write: a new or empty folder", 'o'},
    {"seed", "N", "the same seed gives the same bytes; default 1", 0},
    {"harsh", NULL, "add tests that also fail programs which the judges accept", 0},
    {0}};

const struct command export_command = {
    .name = "export",
    .operands = "PUZZLE --format FORMAT -o DIR",
    .summary = "write a test suite or problem package",
    .description =
        "Writes tests that catch every known mistake and reach every limit, and that the textbook "
        "method passes with time to spare. The folder is written whole or not at all.\n"
        "The icpc format is the legacy problem package, for verifyproblem, and icpc-2025 is for "
        "BAPCtools. Each has a statement, a validator, an accepted solution and a rejected one for "
        "each mistake.\n"
        "Anyone can make the same tests from the same seed, so choose your own for marked work.",
    .examples = "thinice export bone --format oj -o tests\n"
                "thinice export curling --format icpc -o curling --seed 48151623",
    .flags = {export_flags},
    .least_operands = 1,
    .most_operands = 1,
    .run = run_export};
