#include "judge/audit/audit.h"

#include "cli/files.h"
#include "cli/limits.h"
#include "cli/listing.h"
#include "cli/report.h"

#include <string.h>
#include <unistd.h>

enum { MOST_FILE_BYTES = 64 << 20 };

typedef thinice_status audit_adder(struct audit *audit, const char *name,
                                   const struct buffer *text);

static int add_file(struct audit *audit, const char *path, audit_adder *add)
{
    struct buffer text = {0};
    int code = file_read(path, MOST_FILE_BYTES, &text);
    if (code == EXIT_DONE) {
        thinice_status status = add(audit, strcmp(path, "-") == 0 ? "<stdin>" : path, &text);
        code = status == THINICE_OK ? EXIT_DONE : report_status(status);
    }
    buffer_release(&text);
    return code;
}

/* Checks NAME.ans and NAME.out, if the input is NAME.in and they stand beside it. */
static int add_stored_answers(struct audit *audit, const char *input)
{
    static const char *const SUFFIXES[] = {".ans", ".out"};
    const char *suffix = strrchr(input, '.');
    if (!suffix || strcmp(suffix, ".in") != 0) {
        return EXIT_DONE;
    }
    struct buffer path = {0};
    int code = EXIT_DONE;
    for (size_t i = 0; i < COUNT_OF(SUFFIXES) && code == EXIT_DONE; i++) {
        buffer_clear(&path);
        buffer_add(&path, input, (size_t)(suffix - input));
        buffer_add_text(&path, SUFFIXES[i]);
        if (path.failed) {
            code = report_status(THINICE_ERROR_MEMORY);
        } else if (access(path.bytes, F_OK) == 0) {
            code = add_file(audit, path.bytes, audit_add_answers);
        }
    }
    buffer_release(&path);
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
        code = add_file(audit, listing.paths[i], audit_add_input);
        if (code == EXIT_DONE) {
            code = add_stored_answers(audit, listing.paths[i]);
        }
    }
    listing_release(&listing);
    return code;
}

static void show_progress(void *context, const char *id, const char *name)
{
    double *due = context;
    double now = clock_seconds();
    if (now >= *due) {
        *due = now + 0.1;
        progress_show("trying %s on %s", id, name);
    }
}

static int print_findings(struct audit *audit)
{
    double due = 0;
    audit_run(audit, show_progress, &due);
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
    if (!operand_puzzle(arguments, &puzzle)) {
        return EXIT_BAD_INPUT;
    }
    struct audit *audit = audit_new(puzzle);
    if (!audit) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    int code = add_operands(audit, arguments);
    if (code == EXIT_DONE) {
        code = print_findings(audit);
    }
    audit_free(audit);
    return code;
}

const struct command audit_command = {
    .name = "audit",
    .operands = "PUZZLE PATH...",
    .summary = "tell which known mistakes some tests would let through",
    .description =
        "Tries each known mistake, in every form that is modelled, on the given input files and "
        "on each NAME.in in or below the given folders. It also lists invalid files, wrong "
        "answers in a NAME.ans or NAME.out beside an input, and limits that no test reaches.\n"
        "It exits with 1 if a mistake gets through, a file is invalid or a stored answer is wrong.",
    .examples = "thinice audit bone tests/\n"
                "thinice audit curling small.in large.in",
    .least_operands = 2,
    .most_operands = -1,
    .run = run_audit};
