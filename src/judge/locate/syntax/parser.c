#include "judge/locate/syntax/parser.h"

#include <stdlib.h>

enum { MOST_BYTES = 1 << 17, MOST_TOKENS = 8000, DEEPEST = 120, WORK_FOR_A_TOKEN = 60 };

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

thinice_status tree_parse(struct tree *tree, const struct buffer *source, enum language language)
{
    *tree = (struct tree){.language = language, .source = source};
    if (source->size > MOST_BYTES) {
        return THINICE_UNKNOWN;
    }
    if (!tokens_read(&tree->tokens, buffer_text(source), source->size, language)) {
        return THINICE_ERROR_MEMORY;
    }
    if (tree->tokens.count > MOST_TOKENS) {
        return THINICE_UNKNOWN;
    }
    tree->capacity = 3 * tree->tokens.count + 2;
    tree->nodes = calloc((size_t)tree->capacity, sizeof *tree->nodes);
    tree->symbols = calloc((size_t)tree->capacity, sizeof *tree->symbols);
    if (!tree->nodes || !tree->symbols) {
        return THINICE_ERROR_MEMORY;
    }
    const struct token *first = tree->tokens.items, *end = first + tree->tokens.count;
    struct parser parser = {tree, first, .work_left = WORK_FOR_A_TOKEN * (long)tree->capacity};
    parser.scope = node_open(&parser, NODE_CLASS, first);
    tree->nodes->end = end;
    if (language == LANGUAGE_PYTHON) {
        parse_python(&parser);
    } else {
        parse_members(&parser, tree->nodes, end);
    }
    return THINICE_OK;
}

void tree_release(struct tree *tree)
{
    tokens_release(&tree->tokens);
    free(tree->nodes);
    free(tree->symbols);
    *tree = (struct tree){0};
}
