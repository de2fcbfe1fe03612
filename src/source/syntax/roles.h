/* The parts that nearly every solution has, found by what they do and never by what they are
 * called. These only guide the choice of edits, so a wrong guess costs time and nothing more. */
#ifndef THINICE_SOURCE_SYNTAX_ROLES_H
#define THINICE_SOURCE_SYNTAX_ROLES_H

#include "source/syntax/tree.h"

enum { HEADER_NUMBERS = 3 };

/* Each may be NULL. */
struct roles {
    const struct node *case_loop;               /* goes round once for each case */
    const struct node *search;                  /* the function that looks for a route */
    const struct token *header[HEADER_NUMBERS]; /* the names that a case's first line goes into */
};

struct roles find_roles(const struct tree *tree);

/* Whether the node holds a call that reads, or that prints; the program's own functions count. */
bool reads_input(const struct tree *tree, const struct node *node);

/* Whether this is a statement that itself prints. */
bool is_output_statement(const struct node *node);

/* The first call of the function within the node, or NULL. */
const struct node *find_call(const struct tree *tree, const struct node *node,
                             const struct node *function);

/* Whether this is a function or a macro whose name occurs nowhere else, as in a contestant's stock
 * of helpers. */
bool is_unused(const struct tree *tree, const struct node *node);

bool is_recursive(const struct tree *tree, const struct node *function);

/* Whether this is a whole element of a table with two indices. */
bool is_cell(const struct node *node);

/* Whether the array holds the board: it is filled from the input, or compared with one of the
 * problem's letters for cells, which may be NULL. */
bool is_grid(const struct tree *tree, const struct symbol *array, const char *cells);

#endif
