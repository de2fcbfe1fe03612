/* A program's syntax and names, as far as a tolerant parser can follow them. A statement that it
 * cannot follow is kept whole as NODE_OPAQUE, and the rest of the program is still understood. */
#ifndef THINICE_SOURCE_SYNTAX_TREE_H
#define THINICE_SOURCE_SYNTAX_TREE_H

#include "source/syntax/tokens.h"
#include "thinice.h"

enum node_kind {
    /* Expressions. `mark` is the operator, the name or the literal. */
    NODE_NAME,
    NODE_LITERAL,
    NODE_PREFIX,
    NODE_POSTFIX,
    NODE_BINARY,
    NODE_ASSIGNMENT,
    NODE_CHOICE, /* a ? b : c */
    NODE_CALL,   /* the callee, then the arguments */
    NODE_INDEX,
    NODE_MEMBER,
    NODE_GROUP,    /* one expression in parentheses */
    NODE_LIST,     /* in brackets */
    NODE_SEQUENCE, /* with commas, and no brackets */
    NODE_OTHER,    /* a cast, a `new`, a `sizeof` and the like */

    /* Statements. */
    NODE_SIMPLE, /* an expression, or nothing */
    NODE_JUMP,   /* return, break, continue or goto */
    NODE_DECLARATION,
    NODE_BLOCK,
    NODE_IF,
    NODE_LOOP,     /* of any kind, a macro such as rep(i, n) included */
    NODE_COMPOUND, /* switch, try, with */
    NODE_OPAQUE,   /* also labels and directives */

    NODE_DECLARATOR, /* `body` is its initial value */
    NODE_FUNCTION,
    NODE_MACRO,
    NODE_CLASS /* also a namespace, and the whole file */
};

struct node {
    enum node_kind kind;
    const struct token *first, *end, *mark;
    struct node *parent, *child, *last_child, *next; /* children are in the order of the text */
    struct node *condition, *body, *otherwise;       /* the children with these roles, or NULL */
    struct symbol *symbol;                           /* the name that it declares, or NULL */
};

enum value_kind {
    VALUE_UNKNOWN,
    VALUE_INTEGER,
    VALUE_CHARACTER,
    VALUE_BOOLEAN,
    VALUE_OBJECT,
    VALUE_VOID
};

struct value_type {
    enum value_kind kind;     /* of the elements, in an array */
    int rank;                 /* how many indices it takes */
    const struct token *name; /* as in `queue` or `Point`; may be NULL */
};

enum symbol_kind { SYMBOL_VARIABLE, SYMBOL_PARAMETER, SYMBOL_FUNCTION, SYMBOL_MACRO, SYMBOL_TYPE };

struct symbol {
    enum symbol_kind kind;
    const struct token *name;
    struct value_type type; /* of a function: what it returns */
    int dimensions;         /* the brackets after its name */
    bool is_constant, is_static;
    const struct node *scope, *node;
};

struct tree {
    enum language language;
    const struct language_traits *traits;
    const struct buffer *source;
    struct tokens tokens;
    struct node *nodes; /* the first is the whole file */
    struct symbol *symbols;
    int node_count, symbol_count, capacity;
};

/* The source must outlive the tree. THINICE_UNKNOWN if it is too long to be a solution. Release the
 * tree whatever this returns. */
thinice_status tree_parse(struct tree *tree, const struct buffer *source, enum language language);
void tree_release(struct tree *tree);

/* For "%.*s": the source from the node's first token to its last. */
#define NODE_TEXT(node) node_size(node), (node)->first->text
int node_size(const struct node *node);

int node_index(const struct tree *tree, const struct node *node);
int count_children(const struct node *node);
bool is_expression(const struct node *node);
bool is_statement(const struct node *node);
bool nodes_equal(const struct node *a, const struct node *b);
bool node_holds(const struct node *outer, const struct node *inner);

/* Whether it is of this kind, with one of these marks. Accepts NULL. */
bool node_is(const struct node *node, enum node_kind kind, const char *marks);

/* The first of the node's tokens that is one of the words, or NULL. */
const struct token *node_mentions(const struct node *node, const char *words);

/* Visits `root` and all below it, parents first; NULL after the last. */
const struct node *node_after(const struct node *root, const struct node *node);

#define FOR_EACH_NODE(name, root)                                                                  \
    for (const struct node *(name) = (root); (name); (name) = node_after((root), (name)))

#define FOR_EACH_SYMBOL(name, tree)                                                                \
    for (const struct symbol *(name) = (tree)->symbols;                                            \
         (name) < (tree)->symbols + (tree)->symbol_count; (name)++)

/* The nearest node of this kind above this one, or NULL. */
const struct node *enclosing(const struct node *node, enum node_kind kind);

/* The nearest statement at or above the node, or NULL. The head of a loop belongs to the loop. */
const struct node *statement_of(const struct node *node);

/* For a rewriter whose work on this line did not compile: flags the smallest statement or member
 * round it that is not flagged yet. False if there is none. There is a flag for each node. */
bool leave_line_alone(const struct tree *tree, bool *left_alone, int line);

const struct node *without_parentheses(const struct node *node);

/* Whether it is a number or its negation, with a value that an int holds. */
bool integer_value(const struct node *node, long *value);

/* Whether it is a literal, a negated one, or a named constant. */
bool is_constant(const struct tree *tree, const struct node *node);

/* Whether the expression is assigned to, stepped, or handed over to be filled. */
bool is_written(const struct node *node);

/* ---- Names ----------------------------------------------------------------------------------- */

/* What the name means at this place, or NULL. */
const struct symbol *symbol_at(const struct tree *tree, const struct token *name,
                               const struct token *place);

/* What a name or a member refers to; for an element, its array; for a call, its function. Members
 * are known by their names alone. NULL if it is nothing that the program declares. */
const struct symbol *symbol_of(const struct tree *tree, const struct node *node);

bool is_variable(const struct symbol *symbol); /* accepts NULL */
bool is_scalar(struct value_type type);
struct value_type type_of(const struct tree *tree, const struct node *node);

/* A run of tokens, which need not be a node. */
struct phrase {
    const struct token *first, *end;
};

/* For "%.*s". */
#define PHRASE_TEXT(phrase) phrase_size(phrase), (phrase).first->text
int phrase_size(struct phrase phrase);

struct phrase phrase_of(const struct node *node);
bool phrases_equal(struct phrase a, struct phrase b);

/* Whether every name in the phrase means at `place` what it means where it stands. */
bool can_stand_at(const struct tree *tree, struct phrase phrase, const struct token *place);

#endif
