/* Reading the files of an audit. Each piece of an input goes to a tolerant reader, for its cases,
 * and to a strict one, for its layout; each case goes to the checkers of its stored answers. */
#include "messages/messages.h"
#include "puzzles/audit/state.h"
#include "puzzles/mistakes/expected.h"
#include "puzzles/output/check.h"
#include "text/state/hold.h"
#include "text/strict.h"
#include "text/write.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { PIECE_SIZE = 1 << 14 };

struct audit *audit_new(const struct problem *problem)
{
    struct audit *audit = calloc(1, sizeof *audit);
    if (!audit) {
        return NULL;
    }
    audit->problem = *problem;
    audit->solver = problem_solver_new(problem);
    if (!audit->solver) {
        free(audit);
        return NULL;
    }
    return audit;
}

void audit_free(struct audit *audit)
{
    if (audit) {
        string_list_release(&audit->names);
        buffer_release(&audit->invalid_files);
        buffer_release(&audit->untidy_files);
        buffer_release(&audit->wrong_answers);
        thinice_solver_free(audit->solver);
        free(audit);
    }
}

void audit_watch(struct audit *audit, audit_progress *progress, void *context)
{
    audit->progress = progress;
    audit->context = context;
}

struct file_intake {
    struct audit *audit;
    struct case_address address; /* of the latest case */
    thinice_reader *tolerant, *strict;
    thinice_status tolerant_status, strict_status; /* THINICE_NEED_MORE until each stops */
    thinice_board board;
    struct checker *checkers[AUDIT_MOST_ANSWER_FILES];
    size_t checker_count;

    struct spacing as_saved, as_exact;
    struct buffer exact; /* the latest case in the judge's layout */
    size_t in_window;    /* of this file's cases */
    bool has_misfit;     /* some case is past the problem's limits */
    bool partly_tried;
};

/* ---- Cases ----------------------------------------------------------------------------------- */

/* Earlier files are tried first, so that this one can be undone alone if it proves unreadable. */
static void make_room(struct file_intake *intake)
{
    struct audit *audit = intake->audit;
    if (intake->in_window < audit->window_count) {
        audit_try_cases(audit, audit->window_count - intake->in_window, false);
        return;
    }
    if (!intake->partly_tried) {
        audit->before_file = audit->results;
        intake->partly_tried = true;
    }
    audit_try_cases(audit, audit->window_count, true);
    intake->in_window = 0;
}

static thinice_status keep_case(struct file_intake *intake)
{
    struct audit *audit = intake->audit;
    if (audit->window_count == WINDOW_CASES) {
        make_room(intake);
    }
    struct audited_case *kept = &audit->window[audit->window_count++];
    intake->in_window++;
    kept->address = intake->address;
    thinice_status status = thinice_board_copy(&kept->board, &intake->board);
    for (size_t index = 0; index < intake->checker_count && status == THINICE_OK; index++) {
        status = checker_judge(intake->checkers[index], &kept->board);
    }
    return status == THINICE_OK ? find_expected(audit->solver, &kept->board, &kept->answer)
                                : status;
}

static thinice_status add_exact_text(struct file_intake *intake)
{
    spacing_add(&intake->as_exact, intake->exact.bytes, intake->exact.size);
    bool failed = intake->exact.failed;
    buffer_clear(&intake->exact);
    return failed ? THINICE_ERROR_MEMORY : THINICE_OK;
}

static thinice_status take_case(struct file_intake *intake)
{
    intake->address.number++;
    write_case(&intake->exact, &intake->board);
    thinice_status status = add_exact_text(intake);
    bool fits = problem_admits(&intake->audit->problem, &intake->board);
    intake->has_misfit |= !fits;
    return fits && status == THINICE_OK ? keep_case(intake) : status;
}

/* An empty piece is the end. Returns THINICE_NEED_MORE, or whatever stopped the reader. */
static thinice_status feed(struct file_intake *intake, thinice_reader *reader, const char *piece,
                           size_t size)
{
    if (size > 0) {
        thinice_reader_feed(reader, piece, size);
    } else {
        thinice_reader_finish(reader);
    }
    thinice_status status = THINICE_OK;
    while (status == THINICE_OK) {
        status = thinice_reader_next(reader, &intake->board);
        if (status == THINICE_OK && reader == intake->tolerant) {
            status = take_case(intake);
        }
    }
    return status;
}

static bool is_failure(thinice_status status)
{
    return status != THINICE_NEED_MORE && status != THINICE_END && status != THINICE_ERROR_INPUT;
}

static thinice_status read_input(struct file_intake *intake, struct audit_source input)
{
    char piece[PIECE_SIZE];
    for (size_t size = 1; size > 0 && intake->tolerant_status != THINICE_ERROR_INPUT;) {
        size = input.read(input.context, piece, sizeof piece);
        spacing_add(&intake->as_saved, piece, size);
        if (intake->tolerant_status == THINICE_NEED_MORE) {
            intake->tolerant_status = feed(intake, intake->tolerant, piece, size);
        }
        if (intake->strict_status == THINICE_NEED_MORE) {
            intake->strict_status = feed(intake, intake->strict, piece, size);
        }
        if (is_failure(intake->tolerant_status) || is_failure(intake->strict_status)) {
            return is_failure(intake->strict_status) ? intake->strict_status
                                                     : intake->tolerant_status;
        }
    }
    write_terminator(&intake->exact, intake->audit->problem.puzzle);
    return add_exact_text(intake);
}

/* ---- Findings -------------------------------------------------------------------------------- */

static void write_fault(struct buffer *out, const struct file_intake *intake,
                        const thinice_reader *reader)
{
    const char *message = thinice_reader_message(reader);
    buffer_printf(out, "  %s:%llu:%llu: ", audited_name(intake->audit, intake->address),
                  (unsigned long long)thinice_reader_line(reader),
                  (unsigned long long)thinice_reader_column(reader));
    write_printable(out, message, strlen(message));
    buffer_add_char(out, '\n');
}

static void drop_unreadable_file(struct file_intake *intake)
{
    struct audit *audit = intake->audit;
    write_fault(&audit->invalid_files, intake, intake->tolerant);
    audit->window_count -= intake->in_window;
    if (intake->partly_tried) {
        audit->results = audit->before_file;
    }
}

/* A file that is valid but for its white space is only untidy: judges have such files. */
static void judge_layout(struct file_intake *intake)
{
    struct audit *audit = intake->audit;
    bool same_words = intake->as_saved.words_hash == intake->as_exact.words_hash;
    for (int way = 0; same_words && way < UNTIDY_COUNT; way++) {
        if (intake->as_saved.untidy >> way & 1 && audit->results.untidy[way].file == 0) {
            audit->results.untidy[way].file = intake->address.file;
        }
    }
    bool too_many = audit->problem.puzzle == THINICE_CURLING &&
                    intake->address.number > JUDGE_CURLING_MAX_CASES;
    bool only_untidy = same_words && !intake->has_misfit && !too_many;
    if (intake->strict_status == THINICE_ERROR_INPUT) {
        write_fault(only_untidy ? &audit->untidy_files : &audit->invalid_files, intake,
                    intake->strict);
    }
}

static void write_wrong_answer(struct buffer *out, const char *name,
                               const struct check_report *report)
{
    unsigned long long number = report->case_number;
    buffer_add_text(out, "  ");
    write_printable(out, name, strlen(name));
    if (report->line > 0) {
        buffer_printf(out, ":%llu", (unsigned long long)report->line);
    }
    buffer_add_text(out, ": ");
    if (report->fault == CHECK_NO_FAULT) {
        buffer_add_text(out, tr("it holds routes, which a judge would not expect"));
    } else if (report->fault == CHECK_EXTRA_LINE) {
        buffer_add_text(out, tr("there are more answers than cases"));
    } else if (report->fault == CHECK_MISSING_LINE) {
        buffer_printf(out, tr("case %llu has no answer"), number);
    } else {
        buffer_printf(out, tr("case %llu: it says %s, but the answer is %s"), number,
                      buffer_text(&report->actual), buffer_text(&report->expected));
    }
    buffer_add_char(out, '\n');
}

static thinice_status judge_answers(struct file_intake *intake, const struct audit_source *answers,
                                    size_t count)
{
    assert(answers || count == 0);
    thinice_status status = THINICE_OK;
    for (size_t index = 0; index < count && status == THINICE_OK; index++) {
        status = checker_finish(intake->checkers[index]);
        const struct check_report *report = checker_report(intake->checkers[index]);
        if (report->fault != CHECK_NO_FAULT || report->routes > 0) {
            write_wrong_answer(&intake->audit->wrong_answers, answers[index].name, report);
        }
        intake->audit->answer_files++;
    }
    return status;
}

/* ---- One file -------------------------------------------------------------------------------- */

static bool add_name(struct audit *audit, const char *name)
{
    struct buffer safe = {0};
    write_printable(&safe, name, strlen(name));
    string_list_add(&audit->names, "%s", buffer_text(&safe));
    bool added = !safe.failed && !audit->names.failed;
    buffer_release(&safe);
    return added;
}

static bool begin_intake(struct file_intake *intake, const struct audit_source *answers,
                         size_t count)
{
    const struct problem *problem = &intake->audit->problem;
    unsigned language = user_language() == THINICE_CHINESE ? THINICE_READ_CHINESE : 0;
    intake->address.file = intake->audit->names.count;
    intake->tolerant_status = intake->strict_status = THINICE_NEED_MORE;
    intake->tolerant = thinice_reader_new(problem->puzzle, language);
    intake->strict = thinice_reader_new(problem->puzzle, language | THINICE_READ_STRICT);
    bool ready = intake->tolerant && intake->strict;
    if (ready) {
        reader_always_hold(intake->tolerant);
        reader_expect_problem(intake->strict, problem);
    }
    for (; ready && intake->checker_count < count; answers++) {
        struct checker *checker = checker_new(intake->audit->solver, (uint64_t)problem->max_throws,
                                              answers->read, answers->context);
        intake->checkers[intake->checker_count++] = checker;
        ready = checker != NULL;
    }
    return ready;
}

static void end_intake(struct file_intake *intake)
{
    for (size_t index = 0; index < intake->checker_count; index++) {
        checker_free(intake->checkers[index]);
    }
    thinice_reader_free(intake->tolerant);
    thinice_reader_free(intake->strict);
    board_release(&intake->board);
    buffer_release(&intake->exact);
}

thinice_status audit_add_file(struct audit *audit, struct audit_source input,
                              const struct audit_source *answers, size_t answer_count)
{
    struct file_intake intake = {.audit = audit};
    board_init(&intake.board);
    thinice_status status = THINICE_ERROR_MEMORY;
    if (add_name(audit, input.name) && begin_intake(&intake, answers, answer_count)) {
        status = read_input(&intake, input);
    }
    if (status == THINICE_OK && intake.tolerant_status == THINICE_ERROR_INPUT) {
        drop_unreadable_file(&intake);
    } else if (status == THINICE_OK) {
        audit->case_count += intake.address.number;
        judge_layout(&intake);
        status = intake.has_misfit ? THINICE_OK : judge_answers(&intake, answers, answer_count);
    }
    end_intake(&intake);
    bool failed =
        audit->invalid_files.failed || audit->untidy_files.failed || audit->wrong_answers.failed;
    return failed ? THINICE_ERROR_MEMORY : status;
}

thinice_status audit_add_input(struct audit *audit, const char *name, const struct buffer *text)
{
    struct memory_source unread = {text->bytes, text->size};
    return audit_add_file(audit, (struct audit_source){name, read_from_memory, &unread}, NULL, 0);
}

void audit_finish(struct audit *audit)
{
    audit_try_cases(audit, audit->window_count, false);
}
