/* The places in a program where a switch can choose, as it runs, between the text and its
 * mutations. */
#ifndef THINICE_REPAIR_MUTATIONS_SITES_H
#define THINICE_REPAIR_MUTATIONS_SITES_H

#include "source/syntax/tree.h"

enum site_kind {
    SITE_NONE,
    SITE_STATEMENT,
    SITE_CONDITION, /* only its truth counts */
    SITE_EFFECT,    /* its value does not count, as in a loop's i++ */
    SITE_VALUE
};

enum site_kind site_kind(const struct tree *tree, const struct node *node);

/* The nearest site at or above the node; NULL if a change there needs a compilation of its own. */
const struct node *site_of(const struct tree *tree, const struct node *node);

/* The smallest node at or below this one that holds the token. */
const struct node *node_at(const struct node *node, const struct token *token);

/* An `and` or an `or`, in any language's spelling. Accepts NULL. */
bool is_logical(const struct node *node);

/* Whether the compiler must know the value of this name, as for the size of an array. */
bool is_needed_to_compile(const struct tree *tree, const struct symbol *symbol);

#endif
