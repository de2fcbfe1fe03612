/* What all of a program's failures share. A pattern of boards is claimed only after a test that
 * could have refuted it: the failing boards are changed to lack it, or many that lack it are run.
 */
#include "board/direction.h"
#include "core/bits.h"
#include "generate/cases/measures.h"
#include "messages/messages.h"
#include "puzzles/experiments/experiments.h"
#include "puzzles/experiments/survey.h"

#include <string.h>

/* A direction of errors, a shape or a border takes LEAST_FAILING failing boards, and one direction
 * of play takes the survey's ENOUGH_FAILING. For non-square-only, LEAST_SQUARES other squares must
 * pass too, and for large-only, LEAST_SMALL smaller boards. */
enum { LEAST_FAILING = 8, LEAST_TRIED = 200, LEAST_SQUARES = 40, LEAST_SMALL = 300, LONE_RUNS = 4 };

static struct buffer *text_of(const struct survey *survey, const char *id)
{
    return explanation_add_pattern(survey->lab->explanation, id);
}

/* ---- Answers --------------------------------------------------------------------------------- */

/* Whether some probes, with routes and without, get one output when each is run alone. */
static bool prints_the_same_alone(struct lab *lab, struct buffer *output)
{
    const struct run *run = &lab->judge->latest.run;
    bool same = true;
    int runs = 0;
    for (size_t index = 0; index < PLAN_PROBES && same && runs < LONE_RUNS; index++) {
        if ((lab->probes.expected[index] > 0) == runs % 2) {
            same = lab_try_briefly(lab, batch_slice(lab->probes, index, 1)) <= RUN_MALFORMED &&
                   lab->judge->latest.comparison.answers > 0;
            if (runs++ == 0) {
                buffer_add(output, run->output.bytes, run->output.size);
            }
            same = same && strcmp(buffer_text(output), buffer_text(&run->output)) == 0;
        }
    }
    return same;
}

static bool find_constant_answer(struct lab *lab)
{
    size_t answered = 0, agreeing = 0;
    for (size_t index = 0; index < PLAN_PROBES; index++) {
        answered += lab->answers[index] != ANSWER_MISSING;
        agreeing += lab->answers[index] != ANSWER_MISSING && lab->answers[index] == lab->answers[0];
    }
    if (lab->judge->failure.end > RUN_MALFORMED || agreeing < answered) {
        return false;
    }
    struct buffer output = {0};
    struct explanation *explanation = lab->explanation;
    if (prints_the_same_alone(lab, &output)) {
        if (lab->answered) {
            buffer_printf(
                explanation_add_pattern(explanation, "constant-answer"),
                tr("It prints the same for all %zu boards tried, with a route or without."),
                answered);
        } else if (lab_try_briefly(lab, batch_slice(lab->probes, 0, PLAN_FILE_CASES)) ==
                       RUN_MALFORMED &&
                   strcmp(buffer_text(&output), buffer_text(&lab->judge->latest.run.output)) == 0 &&
                   lab->judge->latest.comparison.answers > 1) {
            buffer_add_text(explanation_add_pattern(explanation, "constant-answer"),
                            tr("It prints the same whatever its input."));
        }
    }
    explanation->cause.failed |= output.failed;
    buffer_release(&output);
    return explanation->pattern_count > 0;
}

static void find_direction_of_errors(const struct survey *survey)
{
    size_t few = survey->too_few_routes, many = survey->too_many_routes;
    bool bone = survey->lab->problem->puzzle == THINICE_BONE;
    if (survey->breaks || survey->tried < LEAST_TRIED) {
        return;
    }
    if (few >= LEAST_FAILING && many == 0) {
        buffer_printf(text_of(survey, "misses-routes"),
                      bone ? tr("All %zu wrong answers, in %zu cases, are NO where there is a "
                                "route: the search gives up too soon.")
                           : tr("All %zu wrong answers, in %zu cases, are -1 or too many throws: "
                                "the search overlooks routes."),
                      few, survey->tried);
    } else if (many >= LEAST_FAILING && few == 0) {
        buffer_printf(
            text_of(survey, "invents-routes"),
            bone ? tr("All %zu wrong answers, in %zu cases, are YES where there is no route.")
                 : tr("All %zu wrong answers, in %zu cases, are too few throws, or a number where "
                      "the answer is -1."),
            many, survey->tried);
    }
}

/* ---- Directions ------------------------------------------------------------------------------ */

static size_t count_needing(const struct survey *survey, int direction)
{
    char order[] = DIRECTION_LETTERS;
    order[direction] = order[direction ^ 1];
    struct model model = model_pruned(survey->lab->problem, 0);
    model.order = order;
    size_t needing = 0;
    for (size_t index = 0; index < survey->failing.count; index++) {
        int answer = model_answer(&model, &survey->failing.boards[index], LAB_NODE_CAP / 10);
        needing += answer != survey->failing.expected[index];
    }
    return needing;
}

/* A long route needs every direction. So one is named only if all the failing boards need it, and
 * no other is needed nearly as often. */
static bool find_one_direction(const struct survey *survey)
{
    static const char *const NAMES[DIRECTIONS] = {TR_LATER("up"), TR_LATER("down"),
                                                  TR_LATER("left"), TR_LATER("right")};
    size_t count = survey->failing.count;
    int always = DIRECTIONS, often = 0;
    for (int direction = 0; direction < DIRECTIONS && count >= ENOUGH_FAILING; direction++) {
        size_t needing = count_needing(survey, direction);
        always = needing == count ? direction : always;
        often += 10 * needing > 9 * count;
    }
    if (always == DIRECTIONS || often > 1) {
        return false;
    }
    buffer_printf(
        text_of(survey, "one-direction"),
        tr("On each of the %zu failing boards examined, no right route does without a move %s."),
        count, tr(NAMES[always]));
    return true;
}

/* ---- Shapes ---------------------------------------------------------------------------------- */

/* Adds rows and columns that change no answer. They are walls in bone, and in curling they are ice,
 * off which a stone slides. */
static thinice_board padded(const thinice_board *board, const int lines[DIRECTIONS])
{
    thinice_board larger =
        uniform_board(board->puzzle, board->rows + lines[UP] + lines[DOWN],
                      board->columns + lines[LEFT] + lines[RIGHT],
                      board->puzzle == THINICE_BONE ? THINICE_WALL : THINICE_FLOOR);
    larger.steps = board->steps;
    for (int row = 0; row < board->rows; row++) {
        for (int column = 0; column < board->columns; column++) {
            thinice_board_set_cell(&larger, row + lines[UP], column + lines[LEFT],
                                   thinice_board_cell(board, row, column));
        }
    }
    return larger;
}

/* The failing boards with one more line on this side; or, for DIRECTIONS, made square. */
static void pad_failing(const struct survey *survey, int side, struct board_file *file)
{
    const struct problem *problem = survey->lab->problem;
    file->count = 0;
    for (size_t index = 0; index < survey->failing.count; index++) {
        const thinice_board *board = &survey->failing.boards[index];
        int lines[DIRECTIONS] = {0};
        if (side < DIRECTIONS) {
            lines[side] = 1;
        } else {
            lines[board->rows < board->columns ? DOWN : RIGHT] = abs(board->rows - board->columns);
        }
        if (board->rows + lines[UP] + lines[DOWN] <= problem->max_rows &&
            board->columns + lines[LEFT] + lines[RIGHT] <= problem->max_columns) {
            thinice_board larger = padded(board, lines);
            board_file_add(file, &larger, survey->failing.expected[index]);
        }
    }
}

static bool padding_cures(struct survey *survey, int side, struct board_file *file)
{
    pad_failing(survey, side, file);
    return file->count >= LEAST_FAILING && survey_has_time(survey) &&
           survey_count_failing(survey, file) == 0;
}

static bool is_square(const thinice_board *board, int unused)
{
    (void)unused;
    return board->rows == board->columns;
}

static bool find_non_square(struct survey *survey)
{
    for (size_t index = 0; index < survey->failing.count; index++) {
        if (is_square(&survey->failing.boards[index], 0)) {
            return false;
        }
    }
    struct board_file file;
    size_t squares =
        padding_cures(survey, DIRECTIONS, &file) ? survey_count_passing(survey, is_square, 0) : 0;
    if (squares >= LEAST_SQUARES) {
        buffer_printf(text_of(survey, "non-square-only"),
                      tr("It is right on all %zu square boards tried, and fails only where rows "
                         "and columns differ in number."),
                      squares + file.count);
    }
    return squares >= LEAST_SQUARES;
}

/* Padding one side must cure the failures. Padding the opposite side changes the size just as
 * much, so it serves as the control, and must not cure them. */
static bool find_border(struct survey *survey)
{
    static const char *const NAMES[DIRECTIONS] = {
        TR_LATER("the top row"), TR_LATER("the bottom row"), TR_LATER("the leftmost column"),
        TR_LATER("the rightmost column")};
    struct board_file file;
    for (int side = 0; side < DIRECTIONS; side++) {
        if (!padding_cures(survey, side, &file)) {
            continue;
        }
        pad_failing(survey, side ^ 1, &file);
        if (2 * survey_count_failing(survey, &file) <= file.count) {
            return false;
        }
        buffer_printf(text_of(survey, "border-only"),
                      tr("It fails only where play reaches %s: each of %zu failing boards passes "
                         "once an unused line is added on that side."),
                      tr(NAMES[side]), file.count);
        return true;
    }
    return false;
}

static bool has_sides_below(const thinice_board *board, int side)
{
    return board->rows < side && board->columns < side;
}

static bool find_large(struct survey *survey)
{
    const struct problem *problem = survey->lab->problem;
    int side = BOARD_MAX_SIDE;
    for (size_t index = 0; index < survey->failing.count; index++) {
        side = min_int(side, max_int(survey->failing.boards[index].rows,
                                     survey->failing.boards[index].columns));
    }
    /* A side is large if it is the judge's largest in bone, or over half of that in curling. */
    int large =
        problem->puzzle == THINICE_BONE ? JUDGE_BONE_MAX_SIDE : JUDGE_CURLING_MAX_SIDE / 2 + 1;
    size_t passed = side >= large ? survey_count_passing(survey, has_sides_below, side) : 0;
    if (passed >= LEAST_SMALL) {
        buffer_printf(text_of(survey, "large-only"),
                      tr("It fails only on boards with a side of %d or more, and is right on all "
                         "%zu smaller ones tried."),
                      side, passed);
    }
    return passed >= LEAST_SMALL;
}

/* A named mistake says more than a pattern of boards could, and with two cases at fault there is
 * no one board to speak of. */
static bool boards_may_tell(struct lab *lab)
{
    const struct explanation *explanation = lab->explanation;
    thinice_board board;
    return (explanation->mistake_count == 0 || explanation->mistakes[0].upsets_indices) &&
           lab->judge->failure.cases.count == 1 && lab_failing_board(lab, &board);
}

void find_patterns(struct lab *lab)
{
    if (lab->judge->status != THINICE_OK || find_constant_answer(lab)) {
        return;
    }
    if (lab->judge->failure.end != RUN_WRONG_ANSWER && !boards_may_tell(lab)) {
        return;
    }
    struct survey survey;
    survey_begin(&survey, lab);
    find_direction_of_errors(&survey);
    if (boards_may_tell(lab) && !find_one_direction(&survey) && !find_non_square(&survey) &&
        !find_large(&survey)) {
        find_border(&survey);
    }
}
