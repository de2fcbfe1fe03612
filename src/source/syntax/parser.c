#include "source/syntax/parser.h"

enum { DEEPEST = 120 };

struct checkpoint parser_save(const struct parser *parser)
{
    return (struct checkpoint){*parser, parser->tree->node_count, parser->tree->symbol_count};
}

void parser_restore(struct parser *parser, const struct checkpoint *checkpoint)
{
    long work_left = parser->work_left;
    *parser = checkpoint->parser;
    parser->work_left = work_left;
    parser->tree->node_count = checkpoint->node_count;
    parser->tree->symbol_count = checkpoint->symbol_count;
}

bool parser_accept(struct parser *parser, const char *text)
{
    bool found = token_is(parser->at, text);
    parser->at += found;
    return found;
}

bool parser_descend(struct parser *parser)
{
    bool allowed = parser->depth < DEEPEST && parser->work_left-- > 0;
    parser->depth += allowed;
    return allowed;
}

struct node *node_open(struct parser *parser, enum node_kind kind, const struct token *first)
{
    struct tree *tree = parser->tree;
    if (tree->node_count == tree->capacity) {
        return NULL;
    }
    struct node *node = &tree->nodes[tree->node_count++];
    *node = (struct node){.kind = kind, .first = first, .mark = first};
    return node;
}

struct node *node_close(struct parser *parser, struct node *node)
{
    if (node) {
        node->end = parser->at;
    }
    return node;
}

struct node *node_adopt(struct node *parent, struct node *child)
{
    if (!parent || !child) {
        return NULL;
    }
    child->parent = parent;
    *(parent->child ? &parent->last_child->next : &parent->child) = child;
    parent->last_child = child;
    return child;
}

struct symbol *parser_declare(struct parser *parser, enum symbol_kind kind,
                              const struct token *name, struct node *node)
{
    struct tree *tree = parser->tree;
    /* A token declares one name at most, so there is always room. */
    struct symbol *symbol = &tree->symbols[tree->symbol_count++];
    *symbol = (struct symbol){.kind = kind, .name = name, .scope = parser->scope, .node = node};
    return symbol;
}
