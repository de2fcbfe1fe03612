/* What the families of mutation operators share. Each family has a file, which offers its mutations
 * to the list. */
#ifndef THINICE_REPAIR_MUTATIONS_OFFER_H
#define THINICE_REPAIR_MUTATIONS_OFFER_H

#include "repair/mutations/mutations.h"
#include "repair/mutations/sites.h"

#include <string.h>

enum { MOST_MUTATIONS = 30000, MOST_WITH_BLIND = 12000 };

/* Each looks at one node, and is called for every node. */
void offer_expression_mutations(struct mutation_list *list, const struct node *node);
void offer_literal_mutations(struct mutation_list *list, const struct node *node);
void offer_name_mutations(struct mutation_list *list, const struct node *node);
void offer_statement_mutations(struct mutation_list *list, const struct node *node);
void offer_reset_mutations(struct mutation_list *list, const struct node *node);
void offer_declaration_mutations(struct mutation_list *list, const struct node *node);
void offer_loop_mutations(struct mutation_list *list, const struct node *node);
void offer_first_value_mutations(struct mutation_list *list, const struct node *node);
void offer_number_type_mutations(struct mutation_list *list, const struct node *node);
void offer_misreading_mutations(struct mutation_list *list, const struct node *node);
void offer_all_cases_mutations(struct mutation_list *list, const struct node *node);
void offer_rule_mutations(struct mutation_list *list, const struct node *node);
void offer_edge_case_mutations(struct mutation_list *list, const struct node *node);
void offer_blind_mutations(struct mutation_list *list, const struct node *node);
void offer_own_code_mutations(struct mutation_list *list, const struct node *node);
void offer_reading_mutations(struct mutation_list *list, const struct node *node);
void offer_reference_mutations(struct mutation_list *list, const struct node *node);

/* Each is called for the body of every function, and for Python's top level. */
void offer_cell_mutations(struct mutation_list *list, const struct node *body);
void offer_guard_mutations(struct mutation_list *list, const struct node *body);
void offer_axis_mutations(struct mutation_list *list, const struct node *body);
void offer_cut_mutations(struct mutation_list *list, const struct node *body);

/* Called once. */
void offer_parity_cuts(struct mutation_list *list);

/* ---- Mutations of several patches ------------------------------------------------------------ */

void patch_phrase(struct mutation_list *list, struct mutation *mutation, const struct node *node,
                  struct phrase phrase, const char *format, ...) PRINTF_LIKE(5, 6);
#define patch_node(list, mutation, node, ...)                                                      \
    patch_phrase(list, mutation, node, phrase_of(node), __VA_ARGS__)
void patch_beside(struct mutation_list *list, struct mutation *mutation,
                  const struct node *statement, enum patch_kind kind, const char *format, ...)
    PRINTF_LIKE(5, 6);
void patch_delete(struct mutation_list *list, struct mutation *mutation,
                  const struct node *statement);

/* Unless it is standalone, a mutation that no switch can make is dropped. */
void offer(struct mutation_list *list, struct mutation *mutation);

/* ---- Mutations of one patch ------------------------------------------------------------------ */

void offer_node(struct mutation_list *list, enum mutation_operator op, const struct node *node,
                const char *format, ...) PRINTF_LIKE(4, 5);
/* Replaces the node's operator, name or keyword. */
void offer_mark(struct mutation_list *list, enum mutation_operator op, const struct node *node,
                const char *text);
/* Adds a statement. Returns the mutation, which stays where it is until the next offer. */
struct mutation *offer_beside(struct mutation_list *list, enum mutation_operator op,
                              const struct node *statement, enum patch_kind kind,
                              const char *format, ...) PRINTF_LIKE(5, 6);
void offer_swap(struct mutation_list *list, enum mutation_operator op, const struct node *a,
                const struct node *b);

/* ---- Writing code ---------------------------------------------------------------------------- */

static inline const struct language_spelling *spelling_of(const struct mutation_list *list)
{
    return &list->tree->traits->spelling;
}

/* Releases text that went into mutations, and tells the list if memory ran out for it. */
void release_text(struct mutation_list *list, struct buffer *text);

/* Adds the tokens on one line, without comments. */
void add_joined(struct buffer *out, struct phrase phrase);

/* Adds the expression plus a number, which is folded into one that it ends in. */
void add_shifted(struct buffer *out, const struct node *node, long shift);

/* The statements that leave the loop or the function from here: `continue`, `break`, and each
 * different `return` of a constant. Returns how many. */
enum { MOST_EXITS = 6, LONGEST_EXIT = 48 };
int list_exits(const struct mutation_list *list, const struct node *place,
               char exits[MOST_EXITS][LONGEST_EXIT]);

/* Offers `if (condition) exit` for each of those, and empties the condition. */
void offer_exits_if(struct mutation_list *list, enum mutation_operator op,
                    const struct node *anchor, enum patch_kind side, struct buffer *condition);

/* The function that holds the node, or else the whole file. */
const struct node *function_of(const struct tree *tree, const struct node *node);

/* The body's first statement, passing over Python's `global` lines; NULL if there is none. */
const struct node *first_statement(const struct node *body);

/* The name that counts the search's moves, or NULL. */
const struct token *find_depth(const struct tree *tree, const struct node *search);

bool is_integer(const struct tree *tree, const struct node *node);
bool is_number(const struct tree *tree, const struct node *node); /* a real or a letter too */

/* Whether the call or the declarator may take a variable itself, and not its value. */
bool may_bind_reference(const struct tree *tree, const struct node *user);

/* The statement just before this one, or the condition that opens its block, if that reads the
 * input; else NULL. */
const struct node *reader_before(const struct tree *tree, const struct node *statement);

/* Whether a float or a double has a part in the expression. */
bool holds_real(const struct tree *tree, const struct node *root);

/* A loop that steps a counter by one toward a bound. */
struct counted_loop {
    const struct token *counter;
    const struct node *bound;
    const struct node *start, *step; /* each is NULL if the loop does not show it */
    bool rises, reaches_bound;
};

bool read_counted_loop(const struct tree *tree, const struct node *node, struct counted_loop *loop);

/* Adds the reference's string literals, with blanks for their escapes and conversions. */
void add_reference_strings(const struct mutation_list *list, struct buffer *out);

enum cell_letter { OPEN_LETTER, WALL_LETTER, START_LETTER, GOAL_LETTER };

/* 0 if the problem has no such letter. */
static inline char cell_letter(const struct task_constants *constants, enum cell_letter which)
{
    return (char)(constants->cells && strlen(constants->cells) > which ? constants->cells[which]
                                                                       : 0);
}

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
