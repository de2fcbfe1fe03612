/* Each puzzle's side of generate_board. */
#ifndef THINICE_GENERATE_CASES_MAKERS_H
#define THINICE_GENERATE_CASES_MAKERS_H

#include "generate/cases/generate.h"

struct order {
    enum family family;
    struct board_size size;
    bool solvable;
    int attempt; /* from 0; later attempts may give up variety to meet the wish */
};

/* Each makes one complete board, and says in `fits` whether it is all that was ordered. */
thinice_status make_bone_board(struct generator *generator, const struct order *order,
                               thinice_board *board, bool *fits);
thinice_status make_curling_board(struct generator *generator, const struct order *order,
                                  thinice_board *board, bool *fits);

#endif
