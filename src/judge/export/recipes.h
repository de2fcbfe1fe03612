/* Each of these fills an empty draft with the cases of one test. */
#ifndef THINICE_JUDGE_EXPORT_RECIPES_H
#define THINICE_JUDGE_EXPORT_RECIPES_H

#include "judge/export/test_builder.h"

/* Cases on which the mistake fails, however it is written. */
void draft_for_mistake(struct draft *draft, enum mistake mistake);

void draft_sample(struct draft *draft);
void draft_limits(struct draft *draft);
void draft_every_size(struct draft *draft);
void draft_edges(struct draft *draft);
void draft_long_routes(struct draft *draft);
void draft_random(struct draft *draft);
void draft_false_shortcuts(struct draft *draft); /* curling */

void draft_too_few_cells(struct draft *draft); /* bone */
void draft_hard(struct draft *draft);
void draft_a_few(struct draft *draft);

#endif
