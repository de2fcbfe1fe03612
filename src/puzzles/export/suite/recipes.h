/* Each of these fills an empty builder with the cases of one test. */
#ifndef THINICE_PUZZLES_EXPORT_SUITE_RECIPES_H
#define THINICE_PUZZLES_EXPORT_SUITE_RECIPES_H

#include "puzzles/export/suite/test_builder.h"

/* Whether it is bone on more cells than the judge's, where the textbook search cannot cope. */
static inline bool outgrows_textbook(const struct problem *problem)
{
    return problem->puzzle == THINICE_BONE &&
           problem->max_rows * problem->max_columns > JUDGE_BONE_MAX_SIDE * JUDGE_BONE_MAX_SIDE;
}

void build_sample(struct test_builder *builder);
void build_limits(struct test_builder *builder);
void build_every_size(struct test_builder *builder);
void build_edges(struct test_builder *builder);
void build_long_routes(struct test_builder *builder);
void build_random(struct test_builder *builder);
void build_false_shortcuts(struct test_builder *builder); /* curling */

void build_open_boards(struct test_builder *builder);   /* bone, past the judge's size */
void build_too_few_cells(struct test_builder *builder); /* bone */
void build_hard(struct test_builder *builder);
void build_a_few(struct test_builder *builder);

#endif
