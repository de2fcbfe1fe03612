/* thinice validate: is this file exactly what the judge would give? */
#include "cli/input.h"
#include "cli/report.h"
#include "cli/variant.h"
#include "messages/messages.h"
#include "text/strict.h"
#include "text/write.h"

#include <string.h>

static int print_verdict(const char *name, thinice_puzzle puzzle, uint64_t cases)
{
    struct buffer line = {0};
    write_printable(&line, name, strlen(name));
    buffer_printf(&line, tr(": valid %s input, %llu case%s\n"), puzzle_name(puzzle),
                  (unsigned long long)cases, PLURAL(cases));
    int code = print_buffer(&line);
    buffer_release(&line);
    return code;
}

/* Until a file tells its puzzle, the flags are read as curling's, whose range is the wider. */
static bool read_problem(const struct arguments *arguments, thinice_puzzle puzzle,
                         struct problem *problem)
{
    return flag_problem(arguments, puzzle == THINICE_BONE ? THINICE_BONE : THINICE_CURLING,
                        problem);
}

static int validate(const struct arguments *arguments, const char *path, thinice_puzzle puzzle,
                    struct problem problem)
{
    struct input input;
    int code = input_open(&input, path, puzzle, THINICE_READ_STRICT);
    if (code != EXIT_DONE) {
        return code;
    }
    reader_expect_problem(input.reader, &problem);
    thinice_board board;
    board_init(&board);
    uint64_t cases = 0;
    while (input_next(&input, &board)) {
        cases++;
    }
    board_release(&board);
    puzzle = thinice_reader_puzzle(input.reader);
    code = input_close(&input);
    if (!read_problem(arguments, puzzle, &problem)) {
        return EXIT_BAD_INPUT;
    }
    if (input.status == THINICE_ERROR_INPUT) {
        return EXIT_CHECK_FAILED;
    }
    return code == EXIT_DONE ? print_verdict(input.name, puzzle, cases) : code;
}

static int run(const struct arguments *arguments)
{
    thinice_puzzle puzzle = THINICE_ANY_PUZZLE;
    struct problem problem;
    if (!flag_puzzle(arguments, &puzzle) || !read_problem(arguments, puzzle, &problem)) {
        return EXIT_BAD_INPUT;
    }
    int worst = validate(arguments, arguments->operands[0], puzzle, problem);
    for (int i = 1; i < arguments->operand_count && worst != EXIT_SYSTEM; i++) {
        int code = validate(arguments, arguments->operands[i], puzzle, problem);
        worst = code > worst ? code : worst;
    }
    return worst;
}

const struct command validate_command = {
    .name = "validate",
    .operands = "[FILE...]",
    .summary = TR_LATER("give an input file; learn if it keeps the judge's layout and limits"),
    .description = TR_LATER(
        "Checks that each bone or curling input file is laid out exactly as the judge's are. "
        "Sizes must be within the judge's limits, and numbers must have single spaces between "
        "them and no leading zeros. Every line must end in LF, and the closing zeros must come "
        "last.\n"
        "It gives the line and column of the first fault in each file. The exit code is 1 if any "
        "file has one."),
    .examples = "thinice validate tests/*.in\n"
                "thinice validate --max-size 10x10 large.in",
    .flags = {puzzle_flags, variant_flags},
    .most_operands = -1,
    .run = run};
