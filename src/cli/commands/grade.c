/* thinice grade: from a course's download to marks, feedback and a page for the class. */
#include "cli/grading/hand_back.h"
#include "cli/grading/marked_tests.h"
#include "cli/grading/marking.h"
#include "cli/grading/previous.h"
#include "cli/new_folder.h"
#include "cli/report.h"
#include "cli/variant.h"
#include "messages/messages.h"
#include "os/interrupt.h"
#include "os/path.h"
#include "puzzles/export/statement/statement.h"

#include <string.h>

struct grade_order {
    struct suite_request request;
    const char *download, *output;
    const char *input, *gradebook, *column; /* each may be NULL */
    double time_limit, locate_seconds;
    uint64_t memory_mib;
    bool sandboxed;
};

/* All that one run holds. */
struct grade_run {
    struct arguments arguments; /* with the settings of an earlier round */
    struct grade_order order;
    struct previous previous;
    struct gradebook gradebook;
    struct string_list teachers_own; /* paths that hold no student, and that no program may see */
    struct own_problem *own;         /* NULL for a built-in one */
    struct marked_tests tests;
    struct cohort cohort;
    struct roster roster;
    struct sandbox *sandbox;
};

static bool read_flags(const struct arguments *arguments, struct grade_order *order)
{
    thinice_puzzle puzzle = THINICE_BONE;
    const char *locate = flag_text(arguments, "locate");
    bool is_own = names_own_problem(arguments);
    if (arguments->operand_count != (is_own ? 1 : 2)) {
        report_usage(arguments, "%s",
                     tr("give the download, with either a PUZZLE before it or --problem"));
        return false;
    }
    order->memory_mib = is_own ? 0 : EXPORT_MEMORY_MIB;
    if ((!is_own && (!operand_puzzle(arguments, &puzzle) ||
                     !flag_problem(arguments, puzzle, &order->request.problem))) ||
        !flag_number(arguments, "seed", 0, UINT64_MAX, &order->request.seed) ||
        !flag_number(arguments, "memory-limit", 1, 1 << 16, &order->memory_mib) ||
        !flag_seconds(arguments, "time-limit", &order->time_limit) ||
        (locate && strcmp(locate, "0") != 0 &&
         !flag_seconds(arguments, "locate", &order->locate_seconds))) {
        return false;
    }
    order->download = arguments->operands[!is_own];
    order->output = flag_text(arguments, "output");
    order->input = flag_text(arguments, "input");
    order->gradebook = flag_text(arguments, "gradebook");
    order->column = flag_text(arguments, "column");
    order->request.has_seed = flag_given(arguments, "seed");
    order->request.harsh = flag_given(arguments, "harsh");
    order->sandboxed = !flag_given(arguments, "no-sandbox");
    if (!order->output || order->output[0] == '\0') {
        report_usage(arguments, "%s", tr("say where to write: -o DIR, a new or empty folder"));
        return false;
    }
    if (order->column && !order->gradebook) {
        report_usage(arguments, "%s",
                     tr("--column names a column of --gradebook, so give that too"));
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

static int read_download(struct grade_run *run)
{
    static const char *const OWN[] = {"input", "output",    "gradebook", "previous", "problem",
                                      "shape", "generator", "validator", "checker"};
    add_resolved(&run->teachers_own, run->order.download);
    for (size_t i = 0; i < COUNT_OF(OWN); i++) {
        add_resolved(&run->teachers_own, flag_text(&run->arguments, OWN[i]));
    }
    struct download download = {.path = run->order.download, .teachers_own = &run->teachers_own};
    const struct download_layout layout = {
        .canvas_ids = run->gradebook.system == SYSTEM_CANVAS ? &run->gradebook.ids : NULL,
        .known_labels = &run->previous.labels};
    int code = roster_read(&run->roster, &run->cohort, &download, layout);
    download_release(&download);
    /* The reference may be a student's own program, so it was not left out of the download. */
    add_resolved(&run->teachers_own, flag_text(&run->arguments, "reference"));
    return code;
}

/* Feedback comes from the random cases of a plain `thinice test`, whose seed is 1. */
static int load_own_problem(struct grade_run *run)
{
    const char *problem = flag_text(&run->arguments, "problem");
    const char *name = problem ? problem : flag_text(&run->arguments, "reference");
    interrupt_catch();
    int code = own_problem_open(&run->own, &run->arguments, 1, true);
    return code == EXIT_DONE
               ? marked_tests_of_own(&run->tests, run->own, name, &run->order.request, &run->cohort)
               : code;
}

/* Tests are looked for at any depth, and students hand in their own NAME.in too. */
static int refuse_students_tests(const struct grade_run *run)
{
    struct string_list paths = {0};
    const char *download = path_resolved(&paths, run->order.download);
    int code = EXIT_DONE;
    for (size_t i = 0; download && i < run->tests.count && code == EXIT_DONE; i++) {
        const char *name = run->tests.files[i].name;
        const char *test =
            name && (run->own || run->order.input) ? path_resolved(&paths, name) : NULL;
        bool is_students = test && path_lies_in(test, download);
        for (size_t own = 0; is_students && own < run->teachers_own.count; own++) {
            const char *place = run->teachers_own.items[own];
            is_students = path_lies_in(download, place) || !path_lies_in(test, place);
        }
        if (is_students) {
            code = report(EXIT_BAD_INPUT,
                          tr("%s lies among the students' files, so it may be a student's own; "
                             "keep the tests in a folder by themselves"),
                          name);
        }
    }
    string_list_release(&paths);
    return code;
}

/* Whatever can be refused is refused here, before any student's program runs. */
static int prepare_run(struct grade_run *run)
{
    struct grade_order *order = &run->order;
    const char *earlier = flag_text(&run->arguments, "previous");
    int code = earlier ? previous_read(&run->previous, earlier, &run->arguments) : EXIT_DONE;
    if (code == EXIT_DONE) {
        code =
            read_flags(&run->arguments, order) ? folder_check_free(order->output) : EXIT_BAD_INPUT;
    }
    if (code == EXIT_DONE && order->gradebook) {
        code = gradebook_load(&run->gradebook, order->gradebook, order->column);
    }
    if (code == EXIT_DONE) {
        code = read_download(run);
    }
    if (code == EXIT_DONE && order->sandboxed) {
        code = open_sandbox(&run->teachers_own, &run->sandbox);
    }
    if (code == EXIT_DONE) {
        code = names_own_problem(&run->arguments)
                   ? load_own_problem(run)
                   : marked_tests_load(&run->tests, order->input, &order->request, &run->cohort);
    }
    code = code == EXIT_DONE ? refuse_students_tests(run) : code;
    return code == EXIT_DONE
               ? previous_check_tests(&run->previous, run->tests.count, run->tests.digest)
               : code;
}

/* Adds what a later round needs in order to mark in the same way. */
static void package_record(struct package *package, struct grade_run *run)
{
    const struct suite_request *request = &run->order.request;
    struct string_list settings = {0}, seed = {0};
    if (run->order.input && !run->own) {
        marked_tests_package(package, &run->tests, &run->cohort, request->problem.puzzle);
        string_list_split(&settings, "own-tests yes");
    } else {
        flag_set(&run->arguments, "seed",
                 string_list_add(&seed, "%llu", (unsigned long long)request->seed));
    }
    list_settings(&settings, &run->arguments);
    flag_set(&run->arguments, "seed", NULL);
    string_list_add(&settings, "tests");
    string_list_add(&settings, "%s", run->tests.digest);
    settings.failed |= seed.failed;
    write_run_record(package_add(package, "run.csv"), &settings, &run->cohort);
    string_list_release(&settings);
    string_list_release(&seed);
}

static int mark_and_hand_back(struct grade_run *run)
{
    const struct grade_order *order = &run->order;
    struct session session = {.problem = order->request.problem,
                              .own = run->own,
                              .given = run->tests.files,
                              .given_count = run->tests.count,
                              .time_limit = order->time_limit,
                              .memory_mib = (int)order->memory_mib,
                              .locate_seconds = order->locate_seconds,
                              .sandbox = run->sandbox};
    interrupt_catch();
    int code = mark_class(&session, &run->roster, &run->cohort);
    code = code == EXIT_DONE && run->own ? own_problem_exit_code(run->own) : code;
    keep_earlier_students(&run->cohort, &run->previous.cohort);
    cohort_sort(&run->cohort);
    note_shared_numbers(&run->cohort);
    struct package package = {0};
    package_record(&package, run);
    int written =
        hand_back(&run->cohort, order->gradebook ? &run->gradebook : NULL, &package, order->output);
    package_release(&package);
    return code != EXIT_DONE ? code : written;
}

static int run_grade(const struct arguments *arguments)
{
    struct grade_run run = {.arguments = *arguments};
    int code = prepare_run(&run);
    if (code == EXIT_DONE) {
        code = mark_and_hand_back(&run);
    }
    own_problem_free(run.own);
    sandbox_free(run.sandbox);
    roster_release(&run.roster);
    cohort_release(&run.cohort);
    marked_tests_release(&run.tests);
    string_list_release(&run.teachers_own);
    gradebook_release(&run.gradebook);
    previous_release(&run.previous);
    return code;
}

static const struct flag grade_flags[] = {
    {"output", "DIR", TR_LATER("where to write: a new or empty folder"), 'o'},
    {"gradebook", "FILE", TR_LATER("fill in Canvas's gradebook or Moodle's grading worksheet"), 0},
    {"column", "NAME", TR_LATER("the assignment, if Canvas's gradebook has several"), 0},
    {"previous", "DIR",
     TR_LATER("a second round: take that run's tests and settings, and keep its other rows"), 0},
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
    .operands = "PUZZLE DOWNLOAD -o DIR\nDOWNLOAD --problem PATH -o DIR",
    .summary = TR_LATER("give a class's submissions; get each student's mark and feedback"),
    .description = TR_LATER(
        "Marks each student's program on bone, on curling, or on any problem that you give with "
        "--problem or --reference. The score is the share of test files that it passes.\n"
        "DOWNLOAD is the zip from Moodle, Canvas, Blackboard or Chaoxing. Any other archive or "
        "folder will do, if it has a folder, source or archive for each student. A student's "
        "latest attempt counts. If that holds several programs, the best one counts.\n"
        "In DIR, marks.csv has the scores. feedback/ is for the students, and shows no secret "
        "test and no fix. sources/ is ready for the plagiarism checkers JPlag and Dolos. "
        "index.html and run.csv are for the teacher alone. After Ctrl-C, the finished rows are "
        "kept.\n"
        "Work that could not be opened or built, through no fault of the student's, is UNKNOWN "
        "and gets no score. The exit code is then 3.\n"
        "The compiler and the programs run in a sandbox (bubblewrap), where they cannot reach the "
        "network, the tests, each other or your files. If there is no sandbox, the exit code is "
        "4."),
    .examples = "thinice grade bone submissions.zip -o marks --gradebook grades.csv\n"
                "thinice grade bone late.zip -o marks2 --previous marks\n"
                "thinice grade curling class -o marks --input tests --max-throws 12\n"
                "thinice grade submissions.zip --problem knapsack.zip -o marks",
    .flags = {grade_flags, own_problem_flags, variant_flags},
    .least_operands = 1,
    .most_operands = 2,
    .run = run_grade};
