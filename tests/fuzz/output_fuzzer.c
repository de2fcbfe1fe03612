/* libFuzzer's entry point for a program's output. Besides not crashing: the checker must find the
 * same fault however the bytes are cut, and must agree with `test` on which answers are right. */
#include "puzzles/output/answer.h"
#include "puzzles/output/check.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

enum { CASES = 2, MAX_THROWS = 10 };

static const struct sample {
    thinice_puzzle puzzle;
    const char *cases[CASES];
    int truths[CASES];
} SAMPLES[] = {{THINICE_BONE, {"2 2 3\nSD\n..\n", "2 2 2\nSD\n..\n"}, {ANSWER_YES, ANSWER_NO}},
               {THINICE_CURLING, {"4 1\n2 0 1 3\n", "3 1\n2 1 3\n"}, {2, -1}}};

static void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

static size_t read_one_byte(void *context, char *bytes, size_t size)
{
    return read_from_memory(context, bytes, size > 0);
}

static void read_case(const struct sample *sample, int index, thinice_board *board)
{
    thinice_reader *reader = thinice_reader_new(sample->puzzle, 0);
    require(reader != NULL);
    thinice_reader_feed(reader, sample->cases[index], strlen(sample->cases[index]));
    thinice_reader_finish(reader);
    require(thinice_reader_next(reader, board) == THINICE_OK);
    thinice_reader_free(reader);
}

/* The report's buffers are gone by the time it is returned. */
static struct check_report check(const struct sample *sample, byte_source *read,
                                 struct memory_source output)
{
    thinice_solver *solver = thinice_solver_new();
    thinice_board *board = thinice_board_new();
    struct checker *checker =
        solver && board ? checker_new(solver, MAX_THROWS, read, &output) : NULL;
    require(checker != NULL);
    for (int index = 0; index < CASES; index++) {
        read_case(sample, index, board);
        require(checker_judge(checker, board) == THINICE_OK);
    }
    require(checker_finish(checker) == THINICE_OK);
    struct check_report report = *checker_report(checker);
    require(!strchr(buffer_text(&report.why), '\033') &&
            (report.why.size > 0) == (report.fault != CHECK_NO_FAULT));
    checker_free(checker);
    thinice_board_free(board);
    thinice_solver_free(solver);
    return report;
}

static bool is_right(const struct sample *sample, struct memory_source output,
                     enum output_rules rules)
{
    int answers[CASES];
    size_t lines = 0;
    require(read_answers(sample->puzzle, output.bytes, output.size, rules, answers, CASES, &lines));
    return lines == CASES && memcmp(answers, sample->truths, sizeof answers) == 0;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const struct memory_source output = {(const char *)bytes, size};
    for (const struct sample *sample = SAMPLES; sample < SAMPLES + COUNT_OF(SAMPLES); sample++) {
        struct check_report whole = check(sample, read_from_memory, output);
        struct check_report cut = check(sample, read_one_byte, output);
        require(whole.fault == cut.fault && whole.line == cut.line && whole.right == cut.right);
        bool passes = whole.fault == CHECK_NO_FAULT;
        require(whole.fault == CHECK_BAD_ROUTE ||
                is_right(sample, output, ROUTES_ALLOWED) == passes);
        require(!is_right(sample, output, JUDGES_RULES) || (passes && whole.routes == 0));
    }
    return 0;
}
