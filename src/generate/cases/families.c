#include "core/compiler.h"
#include "generate/cases/makers.h"

static struct board_size smallest_judge_size(thinice_puzzle puzzle)
{
    return puzzle == THINICE_BONE
               ? (struct board_size){JUDGE_BONE_MIN_SIDE, JUDGE_BONE_MIN_SIDE}
               : (struct board_size){JUDGE_CURLING_MIN_HEIGHT, JUDGE_CURLING_MIN_WIDTH};
}

static int longest_judge_side(thinice_puzzle puzzle)
{
    return puzzle == THINICE_BONE ? JUDGE_BONE_MAX_SIDE : JUDGE_CURLING_MAX_SIDE;
}

int judge_size_count(thinice_puzzle puzzle)
{
    struct board_size smallest = smallest_judge_size(puzzle);
    int side = longest_judge_side(puzzle);
    return (side - smallest.rows + 1) * (side - smallest.columns + 1);
}

struct board_size judge_size(thinice_puzzle puzzle, int index)
{
    struct board_size smallest = smallest_judge_size(puzzle);
    int widths = longest_judge_side(puzzle) - smallest.columns + 1;
    return (struct board_size){smallest.rows + index / widths, smallest.columns + index % widths};
}

/* The judge's own limit is 13 past the cells of its largest board. */
long generated_steps_limit(struct board_size size)
{
    enum { JUDGE_CELLS = JUDGE_BONE_MAX_SIDE * JUDGE_BONE_MAX_SIDE };
    long cells = (long)size.rows * size.columns;
    return JUDGE_BONE_MAX_STEPS + (cells > JUDGE_CELLS ? cells - JUDGE_CELLS : 0);
}

const enum family *edge_families(thinice_puzzle puzzle, int *count)
{
    static const enum family BONE[] = {FAMILY_LONGEST,  FAMILY_EXTREME_STEPS, FAMILY_FULLEST,
                                       FAMILY_CORNERS,  FAMILY_NEAR_SHORTEST, FAMILY_NEAR_LONGEST,
                                       FAMILY_EMPTIEST, FAMILY_NEIGHBOURS,    FAMILY_BARRIER,
                                       FAMILY_CORRIDOR};
    static const enum family CURLING[] = {
        FAMILY_TEN_THROWS, FAMILY_ELEVEN_THROWS, FAMILY_NINE_THROWS, FAMILY_LONGEST, FAMILY_FULLEST,
        FAMILY_CORNERS,    FAMILY_EMPTIEST,      FAMILY_NEIGHBOURS,  FAMILY_BARRIER};
    *count = (int)(puzzle == THINICE_BONE ? COUNT_OF(BONE) : COUNT_OF(CURLING));
    return puzzle == THINICE_BONE ? BONE : CURLING;
}

void generator_init(struct generator *generator, thinice_puzzle puzzle, uint64_t seed)
{
    *generator = (struct generator){.puzzle = puzzle, .random = {random_mix(seed)}};
}

void generator_release(struct generator *generator)
{
    thinice_solver_free(generator->solver);
    generator->solver = NULL;
    buffer_release(&generator->scratch);
}

thinice_status generate_board(struct generator *generator, enum family family,
                              struct board_size size, bool solvable, thinice_board *board)
{
    enum { MOST_ATTEMPTS = 100, MOST_HARD_ATTEMPTS = 30 };
    if (size.rows == 1 && size.columns == 1) {
        return THINICE_ERROR_ARGUMENT;
    }
    struct order order = {family, size, solvable, 0};
    thinice_status status = THINICE_OK;
    for (bool fits = false; status == THINICE_OK && !fits && order.attempt < MOST_ATTEMPTS;
         order.attempt++) {
        if (family == FAMILY_HARD && order.attempt == MOST_HARD_ATTEMPTS) {
            order.family = FAMILY_RANDOM; /* the size has no hard board with this answer */
        }
        status = thinice_board_reset(board, generator->puzzle, size.rows, size.columns);
        if (status == THINICE_OK) {
            status = generator->puzzle == THINICE_BONE
                         ? make_bone_board(generator, &order, board, &fits)
                         : make_curling_board(generator, &order, board, &fits);
        }
    }
    return status;
}
