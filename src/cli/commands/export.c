/* thinice export: a suite of tests, in the layout that some judge or tool takes. */
#include "puzzles/export/export.h"

#include "cli/files.h"
#include "cli/grading/make_tests.h"
#include "cli/new_folder.h"
#include "cli/report.h"
#include "cli/variant.h"
#include "messages/messages.h"
#include "os/archive.h"
#include "os/path.h"
#include "puzzles/export/formats/solution.h"
#include "text/write.h"

#include <string.h>

#define FORMAT_ADDRESS(name, format) &(format),
#define FORMAT_CHOICE(name, format) "|" name

static const struct export_format *const FORMATS[] = {EXPORT_FORMATS(FORMAT_ADDRESS)};
static const char FORMAT_CHOICES[] = EXPORT_FORMATS(FORMAT_CHOICE); /* from its second letter */

struct export_order {
    struct suite_request request;
    struct statement_choices choices;
    const struct export_format *format;
    const char *target;
    bool is_zip;
};

/* The bounds are those of the strictest importers. */
static bool read_choices(const struct arguments *arguments, struct statement_choices *choices)
{
    enum { MOST_TITLE_BYTES = 128, MOST_SECONDS = 60 };
    static const double LEAST_SECONDS = 0.1;
    const char *title = choices->title = flag_text(arguments, "title");
    if (title) {
        struct buffer shown = {0};
        write_printable(&shown, title, strlen(title));
        bool suits = shown.size == strlen(title) && shown.size <= MOST_TITLE_BYTES &&
                     title[strspn(title, " ")] != '\0';
        buffer_release(&shown);
        if (!suits) {
            report_usage(arguments, tr("--title takes one line of text, of up to %d bytes"),
                         MOST_TITLE_BYTES);
            return false;
        }
    }
    if (!flag_seconds(arguments, "time-limit", &choices->time_limit)) {
        return false;
    }
    if (choices->time_limit > MOST_SECONDS ||
        (choices->time_limit > 0 && choices->time_limit < LEAST_SECONDS)) {
        report_usage(arguments, tr("--time-limit takes from %g to %d seconds here"), LEAST_SECONDS,
                     MOST_SECONDS);
        return false;
    }
    return true;
}

static bool read_flags(const struct arguments *arguments, struct export_order *order)
{
    struct suite_request *request = &order->request;
    thinice_puzzle puzzle = THINICE_BONE;
    int format = 0;
    if (!operand_puzzle(arguments, &puzzle) || !flag_choice(arguments, "format", &format) ||
        !flag_number(arguments, "seed", 0, UINT64_MAX, &request->seed) ||
        !flag_problem(arguments, puzzle, &request->problem) ||
        !read_choices(arguments, &order->choices)) {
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
    if (order->format == &icpc_2025_format && order->choices.title &&
        strpbrk(order->choices.title, "#$%&{}\\^~")) {
        report_usage(arguments, tr("BAPCtools reads a title as TeX, so leave these out of it: %s"),
                     "# $ % & { } \\ ^ ~");
        return false;
    }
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
    if (order->choices.time_limit > EXPORT_SECONDS &&
        (order->request.problem.puzzle == THINICE_BONE || order->request.harsh)) {
        report(
            EXIT_DONE, "%s",
            tr("note: the tests for slow programs are made for a limit of 1 s, so with more time "
               "some slow programs may pass"));
    }
    if (order->format->takes_folder_name && !has_short_name(order)) {
        report(EXIT_DONE, "%s",
               tr("the package tools want a folder or zip named with only a-z and 0-9, so rename "
                  "it before you verify or upload it"));
    }
}

static void report_solution(const struct export_order *order)
{
    report(EXIT_DONE,
           solution_has_fast_source(&order->request.problem)
               ? tr("wrote short.c, to learn from, and fast.c, our own solver, to %s")
               : tr("wrote short.c to %s; there is no fast.c, as it cannot take these limits"),
           order->target);
}

static int write_package(const struct export_order *order, const struct package *package)
{
    if (!order->is_zip) {
        return folder_create(order->target, package);
    }
    struct buffer zip = {0};
    int code = archive_write_zip(&zip, package) ? file_create(order->target, &zip)
                                                : report_status(THINICE_ERROR_MEMORY);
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
    if (code == EXIT_DONE && order.is_zip && archive_support_missing()) {
        code = report(EXIT_SYSTEM, "%s", archive_support_missing());
    }
    if (code == EXIT_DONE && !order.format->has_no_tests) {
        code = make_tests(&order.request, &suite);
    }
    if (code == EXIT_DONE) {
        thinice_status status =
            export_package(order.format, &order.request, &order.choices, &suite, &package);
        code = status == THINICE_OK ? write_package(&order, &package) : report_status(status);
    }
    if (code == EXIT_DONE && order.format->has_no_tests) {
        report_solution(&order);
    } else if (code == EXIT_DONE) {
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
    {"title", "TEXT", TR_LATER("the problem's name in its statement"), 0},
    {"time-limit", "SECONDS",
     TR_LATER("for each test, as the statement and the judge have it; default 1"), 0},
    {"harsh", NULL, TR_LATER("add tests that also fail programs which the judges accept"), 0},
    {0}};

const struct command export_command = {
    .name = "export",
    .operands = "PUZZLE --format FORMAT -o DIR",
    .summary = TR_LATER("write tests, a whole problem for your judge, or a solution in C"),
    .description = TR_LATER(
        "Writes tests for bone or curling that catch every known mistake and reach every limit of "
        "the problem. The textbook method passes them with time to spare, except in bone on "
        "boards larger than the judge's. The folder or zip is written whole or not at all.\n"
        "For the tests alone, use the format oj (for online-judge-tools) or numbered (for Hydro, "
        "HUSTOJ, QingdaoU and Luogu).\n"
        "For a whole problem, with a statement in the language of --lang, use fps (for HUSTOJ, "
        "QingdaoU and Hydro), gradescope (an autograder), icpc (for DOMjudge, Hydro and "
        "verifyproblem) or icpc-2025 (for BAPCtools). The last two also hold a validator, an "
        "accepted solution, and a wrong solution for each mistake.\n"
        "The format solution has no tests. It is two programs in C to submit to the judge.\n"
        "Anyone who has the seed can make the same tests, so keep it secret."),
    .examples = "thinice export bone --format oj -o tests\n"
                "thinice export bone --format fps --lang zh -o maze.zip\n"
                "thinice export bone --format solution -o answer\n"
                "thinice export curling --format icpc --max-throws 12 -o rink.zip",
    .flags = {export_flags, variant_flags},
    .least_operands = 1,
    .most_operands = 1,
    .run = run_export};
