/* From a source to its tree. */
#include "source/syntax/parser.h"

#include <stdlib.h>

enum { MOST_BYTES = 1 << 17, MOST_TOKENS = 8000, WORK_FOR_A_TOKEN = 60 };

thinice_status tree_parse(struct tree *tree, const struct buffer *source, enum language language)
{
    *tree = (struct tree){.language = language, .traits = traits_of(language), .source = source};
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
    struct parser parser = {tree, first, .work_left = WORK_FOR_A_TOKEN * (long)tree->capacity,
                            .parse_lambda = parse_function, .parse_anonymous_class = parse_members};
    parser.scope = node_open(&parser, NODE_CLASS, first);
    tree->nodes->end = end;
    if (tree->traits->indents_blocks) {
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
