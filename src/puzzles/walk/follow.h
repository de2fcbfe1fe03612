/* Compares a program's search with the rules of the puzzle. */
#ifndef THINICE_PUZZLES_WALK_FOLLOW_H
#define THINICE_PUZZLES_WALK_FOLLOW_H

#include "board/problem.h"
#include "tester/trace/story.h"

/* Tells why the search missed a true route, or what is wrong with the one that it took. */
void follow_search(const struct problem *problem, struct story *story);

#endif
