/* The four directions. Seeds depend on their order. */
#ifndef THINICE_BOARD_DIRECTION_H
#define THINICE_BOARD_DIRECTION_H

#include "board/board.h"

/* A direction's opposite is direction ^ 1, and the two at right angles are ^ 2 and ^ 3. */
enum { UP, DOWN, LEFT, RIGHT, DIRECTIONS };

#define DIRECTION_LETTERS "UDLR"

static inline struct place direction_step(int direction)
{
    static const struct place STEPS[DIRECTIONS] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    return STEPS[direction];
}

/* DIRECTIONS for any letter but U, D, L and R. */
static inline int direction_of_letter(char letter)
{
    int direction = 0;
    while (direction < DIRECTIONS && DIRECTION_LETTERS[direction] != letter) {
        direction++;
    }
    return direction;
}

/* The next place that way, which may be off the board. */
static inline struct place place_toward(struct place place, int direction)
{
    struct place step = direction_step(direction);
    return (struct place){place.row + step.row, place.column + step.column};
}

#endif
