/* thinice grade: from a folder of submissions to marks, feedback and a page for the class. */
#include "cli/grading/marked_tests.h"
#include "cli/grading/marking.h"
#include "cli/new_folder.h"
#include "cli/report.h"
#include "cli/variant.h"
#include "grade/results.h"
#include "messages/messages.h"
#include "os/interrupt.h"
#include "os/path.h"
#include "puzzles/export/statement/statement.h"

#include <string.h>

struct grade_order {
    struct suite_request request;
    const char *folder, *output, *input; /* the last may be NULL */
    double time_limit, locate_seconds;
    uint64_t memory_mib;
    bool sandboxed;
};

static bool read_flags(const struct arguments *arguments, struct grade_order *order)
{
    thinice_puzzle puzzle = THINICE_BONE;
    const char *locate = flag_text(arguments, "locate");
    if (!operand_puzzle(arguments, &puzzle) ||
        !flag_problem(arguments, puzzle, &order->request.problem) ||
        !flag_number(arguments, "seed", 0, UINT64_MAX, &order->request.seed) ||
        !flag_number(arguments, "memory-limit", 1, 1 << 16, &order->memory_mib) ||
        !flag_seconds(arguments, "time-limit", &order->time_limit) ||
        (locate && strcmp(locate, "0") != 0 &&
         !flag_seconds(arguments, "locate", &order->locate_seconds))) {
        return false;
    }
    order->folder = arguments->operands[1];
    order->output = flag_text(arguments, "output");
    order->input = flag_text(arguments, "input");
    order->request.has_seed = flag_given(arguments, "seed");
    order->request.harsh = flag_given(arguments, "harsh");
    order->sandboxed = !flag_given(arguments, "no-sandbox");
    if (!order->output || order->output[0] == '\0') {
        report_usage(arguments, "%s", tr("say where to write: -o DIR, a new or empty folder"));
        return false;
    }
    if (order->input && order->request.harsh) {
        report_usage(arguments, "%s",
                     tr("--harsh adds to our own tests, so it cannot go with --input"));
        return false;
    }
    return true;
}

static void add_resolved(struct string_list *paths, const char *path)
{
    struct string_list owner = {0};
    const char *resolved = path ? path_resolved(&owner, path) : NULL;
    if (resolved) {
        string_list_add(paths, "%s", resolved);
    }
    string_list_release(&owner);
}

static int open_sandbox(const struct string_list *hidden, struct sandbox **sandbox)
{
    struct buffer why_not = {0};
    *sandbox = sandbox_new(hidden, &why_not);
    if (!*sandbox) {
        report(EXIT_SYSTEM, "%s", buffer_text(&why_not));
        report(EXIT_SYSTEM, "%s",
               tr("nothing was graded; --no-sandbox runs the students' code with all your own "
                  "rights, so use it only on a machine that you can throw away"));
    }
    buffer_release(&why_not);
    return *sandbox ? EXIT_DONE : EXIT_SYSTEM;
}

static void report_outcome(const struct gradebook *book, const char *output)
{
    for (size_t i = 0; i < book->passed_over.count; i++) {
        report(EXIT_DONE, tr("%s was not taken for a student"), book->passed_over.items[i]);
    }
    size_t unknown = count_standing(book, STANDING_UNKNOWN);
    size_t waiting = count_standing(book, STANDING_WAITING);
    if (unknown > 0) {
        report(EXIT_DONE, tr("%zu could not be graded, and have UNKNOWN with no score"), unknown);
    }
    if (waiting > 0) {
        report(EXIT_DONE, tr("stopped early: %s has the %zu finished rows, and lacks %zu"), output,
               book->student_count - waiting, waiting);
    } else {
        report(EXIT_DONE, tr("wrote marks.csv, index.html and feedback for %zu student%s to %s"),
               book->student_count, PLURAL(book->student_count), output);
    }
}

/* The files come first, as a closed pipe must not cost them; the table comes even if they fail. */
static int hand_back(const struct gradebook *book, const char *output)
{
    struct package package = {0};
    struct buffer table = {0};
    package_results(&package, book);
    int code = package_failed(&package) || gradebook_failed(book)
                   ? report_status(THINICE_ERROR_MEMORY)
                   : folder_create(output, &package);
    write_marks_table(&table, book);
    int printed = print_buffer(&table);
    if (code == EXIT_DONE) {
        report_outcome(book, output);
    }
    buffer_release(&table);
    package_release(&package);
    return code != EXIT_DONE ? code : printed;
}

static int mark_and_hand_back(struct grade_order *order, const struct sandbox *sandbox,
                              const struct roster *roster, struct gradebook *book)
{
    struct marked_tests tests = {0};
    int code = marked_tests_load(&tests, order->input, &order->request, book);
    if (code == EXIT_DONE) {
        struct session session = {.problem = book->problem,
                                  .given = tests.files,
                                  .given_count = tests.count,
                                  .time_limit = order->time_limit,
                                  .memory_mib = (int)order->memory_mib,
                                  .locate_seconds = order->locate_seconds,
                                  .sandbox = sandbox};
        interrupt_catch();
        report(EXIT_DONE, tr("grading %zu program%s on %zu test%s"), roster->count,
               PLURAL(roster->count), tests.count, PLURAL(tests.count));
        code = mark_class(&session, roster, book);
        int written = hand_back(book, order->output);
        code = code != EXIT_DONE ? code : written;
        code =
            code == EXIT_DONE && count_standing(book, STANDING_UNKNOWN) > 0 ? EXIT_UNKNOWN : code;
    }
    marked_tests_release(&tests);
    return code;
}

static int run_grade(const struct arguments *arguments)
{
    struct grade_order order = {.memory_mib = EXPORT_MEMORY_MIB};
    if (!read_flags(arguments, &order)) {
        return EXIT_BAD_INPUT;
    }
    struct gradebook book = {.problem = order.request.problem};
    struct roster roster = {0};
    struct sandbox *sandbox = NULL;
    struct string_list teachers_own = {0};
    add_resolved(&teachers_own, order.folder);
    add_resolved(&teachers_own, order.input);
    add_resolved(&teachers_own, order.output);
    int code = folder_check_free(order.output);
    if (code == EXIT_DONE) {
        code = roster_read(&roster, &book, order.folder, &teachers_own);
    }
    if (code == EXIT_DONE && order.sandboxed) {
        code = open_sandbox(&teachers_own, &sandbox);
    }
    if (code == EXIT_DONE) {
        code = mark_and_hand_back(&order, sandbox, &roster, &book);
    }
    sandbox_free(sandbox);
    roster_release(&roster);
    gradebook_release(&book);
    string_list_release(&teachers_own);
    return code;
}

static const struct flag grade_flags[] = {
    {"output", "DIR", TR_LATER("where to write: a new or empty folder"), 'o'},
    {"input", "PATH", TR_LATER("mark on this file, or on each NAME.in in this folder"), 0},
    {"seed", "N",
     TR_LATER("without --input, mark on export's tests for this seed; default: a secret one"), 0},
    {"harsh", NULL, TR_LATER("add the slow tests of export --harsh"), 0},
    {"time-limit", "SECONDS", TR_LATER("for each file; default 1, or 2 for Java and 3 for Python"),
     0},
    {"memory-limit", "MIB",
     TR_LATER("for each file; default 256, as export states. Java and Python get more on top"), 0},
    {"locate", "SECONDS",
     TR_LATER(
         "the most time to spend on finding each program's faulty line; default 0, which is off"),
     0},
    {"no-sandbox", NULL, TR_LATER("run the programs with all your own rights"), 0},
    {0}};

const struct command grade_command = {
    .name = "grade",
    .operands = "PUZZLE FOLDER -o DIR",
    .summary = TR_LATER("mark a class's submissions, in a sandbox"),
    .description = TR_LATER(
        "Each folder, source or archive directly in FOLDER is one student. Every test file is run, "
        "and the score is the share that passes. DIR gets marks.csv, a file for each student in "
        "feedback/, which holds no secret test and no fix, and index.html, for the teacher alone. "
        "The exit code is 0 once everyone has a score, and 3 if some row is UNKNOWN; Ctrl-C keeps "
        "the rows that are finished.\n"
        "The compiler and the programs run inside bubblewrap, with no network, and no sight of the "
        "tests, of each other or of your files. Where there is no sandbox, the exit code is 4."),
    .examples = "thinice grade bone class -o marks --seed 48151623\n"
                "thinice grade curling class -o marks --input tests --max-throws 12",
    .flags = {grade_flags, variant_flags},
    .least_operands = 2,
    .most_operands = 2,
    .run = run_grade};
