/* A shape once it has been read: a tree of items, stored in the order of the text. */
#ifndef THINICE_PROBLEM_SHAPE_ITEMS_H
#define THINICE_PROBLEM_SHAPE_ITEMS_H

#include "problem/shape/shape.h"

/* Consecutive entries in one of the shape's arrays. */
struct choice_stretch {
    int first, count;
};

/* One step of an expression in postfix order. The kind is '0' for a number, 'x' for a name, whose
 * index is then the value, or an operator. */
struct term {
    char kind;
    int64_t value;
};

/* Each bound is a stretch of terms. A lone expression is both bounds. Reals are held as whole
 * numbers of their last decimal place. */
struct shape_range {
    struct choice_stretch low, high;
    int decimals;
};

enum item_kind {
    ITEM_REPEAT, /* holds lines and blocks */
    ITEM_EITHER, /* holds branches */
    ITEM_BRANCH, /* holds lines and blocks */
    ITEM_LINE,   /* holds items of the kinds below */
    ITEM_TEXT,
    ITEM_NUMBER,
    ITEM_LIST,
    ITEM_PERMUTATION,
    ITEM_WORD,
    ITEM_PICK,
    ITEM_GRID,
    ITEM_EDGES
};

enum item_trait {
    TRAIT_SORTED = 1,
    TRAIT_DISTINCT = 2,
    TRAIT_SPACED = 4,    /* a grid has blanks between its cells */
    TRAIT_CONNECTED = 8, /* the edges include a spanning tree */
    TRAIT_TREE = 16,     /* they include nothing else */
    TRAIT_ACYCLIC = 32   /* they are directed, and close no cycle */
};

enum { MOST_ONCE = 100 };

struct item {
    enum item_kind kind;
    unsigned traits;
    int line, column;
    int end; /* the index after the last item that this one holds */

    int name; /* the index of the name that a number defines, or -1 */
    struct shape_range ranges[2];
    struct choice_stretch symbols; /* a text, the texts to pick from, or the characters to use */
    int once_count;                /* the last so many symbols stand in a grid exactly once each */
};

struct shape {
    struct buffer text;
    struct buffer items, terms;
    struct buffer symbols; /* for each, its stretch of the text */
    uint64_t counting;     /* a bit for each name that some count depends on */
};

static inline struct item *shape_item(const struct shape *shape, int index)
{
    return (struct item *)(void *)shape->items.bytes + index;
}

static inline int shape_item_count(const struct shape *shape)
{
    return (int)(shape->items.size / sizeof(struct item));
}

#endif
