/* thinice test: find an input on which a program fails, shrink it, and name the mistake. */
#include "cli/files.h"
#include "cli/report.h"
#include "cli/tester/given.h"
#include "cli/tester/grade_parallel.h"
#include "cli/tester/present.h"
#include "os/interrupt.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

static const struct flag test_flags[] = {
    {"seed", "N", "chooses the cases; default 1", 0},
    {"time-limit", "SECONDS", "for each file; default 1, or 2 for Java and 3 for Python", 0},
    {"input", "PATH", "try only this file, or each NAME.in in this folder", 0},
    {"save", "FILE", "write the failing input to this new file", 0},
    {"json", NULL, "print a JSON object for each program", 0},
    {0}};

static int check_source(const struct arguments *arguments, const char *path)
{
    struct stat facts;
    if (stat(path, &facts) != 0 || access(path, R_OK) != 0) {
        return file_report("open", path, errno);
    }
    if (S_ISDIR(facts.st_mode)) {
        return file_report("open", path, EISDIR);
    }
    if (language_of(path) == LANGUAGE_COMMAND) {
        return report_usage(arguments,
                            "%s does not end in .c, .cpp, .py or .java; to run it as it "
                            "is, put it after --",
                            path);
    }
    return EXIT_DONE;
}

static int check_operands(const struct arguments *arguments, const struct grading *grading)
{
    const char *save = flag_text(arguments, "save");
    if (arguments->dashes_at > 1) {
        return report_usage(arguments, "give either sources or a command after --, not both");
    }
    if (save && grading->count > 1) {
        return report_usage(arguments,
                            "--save takes one program; --json gives the input for each of several");
    }
    int code = save ? file_check_free(save) : EXIT_DONE;
    for (size_t index = 0; !grading->is_command && index < grading->count && code == EXIT_DONE;
         index++) {
        code = check_source(arguments, grading->operands[index]);
    }
    return code;
}

static int print_grades(const struct arguments *arguments, const struct grading *grading)
{
    const struct presentation style = {&grading->exam, stream_takes_colour(stdout),
                                       !flag_given(arguments, "save")};
    struct buffer out = {0};
    if (flag_given(arguments, "json")) {
        for (size_t index = 0; index < grading->count; index++) {
            if (grading->grades[index].complete) {
                present_json(&out, &grading->grades[index], &grading->exam);
            }
        }
    } else if (grading->count > 1) {
        present_table(&out, grading->grades, grading->count, style.colour);
    } else if (grading->grades[0].complete) {
        present_grade(&out, &grading->grades[0], &style);
    }
    int code = print_buffer(&out);
    buffer_release(&out);
    return code;
}

static int save_failure(const char *path, const struct grade *grade)
{
    if (!path || !grade->complete) {
        return EXIT_DONE;
    }
    if (grade->findings.failure.count == 0) {
        return report(EXIT_DONE, "no input failed, so %s was not written", path);
    }
    return file_create(path, &grade->findings.failure.input);
}

static int worse(int a, int b)
{
    return a > b ? a : b;
}

/* Prints nothing until the children and the scratch folder are gone, as a closed pipe kills us. */
static int hold_exam(const struct arguments *arguments, struct grading *grading)
{
    interrupt_catch();
    int code = grading_grade(grading);
    if (code != EXIT_DONE) {
        return code;
    }
    code = print_grades(arguments, grading);
    code = worse(code, save_failure(flag_text(arguments, "save"), &grading->grades[0]));
    for (const struct grade *grade = grading->grades; grade < grading->grades + grading->count;
         grade++) {
        bool passed = grade->complete && grade->findings.verdict == VERDICT_AC;
        code = worse(code, worse(grade->program.exit_code, passed ? EXIT_DONE : EXIT_CHECK_FAILED));
    }
    return code;
}

static int run_test(const struct arguments *arguments)
{
    struct grading grading = {
        .seed = 1, .operands = arguments->operands + 1, .is_command = arguments->dashes_at >= 0};
    grading.count = grading.is_command ? 1 : (size_t)arguments->operand_count - 1;
    if (!operand_puzzle(arguments, &grading.puzzle) ||
        !flag_number(arguments, "seed", 0, UINT64_MAX, &grading.seed) ||
        !flag_seconds(arguments, "time-limit", &grading.exam.time_limit)) {
        return EXIT_BAD_INPUT;
    }
    struct given_set given = {0};
    int code = check_operands(arguments, &grading);
    if (code == EXIT_DONE && flag_given(arguments, "input")) {
        code = given_load(&given, flag_text(arguments, "input"), grading.puzzle);
    }
    if (code == EXIT_DONE) {
        grading.exam.given = given.files;
        grading.exam.given_count = given.count;
        code = hold_exam(arguments, &grading);
    }
    grading_release(&grading);
    given_release(&given);
    return code;
}

const struct command test_command = {
    .name = "test",
    .operands = "PUZZLE SOURCE...\nPUZZLE -- COMMAND...",
    .summary = "find an input on which a program fails, and name its mistake",
    .description =
        "Compiles a C, C++, Python or Java solution, or takes any command, and runs it on "
        "thousands "
        "of cases. If it fails, this shrinks the input, draws it, and says which known mistake the "
        "program behaves like. Several sources get a row each. The exit code is 0 if every "
        "program passes, and 1 if not.\n"
        "Programs run in a scratch folder under limits on time, memory and output, but with your "
        "own rights: this is no sandbox.",
    .examples = "thinice test bone mine.cpp\n"
                "thinice test curling --save failing.in -- ./a.out\n"
                "thinice test bone --input tests/ class/*.cpp",
    .flags = {test_flags},
    .least_operands = 2,
    .most_operands = -1,
    .run = run_test};
