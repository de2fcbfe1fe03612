/* What one function does with cells: its arrays, its coordinates, and its steps. */
#ifndef THINICE_REPAIR_MUTATIONS_CELL_USES_H
#define THINICE_REPAIR_MUTATIONS_CELL_USES_H

#include "repair/mutations/offer.h"

enum { MOST_TABLES = 3, MOST_VALUES = 6, LONGEST_VALUE = 32 };

/* A two-dimensional array, and the values that its cells take. */
struct cell_table {
    const struct symbol *symbol;
    struct phrase name;
    int value_count;
    char values[MOST_VALUES][LONGEST_VALUE];
};

struct cell_uses {
    struct mutation_list *list;
    const struct node *function;
    struct cell_table tables[MOST_TABLES];
    struct coordinates pairs[MOST_COORDINATES];
    struct phrase steps[2]; /* what is added to a row and to a column, in either order */
    int table_count, pair_count, step_count;
    bool marks; /* the function changes a cell, or adds to a set */
};

/* Fills `uses`, in which only `list` and `function` are set so far. */
void find_cell_uses(struct cell_uses *uses);

#endif
