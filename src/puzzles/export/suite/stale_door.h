/* A mistake that no test is built for, and that only some seeds' tests happen to catch. */
#ifndef THINICE_PUZZLES_EXPORT_SUITE_STALE_DOOR_H
#define THINICE_PUZZLES_EXPORT_SUITE_STALE_DOOR_H

#include "puzzles/export/suite/suite.h"

/* Whether a suite for bone fails a program that keeps its array from case to case and looks for the
 * door before it checks the bounds, so that a D left just below the board counts as the door. */
bool catches_stale_door(const struct suite *suite, const struct problem *problem);

#endif
