#include "judge/generate/survey.h"

#include "core/bits.h"

#include <string.h>

thinice_status survey_init(struct survey *survey, const thinice_board *board,
                           struct buffer *scratch)
{
    size_t area = (size_t)grid_area(board);
    buffer_clear(scratch);
    unsigned char *memory = (unsigned char *)buffer_reserve(scratch, 2 * area);
    if (!memory) {
        return THINICE_ERROR_MEMORY;
    }
    *survey = (struct survey){.grid = grid_of(board, memory), .throws = memory + area};
    survey->start = grid_index(&survey->grid, board->start);
    return THINICE_OK;
}

static void note_reached(unsigned char *fewest, int throws)
{
    *fewest = (unsigned char)min_int(*fewest, throws);
}

static void explore(struct survey *survey, int from, int throws)
{
    const int steps[] = {1, -1, survey->grid.stride, -survey->grid.stride};
    unsigned char *cells = survey->grid.cells;
    unsigned char *fewest = survey->throws;
    survey->positions++;
    for (int direction = 0; direction < 4; direction++) {
        int step = steps[direction];
        int at = from + step;
        for (; cells[at] == GRID_FLOOR; at += step) {
            note_reached(&fewest[at], throws);
        }
        note_reached(&fewest[at], throws);
        if (cells[at] == GRID_WALL && at != from + step && throws < survey->depth) {
            cells[at] = GRID_FLOOR;
            explore(survey, at - step, throws + 1);
            cells[at] = GRID_WALL;
        }
    }
}

void survey_run(struct survey *survey, int depth)
{
    memset(survey->throws, SURVEY_OUT_OF_REACH, (size_t)survey->grid.area);
    survey->depth = depth;
    survey->positions = 0;
    explore(survey, survey->start, 1);
}

/* A shallow search stands in for the whole one, at a small part of its cost. */
static uint32_t count_shallow_positions(struct survey *survey)
{
    enum { SHALLOW_DEPTH = 6 };
    survey->depth = SHALLOW_DEPTH;
    survey->positions = 0;
    explore(survey, survey->start, 1);
    return survey->positions;
}

static int draw_near(struct random *random, int centre, int length)
{
    enum { REACH = 10 };
    return random_between(random, max_int(0, centre - REACH), min_int(length - 1, centre + REACH));
}

void survey_thicken(struct survey *survey, thinice_board *board, struct random *random)
{
    enum { MOST_CHANGES = 400 };
    survey_run(survey, 1);
    uint32_t best = count_shallow_positions(survey);
    for (int left = min_int(MOST_CHANGES, 4 * board->rows * board->columns); left > 0; left--) {
        struct place place;
        place.row = draw_near(random, board->start.row, board->rows);
        place.column = draw_near(random, board->start.column, board->columns);
        int cell = grid_index(&survey->grid, place);
        if (cell == survey->start || survey->throws[cell] == SURVEY_OUT_OF_REACH) {
            continue;
        }
        survey->grid.cells[cell] ^= GRID_WALL;
        uint32_t positions = count_shallow_positions(survey);
        if (positions > best) {
            best = positions;
            board_set_wall(board, place.row, place.column, survey->grid.cells[cell] == GRID_WALL);
        } else {
            survey->grid.cells[cell] ^= GRID_WALL;
        }
    }
}
