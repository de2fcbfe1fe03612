/* Making levels and test inputs, and judging a program's output. */
#include "bridge.h"

#include "generate/cases/generate.h"
#include "generate/levels/levels.h"
#include "judge/mistakes/diagnose.h"
#include "judge/output/check.h"

#include <string.h>

enum {
    TEST_CASES = JUDGE_CURLING_MAX_CASES,
    EVIDENCE_CASES = 300 /* a diagnosis runs every model on each of them */
};

thinice_status bridge_make_level(struct bridge *bridge, thinice_puzzle puzzle, int rows,
                                 int columns, long moves, bool unique, uint32_t seed)
{
    struct level_maker *maker = level_maker_new(&(struct level_request){.puzzle = puzzle,
                                                                        .rows = rows,
                                                                        .columns = columns,
                                                                        .moves = moves,
                                                                        .unique = unique,
                                                                        .seed = seed});
    if (!maker) {
        return THINICE_ERROR_MEMORY;
    }
    enum level_outcome outcome = level_maker_next(maker, bridge->board);
    if (outcome == LEVEL_MADE) {
        reply_board(bridge, bridge->board);
    } else {
        reply_flag(bridge, "impossible", outcome == LEVEL_IMPOSSIBLE);
        reply_text(bridge, "why", level_maker_message(maker));
    }
    level_maker_free(maker);
    return reply_send(bridge);
}

static thinice_status write_traps(struct buffer *out, thinice_puzzle puzzle)
{
    thinice_board boards[TEST_CASES];
    int truths[TEST_CASES];
    thinice_status status = probes_make(puzzle, boards, truths, TEST_CASES);
    if (status == THINICE_OK) {
        write_cases(out, puzzle, boards, TEST_CASES);
    }
    return status;
}

static thinice_status write_generated(struct buffer *out, thinice_puzzle puzzle,
                                      enum case_kind kind, uint32_t seed)
{
    struct case_list list = {0};
    thinice_status status = generate_cases(&list, puzzle, kind, TEST_CASES, seed);
    if (status == THINICE_OK) {
        write_cases(out, puzzle, list.boards, list.count);
    }
    case_list_release(&list);
    return status;
}

thinice_status bridge_make_test(struct bridge *bridge, thinice_puzzle puzzle, const char *kind,
                                uint32_t seed)
{
    struct buffer text = {0};
    enum case_kind generated = strcmp(kind, "edge") == 0 ? KIND_EDGE : KIND_RANDOM;
    thinice_status status = strcmp(kind, "traps") == 0
                                ? write_traps(&text, puzzle)
                                : write_generated(&text, puzzle, generated, seed);
    if (status == THINICE_OK) {
        reply_buffer(bridge, "text", &text);
        status = reply_send(bridge);
    }
    buffer_release(&text);
    return status;
}

/* What `diagnose` wants: the first cases that fit the judge, and what was said of each. */
struct pasted_answers {
    thinice_board boards[EVIDENCE_CASES]; /* so small that they hold no memory */
    int truths[EVIDENCE_CASES];
    int answers[EVIDENCE_CASES];
    size_t count;
    const char *unread; /* the rest of the output */
};

/* The first word of the next line that is not blank, since a route may follow it. */
static int take_answer(struct pasted_answers *evidence, thinice_puzzle puzzle)
{
    const char *word = evidence->unread + strspn(evidence->unread, " \t\r\n");
    evidence->unread = word + strcspn(word, "\r\n");
    return *word ? answer_parse(puzzle, word, strcspn(word, " \t\r\n")) : ANSWER_MISSING;
}

static thinice_status gather(struct pasted_answers *evidence, struct bridge *bridge)
{
    const thinice_board *board = bridge->board;
    int answer = take_answer(evidence, board->puzzle);
    if (evidence->count == EVIDENCE_CASES || !board_fits_judge(board)) {
        return THINICE_OK;
    }
    thinice_status status = thinice_solve(bridge->solver, board);
    if (status != THINICE_SOLVED && status != THINICE_IMPOSSIBLE) {
        return status < 0 ? status : THINICE_OK;
    }
    size_t at = evidence->count++;
    evidence->answers[at] = answer;
    if (board->puzzle == THINICE_BONE) {
        evidence->truths[at] = status == THINICE_SOLVED ? ANSWER_YES : ANSWER_NO;
    } else {
        evidence->truths[at] = (int)thinice_result_moves(bridge->solver);
    }
    board_init(&evidence->boards[at]);
    return thinice_board_copy(&evidence->boards[at], board);
}

static void reply_diagnosis(struct bridge *bridge, const struct pasted_answers *evidence)
{
    struct diagnosis found =
        diagnose(evidence->boards, evidence->truths, evidence->answers, evidence->count);
    if (found.mistake == MISTAKE_NONE) {
        return;
    }
    const struct mistake_entry *entry = mistake_entry(found.mistake);
    reply_text(bridge, "mistake", entry->id);
    reply_text(bridge, "behaviour", entry->behaviour);
    reply_text(bridge, "advice", entry->hint);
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

/* Judges every case, and adds the first that is answered wrongly to the reply. */
static thinice_status judge_cases(struct bridge *bridge, thinice_reader *reader,
                                  struct checker *checker, struct pasted_answers *evidence)
{
    const struct check_report *report = checker_report(checker);
    thinice_status status;
    while ((status = thinice_reader_next(reader, bridge->board)) == THINICE_OK) {
        bool right_so_far = report->fault == CHECK_NO_FAULT;
        status = checker_judge(checker, bridge->board);
        if (status == THINICE_OK && evidence) {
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

thinice_status bridge_check(struct bridge *bridge, const char *input, size_t input_size,
                            const char *output, double max_throws)
{
    set_limits(bridge, max_throws, -1);
    uint64_t throws = limit_from_page(max_throws);
    thinice_reader *reader = reader_for(input, input_size);
    struct checker *checker = checker_new_for_text(bridge->solver, throws, output, strlen(output));
    struct pasted_answers evidence = {.unread = output};
    bool judges_rules = throws == JUDGE_CURLING_MAX_THROWS; /* the models know no others */

    thinice_status status = THINICE_ERROR_MEMORY;
    if (reader && checker) {
        status = judge_cases(bridge, reader, checker, judges_rules ? &evidence : NULL);
    }
    if (status == THINICE_OK) {
        const struct check_report *report = checker_report(checker);
        reply_report(bridge, report);
        if (report->fault != CHECK_NO_FAULT && evidence.count > 0) {
            reply_diagnosis(bridge, &evidence);
        }
        status = reply_send(bridge);
    }
    buffer_clear(&bridge->reply);
    checker_free(checker);
    thinice_reader_free(reader);
    return status;
}
