/* Reading the files of an audit: their cases, their layout and their stored answers. */
#include "judge/audit/state.h"
#include "judge/mistakes/truth.h"
#include "judge/output/check.h"
#include "text/write.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

struct audit *(audit_new)(const struct problem *problem)
{
    struct audit *audit = calloc(1, sizeof *audit);
    if (!audit) {
        return NULL;
    }
    audit->puzzle = problem->puzzle;
    audit->solver = thinice_solver_new();
    if (!audit->solver) {
        free(audit);
        return NULL;
    }
    return audit;
}

void audit_free(struct audit *audit)
{
    if (!audit) {
        return;
    }
    for (size_t i = 0; i < audit->file_count; i++) {
        buffer_release(&audit->files[i].name);
        free(audit->files[i].cases);
    }
    free(audit->files);
    buffer_release(&audit->invalid_files);
    buffer_release(&audit->untidy_files);
    buffer_release(&audit->wrong_answers);
    thinice_solver_free(audit->solver);
    free(audit);
}

/* ---- Cases ----------------------------------------------------------------------------------- */

static thinice_reader *reader_of(const struct buffer *text, thinice_puzzle puzzle, unsigned flags)
{
    thinice_reader *reader = thinice_reader_new(puzzle, flags);
    if (reader) {
        thinice_reader_feed(reader, buffer_text(text), text->size);
        thinice_reader_finish(reader);
    }
    return reader;
}

/* A board that fits the judge holds no memory, so a plain copy of it does not need releasing. */
static thinice_status keep_case(struct audit *audit, struct audited_file *file,
                                const thinice_board *board)
{
    if (file->count == file->capacity) {
        size_t capacity = 2 * file->capacity + 8;
        struct audited_case *cases = realloc(file->cases, capacity * sizeof *cases);
        if (!cases) {
            return THINICE_ERROR_MEMORY;
        }
        file->cases = cases;
        file->capacity = capacity;
    }
    struct audited_case *kept = &file->cases[file->count++];
    board_init(&kept->board);
    if (!board_fits_judge(board)) {
        file->whole = false;
        return THINICE_OK;
    }
    thinice_status status = thinice_board_copy(&kept->board, board);
    if (status == THINICE_OK) {
        status = find_truth(audit->solver, board, &kept->answer);
    }
    return status;
}

/* Keeps the cases, and writes them to `exact` in the judge's layout. Returns THINICE_END if the
 * reader came to the end. */
static thinice_status read_cases(struct audit *audit, struct audited_file *file,
                                 thinice_reader *reader, struct buffer *exact)
{
    thinice_board board;
    board_init(&board);
    thinice_status status;
    while ((status = thinice_reader_next(reader, &board)) == THINICE_OK &&
           (status = keep_case(audit, file, &board)) == THINICE_OK) {
        write_case(exact, &board);
    }
    write_terminator(exact, audit->puzzle);
    board_release(&board);
    return exact->failed ? THINICE_ERROR_MEMORY : status;
}

/* ---- Layout ---------------------------------------------------------------------------------- */

static const char BLANKS[] = " \t\r\n";

static bool same_tokens(const struct buffer *first, const struct buffer *second)
{
    const char *a = buffer_text(first);
    const char *b = buffer_text(second);
    for (size_t length = 1; length > 0; a += length, b += length) {
        a += strspn(a, BLANKS);
        b += strspn(b, BLANKS);
        length = strcspn(a, BLANKS);
        if (length != strcspn(b, BLANKS) || memcmp(a, b, length) != 0) {
            return false;
        }
    }
    return a == buffer_text(first) + first->size && b == buffer_text(second) + second->size;
}

/* What follows the last case is of no account, as a program stops at the terminator. */
static void note_untidiness(struct audited_file *file, const struct buffer *text)
{
    const char *line = buffer_text(text);
    for (;;) {
        size_t length = strcspn(line, "\n");
        const char *end = line + length;
        if (end[strspn(end, BLANKS)] == '\0') {
            return;
        }
        if (length > 0 && line[length - 1] == '\r') {
            file->untidy[UNTIDY_CRLF] = true;
            length--;
        }
        if (strspn(line, " \t") >= length) {
            file->untidy[UNTIDY_BLANK_LINES] = true;
        } else if (line[length - 1] == ' ' || line[length - 1] == '\t') {
            file->untidy[UNTIDY_TRAILING_BLANKS] = true;
        }
        line = end + 1;
    }
}

static void write_fault(struct buffer *out, const struct audited_file *file,
                        const thinice_reader *reader)
{
    const char *message = thinice_reader_message(reader);
    buffer_printf(out, "  %s:%" PRIu64 ":%" PRIu64 ": ", buffer_text(&file->name),
                  thinice_reader_line(reader), thinice_reader_column(reader));
    write_printable(out, message, strlen(message));
    buffer_add_char(out, '\n');
}

/* Reads the text strictly, and writes its first fault, if it has one, to `faults`. */
static thinice_status find_strict_fault(const struct audit *audit, const struct audited_file *file,
                                        const struct buffer *text, struct buffer *faults)
{
    thinice_reader *reader = reader_of(text, audit->puzzle, THINICE_READ_STRICT);
    if (!reader) {
        return THINICE_ERROR_MEMORY;
    }
    thinice_board board;
    board_init(&board);
    thinice_status status = THINICE_OK;
    while (status == THINICE_OK) {
        status = thinice_reader_next(reader, &board);
    }
    if (status == THINICE_ERROR_INPUT) {
        write_fault(faults, file, reader);
    }
    board_release(&board);
    thinice_reader_free(reader);
    return status == THINICE_ERROR_MEMORY ? status : THINICE_OK;
}

/* A file that is valid but for its white space is only untidy: judges have such files. */
static thinice_status judge_layout(struct audit *audit, struct audited_file *file,
                                   const struct buffer *text, const struct buffer *exact)
{
    bool too_many = audit->puzzle == THINICE_CURLING && file->count > JUDGE_CURLING_MAX_CASES;
    bool readable = same_tokens(text, exact);
    if (readable) {
        note_untidiness(file, text);
    }
    bool only_untidy = readable && file->whole && !too_many;
    return find_strict_fault(audit, file, text,
                             only_untidy ? &audit->untidy_files : &audit->invalid_files);
}

thinice_status audit_add_input(struct audit *audit, const char *name, const struct buffer *text)
{
    struct audited_file *files = realloc(audit->files, (audit->file_count + 1) * sizeof *files);
    if (!files) {
        return THINICE_ERROR_MEMORY;
    }
    audit->files = files;
    struct audited_file *file = &files[audit->file_count++];
    *file = (struct audited_file){.whole = true};
    write_printable(&file->name, name, strlen(name));

    thinice_reader *reader = reader_of(text, audit->puzzle, 0);
    struct buffer exact = {0};
    thinice_status status = reader ? read_cases(audit, file, reader, &exact) : THINICE_ERROR_MEMORY;
    if (status == THINICE_END) {
        status = judge_layout(audit, file, text, &exact);
    } else if (status == THINICE_ERROR_INPUT) {
        write_fault(&audit->invalid_files, file, reader);
        file->count = 0;
        file->whole = false;
        status = THINICE_OK;
    }
    buffer_release(&exact);
    thinice_reader_free(reader);
    bool failed = file->name.failed || audit->invalid_files.failed || audit->untidy_files.failed;
    return failed ? THINICE_ERROR_MEMORY : status;
}

/* ---- Stored answers -------------------------------------------------------------------------- */

static void write_wrong_answer(struct buffer *out, const char *name,
                               const struct check_report *report)
{
    buffer_add_text(out, "  ");
    write_printable(out, name, strlen(name));
    if (report->fault == CHECK_NO_FAULT) {
        buffer_add_text(out, ": it holds routes, which a judge would not expect\n");
        return;
    }
    if (report->line > 0) {
        buffer_printf(out, ":%" PRIu64, report->line);
    }
    if (report->fault == CHECK_EXTRA_LINE) {
        buffer_add_text(out, ": there are more answers than cases\n");
    } else if (report->fault == CHECK_MISSING_LINE) {
        buffer_printf(out, ": case %" PRIu64 " has no answer\n", report->case_number);
    } else {
        buffer_printf(out, ": case %" PRIu64 ": it says %s, but the answer is %s\n",
                      report->case_number, buffer_text(&report->actual),
                      buffer_text(&report->expected));
    }
}

thinice_status audit_add_answers(struct audit *audit, const char *name, const struct buffer *text)
{
    const struct audited_file *file = &audit->files[audit->file_count - 1];
    if (!file->whole) {
        return THINICE_OK;
    }
    struct checker *checker = checker_new_for_text(audit->solver, JUDGE_CURLING_MAX_THROWS,
                                                   buffer_text(text), text->size);
    thinice_status status = checker ? THINICE_OK : THINICE_ERROR_MEMORY;
    for (size_t i = 0; i < file->count && status == THINICE_OK; i++) {
        status = checker_judge(checker, &file->cases[i].board);
    }
    if (status == THINICE_OK) {
        status = checker_finish(checker);
    }
    if (status == THINICE_OK) {
        const struct check_report *report = checker_report(checker);
        if (report->fault != CHECK_NO_FAULT || report->routes > 0) {
            write_wrong_answer(&audit->wrong_answers, name, report);
        }
        audit->answer_files++;
    }
    checker_free(checker);
    return audit->wrong_answers.failed ? THINICE_ERROR_MEMORY : status;
}
