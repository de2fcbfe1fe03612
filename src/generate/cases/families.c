#include "core/compiler.h"
#include "generate/cases/makers.h"

enum { DEEP_POSITIONS = 50000 };

const enum family *edge_families(thinice_puzzle puzzle, int *count)
{
    static const enum family BONE[] = {FAMILY_LONGEST,  FAMILY_EXTREME_STEPS, FAMILY_FULLEST,
                                       FAMILY_CORNERS,  FAMILY_NEAR_SHORTEST, FAMILY_NEAR_LONGEST,
                                       FAMILY_EMPTIEST, FAMILY_NEIGHBOURS,    FAMILY_BARRIER,
                                       FAMILY_CORRIDOR};
    static const enum family CURLING[] = {FAMILY_AT_LIMIT, FAMILY_OVER_LIMIT, FAMILY_UNDER_LIMIT,
                                          FAMILY_LONGEST,  FAMILY_FULLEST,    FAMILY_CORNERS,
                                          FAMILY_EMPTIEST, FAMILY_NEIGHBOURS, FAMILY_BARRIER};
    *count = (int)(puzzle == THINICE_BONE ? COUNT_OF(BONE) : COUNT_OF(CURLING));
    return puzzle == THINICE_BONE ? BONE : CURLING;
}

void generator_init(struct generator *generator, const struct problem *problem, uint64_t seed)
{
    *generator = (struct generator){.problem = *problem, .random = {random_mix(seed)}};
    if (problem->max_throws > JUDGE_CURLING_MAX_THROWS) {
        generator->most_positions = DEEP_POSITIONS;
    }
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
        status = thinice_board_reset(board, generator->problem.puzzle, size.rows, size.columns);
        if (status == THINICE_OK) {
            status = generator->problem.puzzle == THINICE_BONE
                         ? make_bone_board(generator, &order, board, &fits)
                         : make_curling_board(generator, &order, board, &fits);
        }
    }
    return status;
}
