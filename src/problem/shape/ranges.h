/* The bounds and counts of a shape: reading them, and working them out. */
#ifndef THINICE_PROBLEM_SHAPE_RANGES_H
#define THINICE_PROBLEM_SHAPE_RANGES_H

#include "problem/shape/scanner.h"

/* Reads LOW..HIGH or a lone expression. A count has no decimals, and marks the names that it uses
 * as `counting`. */
bool read_shape_range(struct shape_scanner *scanner, bool is_count, struct shape_range *range);

/* The value of each name, and a bit for each that has one. */
struct name_values {
    int64_t values[SHAPE_MOST_NAMES];
    uint64_t known;
};

/* False if a name has no value yet, or the arithmetic divides by 0 or leaves 64 bits. */
bool evaluate_bound(const struct shape *shape, struct choice_stretch bound,
                    const struct name_values *names, int64_t *value);

#endif
