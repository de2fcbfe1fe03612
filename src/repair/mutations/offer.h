/* For the files that think of edits, each of one family. */
#ifndef THINICE_REPAIR_MUTATIONS_OFFER_H
#define THINICE_REPAIR_MUTATIONS_OFFER_H

#include "repair/mutations/mutations.h"
#include "repair/mutations/sites.h"

enum { MOST_EDITS = 30000 };

/* Each looks at one node, and is called for every node. */
void offer_operator_edits(struct edit_list *list, const struct node *node);
void offer_literal_edits(struct edit_list *list, const struct node *node);
void offer_name_edits(struct edit_list *list, const struct node *node);
void offer_statement_edits(struct edit_list *list, const struct node *node);
void offer_reset_edits(struct edit_list *list, const struct node *node);
void offer_declaration_edits(struct edit_list *list, const struct node *node);

/* Each is called for the body of every function, and for Python's top level. */
void offer_cell_edits(struct edit_list *list, const struct node *body);
void offer_guard_edits(struct edit_list *list, const struct node *body);
void offer_cut_edits(struct edit_list *list, const struct node *body);

/* Called once. */
void offer_parity_cuts(struct edit_list *list);

/* ---- Edits of several patches ---------------------------------------------------------------- */

void patch_phrase(struct edit_list *list, struct edit *edit, const struct node *node,
                  struct phrase phrase, const char *format, ...) PRINTF_LIKE(5, 6);
void patch_node(struct edit_list *list, struct edit *edit, const struct node *node,
                const char *format, ...) PRINTF_LIKE(4, 5);
void patch_beside(struct edit_list *list, struct edit *edit, const struct node *statement,
                  enum patch_kind kind, const char *format, ...) PRINTF_LIKE(5, 6);
void patch_delete(struct edit_list *list, struct edit *edit, const struct node *statement);

/* Unless it is standalone, an edit that no switch can make is dropped. */
void offer(struct edit_list *list, struct edit *edit);

/* ---- Edits of one patch. Each returns the edit, which lasts until the next offer ------------- */

struct edit *offer_node(struct edit_list *list, int cost, const struct node *node,
                        const char *format, ...) PRINTF_LIKE(4, 5);
struct edit *offer_mark(struct edit_list *list, int cost, const struct node *node,
                        const char *text);
struct edit *offer_beside(struct edit_list *list, int cost, const struct node *statement,
                          enum patch_kind kind, const char *format, ...) PRINTF_LIKE(5, 6);
void offer_swap(struct edit_list *list, int cost, const struct node *a, const struct node *b);

/* ---- Writing code ---------------------------------------------------------------------------- */

struct spelling {
    const char *both, *either, *negation, *truth, *falsehood;
    const char *if_open, *if_close, *end; /* as in "if (", ") " and ";" */
};

const struct spelling *spelling_of(const struct edit_list *list);

/* Adds the tokens on one line, without comments. */
void add_joined(struct buffer *out, struct phrase phrase);

/* The statements that leave the loop or the function from here: `continue`, `break`, and each
 * different `return` of a constant. Returns how many. */
enum { MOST_EXITS = 6, LONGEST_EXIT = 48 };
int list_exits(const struct edit_list *list, const struct node *place,
               char exits[MOST_EXITS][LONGEST_EXIT]);

/* Offers `if (condition) exit` for each of those, and empties the condition. */
void offer_exits_if(struct edit_list *list, int cost, const struct node *anchor,
                    enum patch_kind side, struct buffer *condition);

/* The function that holds the node, or else the whole file. */
const struct node *function_of(const struct tree *tree, const struct node *node);

/* Skips Python's `global` lines. NULL if there is no statement. */
const struct node *first_statement(const struct node *body);

/* The name that counts the search's moves, or NULL. */
const struct token *find_depth(const struct tree *tree, const struct node *search);

bool is_integer(const struct tree *tree, const struct node *node);

/* ---- Coordinates ----------------------------------------------------------------------------- */

struct coordinates {
    struct phrase row, column;
};

enum { MOST_COORDINATES = 8 };

/* The different pairs that a function uses to name a cell. Returns how many. */
int list_coordinates(const struct tree *tree, const struct node *function,
                     struct coordinates found[MOST_COORDINATES]);

bool coordinates_fit(const struct tree *tree, struct coordinates pair, const struct token *place);

#endif
