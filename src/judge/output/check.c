#include "judge/output/check.h"

#include "explain/scene.h"
#include "judge/output/lines.h"
#include "text/write.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_QUOTE = 60, MOST_DIGITS = 18 };

struct checker {
    thinice_solver *solver;
    uint64_t max_throws;
    uint64_t cases;
    struct output_lines lines;
    struct check_report report;
    struct scene scene; /* puts a bad route into words */
    const char *unread; /* of an output in memory */
    size_t unread_size;
};

/* What a line says. */
struct claim {
    thinice_status status; /* THINICE_ERROR_INPUT if it is not an answer */
    int64_t throws;
    bool misspelt;
    const char *route; /* NULL if there is none */
    bool route_holds;  /* it wins, and in curling with the throws claimed */
};

struct checker *checker_new(thinice_solver *solver, uint64_t max_throws, check_source *source,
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

static size_t read_memory(void *context, char *bytes, size_t size)
{
    struct checker *checker = context;
    size = size < checker->unread_size ? size : checker->unread_size;
    if (size > 0) {
        memcpy(bytes, checker->unread, size);
        checker->unread += size;
        checker->unread_size -= size;
    }
    return size;
}

struct checker *checker_new_for_text(thinice_solver *solver, uint64_t max_throws, const char *bytes,
                                     size_t size)
{
    struct checker *checker = checker_new(solver, max_throws, read_memory, NULL);
    if (checker) {
        checker->lines.context = checker;
        checker->unread = bytes;
        checker->unread_size = size;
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

/* ---- Reading a claim ------------------------------------------------------------------------- */

static bool same_but_for_case(const char *word, size_t length, const char *capitals)
{
    bool same = length == strlen(capitals);
    for (size_t i = 0; same && i < length; i++) {
        same = word[i] == capitals[i] || word[i] == capitals[i] + ('a' - 'A');
    }
    return same;
}

static void read_yes_or_no(struct claim *claim, const char *word, size_t length)
{
    bool yes = same_but_for_case(word, length, "YES");
    if (yes || same_but_for_case(word, length, "NO")) {
        claim->status = yes ? THINICE_SOLVED : THINICE_IMPOSSIBLE;
        claim->misspelt = memcmp(word, yes ? "YES" : "NO", length) != 0;
    }
}

static void read_throws(struct claim *claim, const char *word, size_t length)
{
    size_t sign = word[0] == '+' || word[0] == '-';
    size_t digits = strspn(word + sign, "0123456789");
    if (digits == 0 || digits > MOST_DIGITS || sign + digits != length) {
        return;
    }
    for (size_t i = sign; i < length; i++) {
        claim->throws = claim->throws * 10 + (word[i] - '0');
    }
    claim->throws *= word[0] == '-' ? -1 : 1;
    claim->status = claim->throws == -1 ? THINICE_IMPOSSIBLE : THINICE_SOLVED;
    claim->misspelt = word[0] == '+' || (word[sign] == '0' && digits > 1);
}

static struct claim read_claim(const char *line, thinice_puzzle puzzle)
{
    size_t length = strcspn(line, " ");
    struct claim claim = {.status = THINICE_ERROR_INPUT,
                          .route = line[length] == ' ' ? line + length + 1 : NULL};
    if (strcmp(line, "UNKNOWN") == 0) {
        claim.status = THINICE_UNKNOWN;
    } else if (claim.route && !strchr("UDLRudlr", claim.route[0])) {
        claim.route = NULL;
    } else if (puzzle == THINICE_BONE) {
        read_yes_or_no(&claim, line, length);
    } else {
        read_throws(&claim, line, length);
    }
    return claim;
}

static thinice_status replay_claim(struct claim *claim, const thinice_board *board)
{
    if (!claim->route || claim->status != THINICE_SOLVED) {
        return THINICE_OK;
    }
    thinice_verdict verdict = THINICE_ROUTE_UNFINISHED;
    thinice_status status = thinice_replay(board, claim->route, &verdict, NULL, NULL);
    claim->route_holds =
        verdict == THINICE_ROUTE_WINS &&
        (board->puzzle == THINICE_BONE || (int64_t)strlen(claim->route) == claim->throws);
    return status;
}

/* ---- Judging it ------------------------------------------------------------------------------ */

/* Where the truth is unknown, only the form of the line and the rules can find fault with it. */
static enum check_fault find_fault(const struct claim *claim, thinice_puzzle puzzle,
                                   thinice_status truth, long throws)
{
    if (claim->status == THINICE_ERROR_INPUT) {
        return CHECK_NOT_AN_ANSWER;
    }
    bool counts = puzzle == THINICE_CURLING && truth == THINICE_SOLVED;
    if (truth != THINICE_UNKNOWN &&
        (claim->status != truth || (counts && claim->throws != throws))) {
        return counts && claim->route_holds ? CHECK_NOT_SHORTEST : CHECK_WRONG_ANSWER;
    }
    if (claim->misspelt) {
        return CHECK_MISSPELT;
    }
    return claim->route && !claim->route_holds ? CHECK_BAD_ROUTE : CHECK_NO_FAULT;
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
        buffer_add_text(why, "The output says that there is no route, and then gives one.");
        return THINICE_OK;
    }
    thinice_status status = scene_replay(&checker->scene, board, claim->route);
    if (checker->scene.verdict == THINICE_ROUTE_WINS) {
        buffer_printf(why, "The output says %lld, but its route takes %zu.",
                      (long long)claim->throws, checker->scene.move_count);
    } else {
        buffer_printf(why, "The route does not win. %s", buffer_text(&checker->scene.explanation));
    }
    return status;
}

static void tell_wrong_answer(struct checker *checker, const struct claim *claim)
{
    struct check_report *report = &checker->report;
    const char *line = buffer_text(&checker->lines.text);
    buffer_printf(&report->why, "The output says %.*s, but the answer is %s.",
                  (int)strcspn(line, " "), line, buffer_text(&report->expected));
    if (report->fault == CHECK_NOT_SHORTEST) {
        buffer_add_text(&report->why, " Its route wins, but is not the shortest.");
    } else if (claim->route_holds) {
        buffer_printf(&report->why,
                      " Its route wins, but takes more throws than the limit of %llu.",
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
                                          ? "The output is empty."
                                          : "The output ends before it answers this case.");
        break;
    case CHECK_NOT_AN_ANSWER:
        buffer_printf(&report->why,
                      "The output says \"%s\". Each line must hold just one answer, %s, and "
                      "perhaps its route.",
                      buffer_text(&report->actual),
                      bone ? "YES or NO" : "a number of throws or -1");
        break;
    case CHECK_MISSPELT:
        buffer_printf(&report->why, "The output says %.*s, but the judge wants %s.",
                      (int)strcspn(line, " "), line,
                      bone ? "capitals: YES or NO" : "a number with no plus sign or leading zero");
        break;
    case CHECK_BAD_ROUTE:
        return tell_bad_route(checker, board, claim);
    default:
        tell_wrong_answer(checker, claim);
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

static void count_faultless(struct checker *checker, const struct claim *claim,
                            thinice_status truth)
{
    struct check_report *report = &checker->report;
    if (truth != THINICE_UNKNOWN) {
        report->right++;
        report->routes += claim->route_holds;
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
    struct claim claim = read_claim(buffer_text(&checker->lines.text), board->puzzle);
    thinice_status truth = unless_memory_failed(checker, replay_claim(&claim, board));
    if (truth == THINICE_OK) {
        /* A winning route proves a YES, however hard it would be to find one. */
        bool proven = claim.route_holds && board->puzzle == THINICE_BONE;
        truth = proven ? THINICE_SOLVED : thinice_solve(checker->solver, board);
    }
    if (truth < THINICE_OK) {
        return truth;
    }
    long throws = thinice_result_moves(checker->solver);
    enum check_fault fault =
        has_line ? find_fault(&claim, board->puzzle, truth, throws) : CHECK_MISSING_LINE;
    if (fault == CHECK_NO_FAULT) {
        count_faultless(checker, &claim, truth);
        return THINICE_OK;
    }
    record_fault(checker, fault);
    if (truth != THINICE_UNKNOWN) {
        write_answer(&report->expected, board->puzzle, truth, throws);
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
                      "The input has %llu case%s, but the output goes on with \"%s\". The zeros "
                      "that end the input get no answer.",
                      (unsigned long long)checker->cases, PLURAL(checker->cases),
                      buffer_text(&report->actual));
    }
    return unless_memory_failed(checker, THINICE_OK);
}
