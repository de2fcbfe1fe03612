/* thinice export: a suite of tests, in the layout that some judge or tool takes. */
#include "puzzles/export/export.h"

#include "cli/files.h"
#include "cli/grading/make_tests.h"
#include "cli/new_folder.h"
#include "cli/report.h"
#include "cli/variant.h"
#include "messages/messages.h"
#include "os/path.h"
#include "puzzles/export/files/zip.h"

#include <string.h>

#define FORMAT_ADDRESS(name, format) &(format),
#define FORMAT_CHOICE(name, format) "|" name

static const struct export_format *const FORMATS[] = {EXPORT_FORMATS(FORMAT_ADDRESS)};
static const char FORMAT_CHOICES[] = EXPORT_FORMATS(FORMAT_CHOICE); /* from its second letter */

struct export_order {
    struct suite_request request;
    const struct export_format *format;
    const char *target;
    bool is_zip;
};

static bool read_flags(const struct arguments *arguments, struct export_order *order)
{
    struct suite_request *request = &order->request;
    thinice_puzzle puzzle = THINICE_BONE;
    int format = 0;
    if (!operand_puzzle(arguments, &puzzle) || !flag_choice(arguments, "format", &format) ||
        !flag_number(arguments, "seed", 0, UINT64_MAX, &request->seed) ||
        !flag_problem(arguments, puzzle, &request->problem)) {
        return false;
    }
    if (!flag_given(arguments, "format")) {
        report_usage(arguments, tr("say which layout to write: --format %s"), FORMAT_CHOICES + 1);
        return false;
    }
    order->target = flag_text(arguments, "output");
    if (!order->target || order->target[0] == '\0') {
        report_usage(arguments, "%s",
                     tr("say where to write: -o DIR, a new or empty folder, or -o NAME.zip"));
        return false;
    }
    order->format = FORMATS[format];
    order->is_zip = path_has_suffix(order->target, ".zip");
    request->has_seed = flag_given(arguments, "seed");
    request->harsh = flag_given(arguments, "harsh");
    request->untidy = request->harsh && order->format->carries_untidy_tests;
    return true;
}

static bool has_short_name(const struct export_order *order)
{
    struct string_list owner = {0};
    const char *resolved = path_resolved(&owner, order->target);
    const char *name = path_name(resolved ? resolved : order->target);
    const char *end = name + strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789");
    bool suits = order->is_zip ? end > name && end == path_suffix(name) : *end == '\0';
    string_list_release(&owner);
    return suits;
}

static void report_written(const struct export_order *order, const struct suite *suite)
{
    report(EXIT_DONE, tr("wrote %d tests with %zu cases to %s; they catch every known mistake"),
           suite->count, suite->case_count, order->target);
    if (order->request.harsh && !order->request.untidy) {
        report(EXIT_DONE, "%s",
               tr("this format cannot carry CRLF and stray blanks, so the tests for fragile-input "
                  "are left out; --format oj has them"));
    }
    if (order->format->takes_folder_name && !has_short_name(order)) {
        report(EXIT_DONE, "%s",
               tr("the package tools want a folder or zip named with only a-z and 0-9, so rename "
                  "it before you verify or upload it"));
    }
}

static int write_package(const struct export_order *order, const struct package *package)
{
    if (!order->is_zip) {
        return folder_create(order->target, package);
    }
    struct buffer zip = {0};
    write_zip(&zip, package);
    int code = zip.failed ? report_status(THINICE_ERROR_MEMORY) : file_create(order->target, &zip);
    buffer_release(&zip);
    return code;
}

static int run_export(const struct arguments *arguments)
{
    struct export_order order = {0};
    if (!read_flags(arguments, &order)) {
        return EXIT_BAD_INPUT;
    }
    struct suite suite = {0};
    struct package package = {0};
    int code = order.is_zip ? file_check_free(order.target) : folder_check_free(order.target);
    if (code == EXIT_DONE) {
        code = make_tests(&order.request, &suite);
    }
    if (code == EXIT_DONE) {
        thinice_status status = export_package(order.format, &order.request, &suite, &package);
        code = status == THINICE_OK ? write_package(&order, &package) : report_status(status);
    }
    if (code == EXIT_DONE) {
        report_written(&order, &suite);
    }
    package_release(&package);
    suite_release(&suite);
    return code;
}

static const struct flag export_flags[] = {
    {"format", &FORMAT_CHOICES[1], TR_LATER("the layout, as described above"), 0},
    {"output", "DIR", TR_LATER("where to write: a new or empty folder, or a new NAME.zip"), 'o'},
    {"seed", "N",
     TR_LATER("the same seed gives the same tests; default: a secret one, which is printed"), 0},
    {"harsh", NULL, TR_LATER("add tests that also fail programs which the judges accept"), 0},
    {0}};

const struct command export_command = {
    .name = "export",
    .operands = "PUZZLE --format FORMAT -o DIR",
    .summary = TR_LATER("write a test suite or problem package"),
    .description = TR_LATER(
        "Writes tests that catch every known mistake and reach every limit, and that the textbook "
        "method passes with time to spare; only bone on boards larger than the judge's asks for "
        "more. The folder or zip is written whole or not at all.\n"
        "Two formats are tests alone: oj, for online-judge-tools, and numbered, for Hydro, HUSTOJ, "
        "QingdaoU and Luogu. The others have a statement too, in the language of --lang: fps is "
        "for HUSTOJ, QingdaoU and Hydro, and gradescope is an autograder. A package also has a "
        "validator, an accepted solution and a rejected one for each mistake: icpc is for "
        "DOMjudge, Hydro and verifyproblem, and icpc-2025 is for BAPCtools.\n"
        "Anyone who has the seed can make the same tests, so keep it secret."),
    .examples = "thinice export bone --format oj -o tests\n"
                "thinice export bone --format fps --lang zh -o maze.zip\n"
                "thinice export curling --format icpc --max-throws 12 -o rink.zip",
    .flags = {export_flags, variant_flags},
    .least_operands = 1,
    .most_operands = 1,
    .run = run_export};
