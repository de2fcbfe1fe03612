/* What the parts of the parser share. A function that returns a node returns NULL if the text is
 * not what it expects; its caller then fails too, or goes back to a checkpoint. */
#ifndef THINICE_SOURCE_SYNTAX_PARSER_H
#define THINICE_SOURCE_SYNTAX_PARSER_H

#include "source/syntax/tree.h"

struct parser;

/* `parameters` is their opening parenthesis, or NULL; the parser is at the body's brace. */
typedef struct node *function_parser(struct parser *parser, struct node *function,
                                     const struct token *parameters);

/* Adds to the class all that stands before `end`. */
typedef void members_parser(struct parser *parser, struct node *owner, const struct token *end);

struct parser {
    struct tree *tree;
    const struct token *at;
    struct node *scope;
    int depth;
    long work_left; /* a budget, since backtracking could take exponential time */

    /* For the bodies that an expression can hold in C++ and Java. */
    function_parser *parse_lambda;
    members_parser *parse_anonymous_class;
};

struct checkpoint {
    struct parser parser;
    int node_count, symbol_count;
};

struct checkpoint parser_save(const struct parser *parser);
void parser_restore(struct parser *parser, const struct checkpoint *checkpoint);

bool parser_accept(struct parser *parser, const char *text);

/* Adds one to `depth`, which the caller takes off again. False if the text nests too deeply. */
bool parser_descend(struct parser *parser);

/* A node that begins at `first`, which is also its mark. */
struct node *node_open(struct parser *parser, enum node_kind kind, const struct token *first);

/* Both return NULL if they are given NULL. node_close ends the node before the current token. */
struct node *node_close(struct parser *parser, struct node *node);
struct node *node_adopt(struct node *parent, struct node *child);

/* Declares a name in the current scope. */
struct symbol *parser_declare(struct parser *parser, enum symbol_kind kind,
                              const struct token *name, struct node *node);

/* parse_assignment stops at a comma, and parse_expression goes on. */
struct node *parse_expression(struct parser *parser);
struct node *parse_assignment(struct parser *parser);

/* Parses from an opening bracket to its partner. What is inside becomes the node's children; if it
 * cannot be parsed, the node gets none. */
struct node *parse_bracketed(struct parser *parser, struct node *node);

/* ---- C, C++ and Java ------------------------------------------------------------------------- */

struct declared_type {
    struct value_type type;
    bool is_constant, is_static, is_typedef;
};

bool names_type(const struct parser *parser, const struct token *token);
bool parse_type(struct parser *parser, struct declared_type *declared);

/* Parses a declaration, and stops before its semicolon. */
struct node *parse_declaration(struct parser *parser);

void parse_parameters(struct parser *parser, struct node *function, const struct token *open);
struct node *parse_macro(struct parser *parser);
struct node *parse_block(struct parser *parser);

/* Takes one statement or member without looking into it. */
struct node *parse_opaque(struct parser *parser);

function_parser parse_function;
members_parser parse_members;

/* ---- Python ---------------------------------------------------------------------------------- */

void parse_python(struct parser *parser);

#endif
