/* A self-avoiding path that wriggles toward a given length. It grows, shrinks and bends by small
 * changes, each of which is kept or undone by the annealing rule. */
#ifndef THINICE_GENERATE_LEVELS_PATH_H
#define THINICE_GENERATE_LEVELS_PATH_H

#include "generate/levels/context.h"

/* Cells are numbered row by row on the board with a border round it, so that 0 is no cell. */
struct path_cell {
    int link[2]; /* its neighbours on the path, toward each end; 0 past the end */
    int slot;    /* its index among the members, or PATH_FREE or PATH_BORDER */
};

enum { PATH_FREE = -1, PATH_BORDER = -2 };

struct path {
    struct path_cell *cells;
    int *members; /* the path's cells, in no order */
    int stride, cell_count;
    int end[2];
    int size;            /* in cells */
    int adjacent_pairs;  /* of its cells */
    int reversal_credit; /* how many cells may be relinked before small changes get their turn */
};

/* What a change loses, in halvings of its chance. */
struct path_weights {
    int contact; /* for each contact that it adds */
    int length;  /* for each step that it takes the path away from the length requested */
};

/* A path to begin from. False if the context has closed; it must be released either way. */
bool path_init(struct path *path, struct level_context *context);
void path_release(struct path *path);

/* Both have been set up by the same context. */
void path_copy(struct path *target, const struct path *source);

/* Tries this many changes. False if the context has closed. */
bool path_wriggle(struct path *path, struct level_context *context, struct path_weights weights,
                  int changes);

/* Wriggles until the path has the length requested. False if it stalls first. */
bool path_settle(struct path *path, struct level_context *context, int contact_weight);

/* Pairs of cells that touch without being consecutive. Each is a shortcut, and a path with none
 * is the only route through its own cells. */
static inline int path_contacts(const struct path *path)
{
    return path->adjacent_pairs - (path->size - 1);
}

static inline struct place path_place(const struct path *path, int cell)
{
    return (struct place){cell / path->stride - 1, cell % path->stride - 1};
}

static inline bool path_holds(const struct path *path, int row, int column)
{
    return path->cells[(row + 1) * path->stride + column + 1].slot >= 0;
}

#endif
