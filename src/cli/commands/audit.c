/* thinice audit: which known mistakes would these tests let through? */
#include "puzzles/audit/audit.h"

#include "cli/grading/make_tests.h"
#include "cli/listing.h"
#include "cli/piecewise.h"
#include "cli/report.h"
#include "cli/variant.h"
#include "messages/messages.h"
#include "os/clock.h"
#include "os/path.h"

#include <string.h>

/* Lists the input, then NAME.ans and NAME.out if it is NAME.in and they stand beside it. */
static void list_with_answers(struct string_list *paths, const char *input)
{
    static const char *const SUFFIXES[AUDIT_MOST_ANSWER_FILES] = {".ans", ".out"};
    const char *suffix = path_suffix(input);
    struct string_list scratch = {0};
    string_list_add(paths, "%s", input);
    for (size_t index = 0; index < COUNT_OF(SUFFIXES) && strcmp(suffix, ".in") == 0; index++) {
        const char *path = string_list_add(
            &scratch, "%.*s%s", (int)(strlen(input) - strlen(suffix)), input, SUFFIXES[index]);
        if (path_kind(path) != PATH_MISSING) {
            string_list_add(paths, "%s", path);
        }
    }
    paths->failed |= scratch.failed;
    string_list_release(&scratch);
}

static int add_file(struct audit *audit, const char *input)
{
    struct string_list paths = {0};
    list_with_answers(&paths, input);
    struct piecewise_file files[1 + AUDIT_MOST_ANSWER_FILES];
    struct audit_source sources[1 + AUDIT_MOST_ANSWER_FILES] = {0};
    int code = paths.failed ? report_status(THINICE_ERROR_MEMORY) : EXIT_DONE;
    size_t opened = 0;
    while (code == EXIT_DONE && opened < paths.count) {
        code = piecewise_open(&files[opened], paths.items[opened]);
        sources[opened] = (struct audit_source){files[opened].name, piecewise_read, &files[opened]};
        opened += code == EXIT_DONE;
    }
    if (code == EXIT_DONE) {
        thinice_status status = audit_add_file(audit, sources[0], sources + 1, opened - 1);
        code = status == THINICE_OK ? EXIT_DONE : report_status(status);
    }
    for (size_t index = 0; index < opened; index++) {
        int closed = piecewise_close(&files[index]);
        code = code == EXIT_DONE ? closed : code;
    }
    string_list_release(&paths);
    return code;
}

static int add_operands(struct audit *audit, const struct arguments *arguments)
{
    struct listing listing = {0};
    int code = EXIT_DONE;
    for (int i = 1; i < arguments->operand_count && code == EXIT_DONE; i++) {
        code = listing_add(&listing, arguments->operands[i]);
    }
    for (size_t i = 0; i < listing.count && code == EXIT_DONE; i++) {
        code = add_file(audit, listing.paths[i]);
    }
    listing_release(&listing);
    return code;
}

static void show_progress(void *context, const char *id, const char *name)
{
    if (progress_is_due(context)) {
        progress_show(tr("trying %s on %s"), id, name);
    }
}

static int print_findings(struct audit *audit)
{
    audit_finish(audit);
    progress_clear();
    struct buffer text = {0};
    write_audit(&text, audit, stream_takes_colour(stdout));
    int code = print_buffer(&text);
    buffer_release(&text);
    return code == EXIT_DONE && !audit_passed(audit) ? EXIT_CHECK_FAILED : code;
}

static int run_audit(const struct arguments *arguments)
{
    thinice_puzzle puzzle;
    struct problem problem;
    if (!operand_puzzle(arguments, &puzzle) || !flag_problem(arguments, puzzle, &problem)) {
        return EXIT_BAD_INPUT;
    }
    int code = check_variant_alone(&problem);
    if (code != EXIT_DONE) {
        return code;
    }
    struct audit *audit = audit_new(&problem);
    if (!audit) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    double progress_due = 0;
    audit_watch(audit, show_progress, &progress_due);
    code = add_operands(audit, arguments);
    if (code == EXIT_DONE) {
        code = print_findings(audit);
    }
    audit_free(audit);
    return code;
}

const struct command audit_command = {
    .name = "audit",
    .operands = "PUZZLE PATH...",
    .summary = TR_LATER("give your test files; get the known mistakes that they would miss"),
    .description = TR_LATER(
        "Tells whether your tests for bone or curling would catch wrong programs. Each PATH is an "
        "input file, or a folder that is searched for files named NAME.in. It simulates each "
        "known mistake on them, in every form that it knows, and lists those that pass.\n"
        "It also lists invalid files, wrong answers in a NAME.ans or NAME.out beside an input, "
        "and limits of the problem that no test reaches.\n"
        "The exit code is 1 if a mistake passes, a file is invalid or a stored answer is wrong."),
    .examples = "thinice audit bone tests/\n"
                "thinice audit curling small.in large.in\n"
                "thinice audit curling --max-throws 15 --max-size 50x50 tests/",
    .flags = {variant_flags},
    .least_operands = 2,
    .most_operands = -1,
    .run = run_audit};
