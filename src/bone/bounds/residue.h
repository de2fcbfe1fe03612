/* Lattice mazes fix a route's length modulo 4 or more, where parity fixes it only modulo 2. */
#ifndef THINICE_BONE_BOUNDS_RESIDUE_H
#define THINICE_BONE_BOUNDS_RESIDUE_H

#include "bone/bounds/blocks.h"

/* An even number that divides the difference between the lengths of any two routes. The maze is
 * the chain of `blocks`. */
long residue_modulus(const struct maze *maze, const struct blocks *blocks, const int *from_start);

#endif
