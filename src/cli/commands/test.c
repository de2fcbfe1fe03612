/* thinice test: find an input on which a program fails, name the mistake, and point at its line. */
#include "cli/files.h"
#include "cli/report.h"
#include "cli/tester/given.h"
#include "cli/tester/prepare.h"
#include "cli/tester/results.h"
#include "cli/tester/sandbox_choice.h"
#include "cli/variant.h"
#include "messages/messages.h"
#include "os/error.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "os/path.h"
#include "os/scratch.h"

#include <stdlib.h>

enum { LOCATE_SECONDS = 30, MOST_MEMORY_MIB = 1 << 16 };

static const struct flag test_flags[] = {
    {"locate", "SECONDS",
     TR_LATER("the most time to spend on finding the faulty line; default 30 for one source, and "
              "0, which is off, for several"),
     0},
    {"fix", "FILE", TR_LATER("write the mended program to this new file, and print the difference"),
     0},
    {"save", "FILE", TR_LATER("write the failing input to this new file"), 0},
    {"input", "PATH", TR_LATER("try only this file, or each NAME.in in this folder"), 0},
    {"seed", "N", TR_LATER("another seed gives other random cases; default 1"), 0},
    {"time-limit", "SECONDS", TR_LATER("for each file; default 1, or 2 for Java and 3 for Python"),
     0},
    {"memory-limit", "MIB",
     TR_LATER(
         "for each file; default 32 for bone and 64 for curling. Java and Python get more on top"),
     0},
    {"sandbox", NULL,
     TR_LATER("stop if there is no sandbox, and use it for a command or a built program too"), 0},
    {"no-sandbox", NULL, TR_LATER("run the programs with all your own rights"), 0},
    {"json", NULL, TR_LATER("print a JSON object for each program"), 0},
    {0}};

static int check_source(const struct arguments *arguments, const char *path)
{
    int descriptor;
    enum path_kind kind = path_kind(path);
    int error = kind == PATH_FOLDER   ? EISDIR
                : kind == PATH_DEVICE ? 0
                                      : file_open(path, FILE_TO_READ, &descriptor);
    if (error) {
        return file_report("open", path, error);
    }
    if (kind != PATH_DEVICE) {
        file_close(descriptor);
    }
    if (!is_testable_file(path)) {
        return report_usage(arguments,
                            tr("%s does not end in .c, .cpp, .py or .java; to run it as it is, put "
                               "it after --"),
                            path);
    }
    return EXIT_DONE;
}

/* The first operand is the puzzle, unless it is plainly the start of what is to be tested. */
static bool begins_with_puzzle(const struct arguments *arguments)
{
    const char *first = arguments->operands[0];
    return arguments->dashes_at != 0 &&
           (puzzle_named(first) != THINICE_ANY_PUZZLE ||
            (!is_testable_file(first) && path_kind(first) == PATH_MISSING));
}

static bool parse_problem(const struct arguments *arguments, struct problem *problem)
{
    thinice_puzzle puzzle = THINICE_ANY_PUZZLE;
    if (names_own_problem(arguments)) {
        *problem = (struct problem){.puzzle = puzzle};
        const char *first = arguments->operands[0];
        return arguments->dashes_at == 0 || puzzle_named(first) == THINICE_ANY_PUZZLE ||
               path_kind(first) == PATH_FILE ||
               !report_usage(
                   arguments,
                   tr("%s is built in, so it takes none of the flags for another problem"), first);
    }
    if (begins_with_puzzle(arguments)) {
        return operand_puzzle(arguments, &puzzle) && flag_problem(arguments, puzzle, problem);
    }
    if (flag_given(arguments, "max-throws") || flag_given(arguments, "max-size")) {
        report_usage(arguments, "%s", tr("--max-throws and --max-size need the puzzle's name"));
        return false;
    }
    *problem = (struct problem){.puzzle = puzzle};
    return true;
}

/* Unlike other times, this one may be 0. */
static bool parse_locate(const struct arguments *arguments, struct session *session)
{
    const char *text = flag_text(arguments, "locate");
    session->locate_seconds = !text && session->count == 1 ? LOCATE_SECONDS : 0;
    bool is_zero = text && *text == '0' && text[strspn(text, "0.")] == '\0';
    return is_zero || flag_seconds(arguments, "locate", &session->locate_seconds);
}

static int enter_programs(const struct arguments *arguments, struct session *session)
{
    int first = session->problem.puzzle != THINICE_ANY_PUZZLE;
    bool is_command = arguments->dashes_at >= 0;
    char *const *words = arguments->operands + first;
    if (arguments->dashes_at > first) {
        return report_usage(arguments, "%s",
                            tr("give either sources or a command after --, not both"));
    }
    if (!*words) {
        return report_usage(arguments, "%s", tr("name a source to test, or a command after --"));
    }
    session->count = is_command ? 1 : (size_t)(arguments->operand_count - first);
    session->submissions = calloc(session->count, sizeof *session->submissions);
    int code = session->submissions ? EXIT_DONE : report_status(THINICE_ERROR_MEMORY);
    for (size_t index = 0; session->submissions && index < session->count && code == EXIT_DONE;
         index++) {
        session->submissions[index].name = session->submissions[index].path = words[index];
        session->submissions[index].words = is_command ? words : NULL;
        code = is_command ? EXIT_DONE : check_source(arguments, words[index]);
    }
    return code;
}

static int check_outputs(const struct arguments *arguments, const struct results *results)
{
    const struct session *session = results->session;
    const char *save = results->save_path, *fix = results->fix_path;
    if (save && session->count > 1) {
        return report_usage(
            arguments, "%s",
            tr("--save takes one program; --json gives the input for each of several"));
    }
    if (fix && (session->count > 1 || arguments->dashes_at >= 0 || session->locate_seconds <= 0)) {
        return report_usage(arguments, "%s",
                            tr("--fix takes one source, and cannot go with --locate 0"));
    }
    if (save && fix && strcmp(save, fix) == 0) {
        return report_usage(arguments, "%s", tr("--save and --fix need different files"));
    }
    int code = save ? file_check_free(save) : EXIT_DONE;
    return fix && code == EXIT_DONE ? file_check_free(fix) : code;
}

static int run_confined(const struct arguments *arguments, struct session *session)
{
    const char *scratch;
    int error = scratch_begin(&scratch);
    if (error) {
        return report(EXIT_SYSTEM, tr("cannot write in %s: %s"), scratch_parent(),
                      error_text(error));
    }
    struct string_list programs = {0};
    for (size_t index = 0; arguments->dashes_at < 0 && index < session->count; index++) {
        string_list_add(&programs, "%s", session->submissions[index].path);
    }
    struct sandbox *sandbox;
    int code = sandbox_choose(arguments, &programs, &sandbox);
    session->sandbox = sandbox;
    if (code == EXIT_DONE && names_own_problem(arguments)) {
        code = own_problem_open(&session->own, arguments, session->seed, false);
    }
    code = code == EXIT_DONE ? session_run(session) : code;
    code = code == EXIT_DONE && session->own ? own_problem_exit_code(session->own) : code;
    code = code == EXIT_DONE ? results_finish(session->context) : code;
    own_problem_free(session->own);
    sandbox_free(sandbox);
    scratch_end();
    string_list_release(&programs);
    return code;
}

static int hold_session(const struct arguments *arguments, struct session *session,
                        struct results *results)
{
    struct given_set given = {0};
    int code = EXIT_DONE;
    bool is_own = names_own_problem(arguments);
    if (flag_given(arguments, "input") && !is_own) {
        code = given_load(&given, flag_text(arguments, "input"), &session->problem);
    }
    if (code == EXIT_DONE) {
        session->given = given.files;
        session->given_count = given.count;
        /* A reference may yet fail while the input is shrunk, and then there is no verdict. */
        session->wants_early_verdict = session->count == 1 && !results->as_json && !is_own;
        interrupt_catch();
        code = run_confined(arguments, session);
    }
    given_release(&given);
    return code;
}

static int run_test(const struct arguments *arguments)
{
    struct results results = {.as_json = flag_given(arguments, "json"),
                              .save_path = flag_text(arguments, "save"),
                              .fix_path = flag_text(arguments, "fix")};
    struct session session = {.seed = 1,
                              .shows_progress = true,
                              .on_step = print_step,
                              .ask_puzzle = ask_puzzle,
                              .context = &results};
    results.session = &session;
    uint64_t memory_mib = 0;
    if (!parse_problem(arguments, &session.problem) ||
        !flag_number(arguments, "seed", 0, UINT64_MAX, &session.seed) ||
        !flag_number(arguments, "memory-limit", 1, MOST_MEMORY_MIB, &memory_mib) ||
        !flag_seconds(arguments, "time-limit", &session.time_limit)) {
        return EXIT_BAD_INPUT;
    }
    session.memory_mib = (int)memory_mib;
    int code = enter_programs(arguments, &session);
    if (code == EXIT_DONE) {
        code =
            parse_locate(arguments, &session) ? check_outputs(arguments, &results) : EXIT_BAD_INPUT;
    }
    if (code == EXIT_DONE) {
        code = hold_session(arguments, &session, &results);
    }
    session_release(&session);
    free(session.submissions);
    return code;
}

const struct command test_command = {
    .name = "test",
    .operands = "[PUZZLE] SOURCE...\n[PUZZLE] -- COMMAND...",
    .summary = TR_LATER("give a program; get an input that it fails on, and its faulty line"),
    .description = TR_LATER(
        "Runs your program on many inputs, and checks its answers. A SOURCE is a C, C++, Python "
        "or Java file, or a built program. If the program fails, you get a small input on which "
        "it fails, what it did there, and the line to look at.\n"
        "For bone and curling you need no tests of your own, and the report also names the known "
        "mistake that your program behaves like. If you leave out PUZZLE, the program's answers "
        "show which one it solves.\n"
        "For any other problem, give its tests with --problem. Or give an accepted solution with "
        "--reference, and inputs for it with --shape, --generator or --input.\n"
        "Sources are compiled and run in a sandbox, where they cannot reach the network or your "
        "files. On a system with no sandbox, one source runs with your own rights, and several "
        "need --no-sandbox.\n"
        "Several sources get one row of results each. The exit code is 0 if every program passes, "
        "and 1 if not. It is 2 if the reference, generator, validator or checker fails."),
    .examples = "thinice mine.cpp\n"
                "thinice test bone mine.cpp --fix mended.cpp\n"
                "thinice test curling --save failing.in -- ./a.out\n"
                "thinice test bone --input tests/ class/*.cpp\n"
                "thinice mine.cpp --reference accepted.cpp --shape shape.txt\n"
                "thinice mine.cpp --problem tests/",
    .flags = {test_flags, own_problem_flags, variant_flags},
    .least_operands = 1,
    .most_operands = -1,
    .run = run_test};
