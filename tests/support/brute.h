/* Brute force straight from the rules. It shares no code with the solvers and prunes nothing. */
#ifndef THINICE_TESTS_BRUTE_H
#define THINICE_TESTS_BRUTE_H

#include "thinice.h"

enum { BRUTE_MAX_SIDE = 70, BRUTE_MAX_LENGTH = 255 };

/* bone: stores how many routes there are of each length, whatever the board's T. */
void brute_bone_routes(const thinice_board *board, uint64_t routes[BRUTE_MAX_LENGTH + 1]);

/* curling: the fewest throws, or -1 if no route has at most `max_throws`. The number of routes
 * that short goes to `routes`, unless it is NULL. */
int brute_curling(const thinice_board *board, int max_throws, uint64_t *routes);

#endif
