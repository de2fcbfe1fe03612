#include "puzzles/output/check.h"

#include "explain/scene.h"
#include "messages/messages.h"
#include "puzzles/output/answer.h"
#include "text/write.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_QUOTE = 60 };

struct checker {
    thinice_solver *solver;
    uint64_t max_throws;
    uint64_t cases;
    struct output_lines lines;
    struct check_report report;
    struct scene scene;          /* puts a bad route into words */
    struct memory_source unread; /* of an output in memory */
    bool route_holds; /* the latest line's route wins, and in curling with the throws claimed */
};

struct checker *checker_new(thinice_solver *solver, uint64_t max_throws, byte_source *source,
                            void *context)
{
    struct checker *checker = calloc(1, sizeof *checker);
    if (checker) {
        checker->solver = solver;
        checker->max_throws = max_throws;
        checker->lines.source = source;
        checker->lines.context = context;
        thinice_solver_set(solver, THINICE_OPTION_MAX_THROWS, max_throws);
    }
    return checker;
}

struct checker *checker_new_for_text(thinice_solver *solver, uint64_t max_throws, const char *bytes,
                                     size_t size)
{
    struct checker *checker = checker_new(solver, max_throws, read_from_memory, NULL);
    if (checker) {
        checker->lines.context = &checker->unread;
        checker->unread = (struct memory_source){bytes, size};
    }
    return checker;
}

void checker_free(struct checker *checker)
{
    if (checker) {
        buffer_release(&checker->lines.text);
        buffer_release(&checker->report.actual);
        buffer_release(&checker->report.expected);
        buffer_release(&checker->report.route);
        buffer_release(&checker->report.why);
        scene_release(&checker->scene);
        free(checker);
    }
}

const struct check_report *checker_report(const struct checker *checker)
{
    return &checker->report;
}

const char *check_fault_name(enum check_fault fault)
{
    static const char *const NAMES[] = {[CHECK_NO_FAULT] = "none",
                                        [CHECK_WRONG_ANSWER] = "wrong-answer",
                                        [CHECK_MISSPELT] = "misspelt",
                                        [CHECK_NOT_AN_ANSWER] = "not-an-answer",
                                        [CHECK_BAD_ROUTE] = "bad-route",
                                        [CHECK_NOT_SHORTEST] = "not-shortest",
                                        [CHECK_MISSING_LINE] = "missing-line",
                                        [CHECK_EXTRA_LINE] = "extra-line"};
    return NAMES[fault];
}

static thinice_status replay_claim(struct checker *checker, const struct claim *claim,
                                   const thinice_board *board)
{
    checker->route_holds = false;
    if (!claim->route || claim->status != THINICE_SOLVED) {
        return THINICE_OK;
    }
    thinice_verdict verdict = THINICE_ROUTE_UNFINISHED;
    thinice_status status = thinice_replay(board, claim->route, &verdict, NULL, NULL);
    checker->route_holds =
        verdict == THINICE_ROUTE_WINS &&
        (board->puzzle == THINICE_BONE || (int64_t)strlen(claim->route) == claim->throws);
    return status;
}

/* Where the answer is unknown, only the form of the line and the rules can find fault with it. */
static enum check_fault find_fault(const struct checker *checker, const struct claim *claim,
                                   thinice_puzzle puzzle, thinice_status expected, long throws)
{
    if (claim->status == THINICE_ERROR_INPUT) {
        return CHECK_NOT_AN_ANSWER;
    }
    bool counts = puzzle == THINICE_CURLING && expected == THINICE_SOLVED;
    if (expected != THINICE_UNKNOWN &&
        (claim->status != expected || (counts && claim->throws != throws))) {
        return counts && checker->route_holds ? CHECK_NOT_SHORTEST : CHECK_WRONG_ANSWER;
    }
    if (claim->misspelt) {
        return CHECK_MISSPELT;
    }
    return claim->route && !checker->route_holds ? CHECK_BAD_ROUTE : CHECK_NO_FAULT;
}

static void quote_line(struct buffer *out, const struct buffer *line)
{
    size_t size = line->size < LONGEST_QUOTE ? line->size : LONGEST_QUOTE;
    while (size < line->size && (line->bytes[size] & 0xC0) == 0x80) {
        size++;
    }
    write_printable(out, buffer_text(line), size);
    buffer_add_text(out, size < line->size ? "..." : "");
}

static thinice_status tell_bad_route(struct checker *checker, const thinice_board *board,
                                     const struct claim *claim)
{
    struct buffer *why = &checker->report.why;
    if (claim->status == THINICE_IMPOSSIBLE) {
        buffer_add_text(why, tr("The output says that there is no route, and then gives one."));
        return THINICE_OK;
    }
    checker->scene.language = user_language();
    thinice_status status = scene_replay(&checker->scene, board, claim->route);
    if (checker->scene.verdict == THINICE_ROUTE_WINS) {
        buffer_printf(why, tr("The output says %lld, but its route takes %zu."),
                      (long long)claim->throws, checker->scene.move_count);
    } else {
        buffer_printf(why, tr("The route does not win. %s"),
                      buffer_text(&checker->scene.explanation));
    }
    return status;
}

static void tell_wrong_answer(struct checker *checker)
{
    struct check_report *report = &checker->report;
    const char *line = buffer_text(&checker->lines.text);
    buffer_printf(&report->why, tr("The output says %.*s, but the answer is %s."),
                  (int)strcspn(line, " "), line, buffer_text(&report->expected));
    if (report->fault == CHECK_NOT_SHORTEST) {
        buffer_add_text(&report->why, tr(" Its route wins, but is not the shortest."));
    } else if (checker->route_holds) {
        buffer_printf(&report->why,
                      tr(" Its route wins, but takes more throws than the limit of %llu."),
                      (unsigned long long)checker->max_throws);
    }
}

static thinice_status tell_fault(struct checker *checker, const thinice_board *board,
                                 const struct claim *claim)
{
    struct check_report *report = &checker->report;
    const char *line = buffer_text(&checker->lines.text);
    bool bone = board->puzzle == THINICE_BONE;
    switch (report->fault) {
    case CHECK_MISSING_LINE:
        buffer_add_text(&report->why, checker->cases == 1
                                          ? tr("The output is empty.")
                                          : tr("The output ends before it answers this case."));
        break;
    case CHECK_NOT_AN_ANSWER:
        buffer_printf(&report->why,
                      bone ? tr("The output says \"%s\". Each line must hold just one answer, YES "
                                "or NO, and perhaps its route.")
                           : tr("The output says \"%s\". Each line must hold just one answer, a "
                                "number of throws or -1, and perhaps its route."),
                      buffer_text(&report->actual));
        break;
    case CHECK_MISSPELT:
        buffer_printf(&report->why,
                      bone ? tr("The output says %.*s, but the judge wants capitals: YES or NO, "
                                "and nothing more.")
                           : tr("The output says %.*s, but the judge wants a number with no plus "
                                "sign or leading zero."),
                      (int)strcspn(line, " "), line);
        break;
    case CHECK_BAD_ROUTE:
        return tell_bad_route(checker, board, claim);
    default:
        tell_wrong_answer(checker);
    }
    return THINICE_OK;
}

static void record_fault(struct checker *checker, enum check_fault fault)
{
    struct check_report *report = &checker->report;
    report->fault = fault;
    report->case_number = checker->cases + (fault == CHECK_EXTRA_LINE);
    report->line = fault == CHECK_MISSING_LINE ? 0 : checker->lines.number;
    quote_line(&report->actual, &checker->lines.text);
}

static thinice_status unless_memory_failed(const struct checker *checker, thinice_status status)
{
    const struct check_report *report = &checker->report;
    bool failed = checker->lines.text.failed || report->actual.failed || report->expected.failed ||
                  report->route.failed || report->why.failed;
    return failed ? THINICE_ERROR_MEMORY : status;
}

static void count_faultless(struct checker *checker, thinice_status expected)
{
    struct check_report *report = &checker->report;
    if (expected != THINICE_UNKNOWN) {
        report->right++;
        report->routes += checker->route_holds;
    } else if (report->unknown++ == 0) {
        report->first_unknown = checker->cases;
    }
    if (checker->lines.loose && report->loose_line == 0) {
        report->loose_line = checker->lines.number;
    }
}

thinice_status checker_judge(struct checker *checker, const thinice_board *board)
{
    struct check_report *report = &checker->report;
    if (report->fault != CHECK_NO_FAULT) {
        return THINICE_OK;
    }
    checker->cases++;
    bool has_line = output_lines_next(&checker->lines);
    struct claim claim = claim_parse(board->puzzle, buffer_text(&checker->lines.text));
    thinice_status expected = unless_memory_failed(checker, replay_claim(checker, &claim, board));
    if (expected == THINICE_OK) {
        /* A winning route proves a YES, however hard it would be to find one. */
        bool proven = checker->route_holds && board->puzzle == THINICE_BONE;
        expected = proven ? THINICE_SOLVED : thinice_solve(checker->solver, board);
    }
    if (expected < THINICE_OK) {
        return expected;
    }
    long throws = thinice_result_moves(checker->solver);
    enum check_fault fault = has_line ? find_fault(checker, &claim, board->puzzle, expected, throws)
                                      : CHECK_MISSING_LINE;
    if (fault == CHECK_NO_FAULT) {
        count_faultless(checker, expected);
        return THINICE_OK;
    }
    record_fault(checker, fault);
    if (expected != THINICE_UNKNOWN) {
        write_answer(&report->expected, board->puzzle, expected, throws);
    }
    buffer_add_text(&report->route, claim.route ? claim.route : "");
    return unless_memory_failed(checker, tell_fault(checker, board, &claim));
}

thinice_status checker_finish(struct checker *checker)
{
    struct check_report *report = &checker->report;
    if (report->fault == CHECK_NO_FAULT && output_lines_next(&checker->lines)) {
        record_fault(checker, CHECK_EXTRA_LINE);
        buffer_printf(&report->why,
                      tr("The input has %llu case%s, but the output goes on with \"%s\". The zeros "
                         "that end the input get no answer."),
                      (unsigned long long)checker->cases, PLURAL(checker->cases),
                      buffer_text(&report->actual));
    }
    return unless_memory_failed(checker, THINICE_OK);
}
