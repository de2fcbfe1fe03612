/* Making test inputs, and judging a program's output. */
#include "bridge.h"

#include "generate/cases/generate.h"
#include "puzzles/mistakes/diagnose.h"
#include "puzzles/mistakes/expected.h"
#include "puzzles/output/check.h"

#include <stdlib.h>
#include <string.h>

enum {
    TEST_CASES = JUDGE_CURLING_MAX_CASES,
    EVIDENCE_CASES = 300 /* a diagnosis runs every model on each of them */
};

static thinice_status send_test(struct bridge *bridge, const thinice_board *boards, size_t count)
{
    struct buffer text = {0};
    write_cases(&text, boards[0].puzzle, boards, count);
    reply_buffer(bridge, "text", &text);
    reply_number(bridge, "cases", (long long)count);
    buffer_release(&text);
    return reply_send(bridge);
}

static thinice_status send_traps(struct bridge *bridge, const struct problem *problem)
{
    thinice_board boards[TEST_CASES];
    int expected[TEST_CASES];
    thinice_status status = probes_make(problem, boards, expected, TEST_CASES);
    return status == THINICE_OK ? send_test(bridge, boards, TEST_CASES) : status;
}

thinice_status bridge_make_test(struct bridge *bridge, thinice_puzzle puzzle, const char *kind,
                                uint32_t seed)
{
    const struct problem problem = judge_problem(puzzle);
    if (strcmp(kind, "traps") == 0) {
        return send_traps(bridge, &problem);
    }
    struct case_list list = {0};
    enum case_kind generated = strcmp(kind, "edge") == 0 ? KIND_EDGE : KIND_RANDOM;
    thinice_status status = generate_cases(&list, &problem, generated, TEST_CASES, seed);
    if (status == THINICE_OK) {
        status = send_test(bridge, list.boards, list.count);
    }
    case_list_release(&list);
    return status;
}

/* What a diagnosis wants: of the first cases, those that fit the judge, and what was said of each.
 */
struct pasted_answers {
    thinice_board boards[EVIDENCE_CASES]; /* so small that they hold no memory */
    int expected[EVIDENCE_CASES];
    int answers[EVIDENCE_CASES]; /* from `count` on, still at their cases' own indices */
    size_t count, cases_seen, lines;
};

static thinice_status gather(struct pasted_answers *evidence, struct bridge *bridge)
{
    const thinice_board *board = bridge->board;
    const struct problem problem = judge_problem(board->puzzle);
    size_t index = evidence->cases_seen++;
    if (index >= EVIDENCE_CASES || !problem_admits(&problem, board)) {
        return THINICE_OK;
    }
    size_t at = evidence->count++;
    evidence->answers[at] = evidence->answers[index];
    board_init(&evidence->boards[at]);
    thinice_status status = thinice_board_copy(&evidence->boards[at], board);
    return status == THINICE_OK ? find_expected(bridge->solver, board, &evidence->expected[at])
                                : status;
}

static void reply_diagnosis(struct bridge *bridge, const struct pasted_answers *evidence)
{
    const struct problem problem = judge_problem(evidence->boards[0].puzzle);
    struct diagnosis found = diagnose_sheet(&(struct answer_sheet){.problem = &problem,
                                                                   .boards = evidence->boards,
                                                                   .expected = evidence->expected,
                                                                   .answers = evidence->answers,
                                                                   .count = evidence->count});
    if (found.mistake == MISTAKE_NONE) {
        return;
    }
    reply_text(bridge, "mistake", mistake_entry(found.mistake)->id);
    reply_text(bridge, "behaviour", mistake_behaviour(found.mistake, &problem));
    reply_text(bridge, "advice", mistake_hint(found.mistake, &problem));
    reply_number(bridge, "probes", found.probes);
    reply_number(bridge, "agreed", found.agreed);
}

static void reply_report(struct bridge *bridge, const struct check_report *report)
{
    reply_text(bridge, "fault", check_fault_name(report->fault));
    reply_number(bridge, "right", (long long)report->right);
    reply_number(bridge, "unknown", (long long)report->unknown);
    reply_number(bridge, "caseNumber", (long long)report->case_number);
    reply_number(bridge, "outputLine", (long long)report->line);
    reply_buffer(bridge, "actual", &report->actual);
    reply_buffer(bridge, "expected", &report->expected);
    reply_buffer(bridge, "route", &report->route);
    reply_buffer(bridge, "why", &report->why);
}

/* Judges the case in hand and the rest, and adds the first that is answered wrongly to the reply.
 */
static thinice_status judge_cases(struct bridge *bridge, thinice_reader *reader,
                                  struct checker *checker, struct pasted_answers *evidence)
{
    const struct check_report *report = checker_report(checker);
    thinice_status status = THINICE_OK;
    for (; status == THINICE_OK; status = thinice_reader_next(reader, bridge->board)) {
        bool right_so_far = report->fault == CHECK_NO_FAULT;
        status = checker_judge(checker, bridge->board);
        if (status == THINICE_OK) {
            status = gather(evidence, bridge);
        }
        if (status != THINICE_OK) {
            return status;
        }
        if (right_so_far && report->fault != CHECK_NO_FAULT) {
            reply_board(bridge, bridge->board);
        }
    }
    return status == THINICE_END ? checker_finish(checker) : status;
}

thinice_status bridge_check(struct bridge *bridge, const char *input, size_t skipped,
                            const char *output)
{
    set_limits(bridge, JUDGE_CURLING_MAX_THROWS, -1);
    size_t size = strlen(output);
    thinice_reader *reader = reader_for(input, strlen(input));
    struct checker *checker =
        checker_new_for_text(bridge->solver, JUDGE_CURLING_MAX_THROWS, output, size);
    struct pasted_answers *evidence = calloc(1, sizeof *evidence);

    thinice_status status = reader && checker && evidence ? THINICE_OK : THINICE_ERROR_MEMORY;
    for (size_t read = 0; status == THINICE_OK && read <= skipped; read++) {
        status = thinice_reader_next(reader, bridge->board);
    }
    if (status == THINICE_OK) {
        bool read = read_answers(bridge->board->puzzle, output, size, ROUTES_ALLOWED,
                                 evidence->answers, EVIDENCE_CASES, &evidence->lines);
        status = read ? judge_cases(bridge, reader, checker, evidence) : THINICE_ERROR_MEMORY;
    }
    if (status == THINICE_OK) {
        const struct check_report *report = checker_report(checker);
        reply_report(bridge, report);
        bool paired = skipped == 0 && evidence->lines == evidence->cases_seen;
        if (report->fault != CHECK_NO_FAULT && paired && evidence->count > 0) {
            reply_diagnosis(bridge, evidence);
        }
        status = reply_send(bridge);
    }
    buffer_clear(&bridge->reply);
    free(evidence);
    checker_free(checker);
    thinice_reader_free(reader);
    return status;
}
