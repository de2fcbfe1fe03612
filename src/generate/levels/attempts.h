/* Each makes one attempt, of bounded length, at a board that meets the context's request. */
#ifndef THINICE_GENERATE_LEVELS_ATTEMPTS_H
#define THINICE_GENERATE_LEVELS_ATTEMPTS_H

#include "generate/levels/context.h"

bool attempt_bone_level(struct level_context *context, thinice_board *board);
bool attempt_curling_level(struct level_context *context, thinice_board *board);

#endif
