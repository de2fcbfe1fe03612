/* The inside of a solver handle. */
#ifndef THINICE_SOLVER_SOLVER_H
#define THINICE_SOLVER_SOLVER_H

#include "bone/small/small.h"
#include "curling/small/small.h"
#include "engine/search.h"

struct thinice_solver {
    struct search search;
    bool avx2;             /* whether the processor has it */
    bool portable;         /* as THINICE_OPTION_PORTABLE */
    int text_width;        /* as THINICE_OPTION_TEXT_WIDTH */
    struct buffer picture; /* the latest of thinice_draw_* */
    small_bones_solver *solve_small_bones;
    small_bone_solver *solve_small_bone;
    small_curling_solver *solve_small_curling;
    int small_nodes; /* what a small kernel may search before the general engines take over */
    bool is_clean;   /* only bare answers are wanted, and the search holds nothing else */
    thinice_progress_callback *callback;
    void *callback_context;
};

#endif
