/* What an expression does where it stands, as both the instrumenter and the slicer need to know. */
#ifndef THINICE_TESTER_TRACE_USES_H
#define THINICE_TESTER_TRACE_USES_H

#include "source/syntax/tree.h"

/* The site of a name that has no node of its own. */
static inline int symbol_site(const struct tree *tree, const struct symbol *symbol)
{
    return tree->node_count + (int)(symbol - tree->symbols);
}

static inline bool is_callee(const struct node *node)
{
    return node->parent->kind == NODE_CALL && node->parent->child == node;
}

/* Accepts NULL. */
static inline bool is_joined(const struct node *node)
{
    return node_is(node, NODE_BINARY, "&& || and or");
}

/* Whether it is made of literals and named constants alone. */
bool is_fixed(const struct tree *tree, const struct node *node);

/* Whether no bound of the declared array is a variable. */
bool is_fixed_size(const struct tree *tree, const struct node *declarator);

/* Whether it is on the left of `=` or `+=`, and not the name of a keyword argument. */
bool is_assigned(const struct node *node);

/* Whether it stands between Python's `for` and `in`. */
bool is_loop_variable(const struct node *node);

/* Whether the place is handed to scanf, cin, memset or the like, to be filled. */
bool is_input_target(const struct node *node);

/* The name of the method that is called on this expression, or NULL. */
const struct token *method_called_on(const struct node *node);

#endif
