/* A rating's life, and what can be read from it. */
#include "rate/rating.h"

#include <stdlib.h>

enum { USUAL_EFFORT = 100, MOST_EFFORT = 100000000 };

thinice_rating *thinice_rating_new(void)
{
    thinice_rating *rating = calloc(1, sizeof *rating);
    if (rating) {
        rating->effort = USUAL_EFFORT;
    }
    return rating;
}

void thinice_rating_free(thinice_rating *rating)
{
    if (rating) {
        buffer_release(&rating->solutions);
        buffer_release(&rating->pieces);
        buffer_release(&rating->text);
        buffer_release(&rating->json);
        free(rating);
    }
}

thinice_status thinice_rating_set(thinice_rating *rating, thinice_rating_option option,
                                  uint64_t value)
{
    if (option != THINICE_RATING_EFFORT || value == 0) {
        return THINICE_ERROR_ARGUMENT;
    }
    rating->effort = value < MOST_EFFORT ? value : MOST_EFFORT;
    return THINICE_OK;
}

thinice_certainty thinice_rating_figure(const thinice_rating *rating, thinice_figure figure,
                                        double *value)
{
    if ((unsigned)figure >= FIGURE_COUNT) {
        *value = 0;
        return THINICE_FIGURE_UNKNOWN;
    }
    *value = magnitude_value(rating->figures[figure].value);
    return rating->figures[figure].certainty;
}

thinice_piece thinice_rating_piece(const thinice_rating *rating, int row, int column)
{
    if (rating->pieces.size == 0 || row < 0 || row >= rating->rows || column < 0 ||
        column >= rating->columns) {
        return THINICE_PIECE_NONE;
    }
    return (thinice_piece)rating->pieces.bytes[row * rating->columns + column];
}

const char *thinice_rating_solutions(const thinice_rating *rating)
{
    return rating->solutions.size > 0 ? rating->solutions.bytes : NULL;
}

const char *thinice_rating_text(const thinice_rating *rating)
{
    return buffer_text(&rating->text);
}

const char *thinice_rating_json(const thinice_rating *rating)
{
    return buffer_text(&rating->json);
}
