#include "puzzles/experiments/search_kind.h"

#include "source/syntax/roles.h"

#include <ctype.h>
#include <string.h>

static bool suggests_queue(const char *word)
{
    static const char *const WHOLE[] = {"q", "que", "front", "rear", "head", "tail", "frontier"};
    static const char *const PARTS[] = {"queue", "deque", "bfs", "linkedlist"};
    char lower[32] = {0};
    for (size_t at = 0; at < word_length(word) && at + 1 < sizeof lower; at++) {
        lower[at] = (char)tolower((unsigned char)word[at]);
    }
    bool found = false;
    for (size_t index = 0; index < COUNT_OF(WHOLE); index++) {
        found |= strcmp(lower, WHOLE[index]) == 0 ||
                 (index < COUNT_OF(PARTS) && strstr(lower, PARTS[index]));
    }
    return found;
}

static enum search_kind kind_of_tree(const struct tree *tree)
{
    bool has_queue = false;
    for (int index = 0; index < tree->symbol_count; index++) {
        const struct symbol *symbol = &tree->symbols[index];
        if (symbol->kind == SYMBOL_FUNCTION && symbol->node && is_recursive(tree, symbol->node)) {
            return SEARCH_RECURSIVE;
        }
    }
    for (int index = 0; index < tree->node_count; index++) {
        const struct node *node = &tree->nodes[index];
        has_queue |= node->kind == NODE_NAME && suggests_queue(node->first->text);
    }
    for (int index = 0; index < tree->symbol_count; index++) {
        const struct symbol *symbol = &tree->symbols[index];
        has_queue |= suggests_queue(symbol->name->text) ||
                     (symbol->type.name && suggests_queue(symbol->type.name->text));
    }
    return has_queue ? SEARCH_WITH_QUEUE : SEARCH_UNKNOWN;
}

bool find_search_kind(const struct buffer *source, enum language language, enum search_kind *kind)
{
    struct tree tree;
    thinice_status status = tree_parse(&tree, source, language);
    *kind = status == THINICE_OK ? kind_of_tree(&tree) : SEARCH_UNKNOWN;
    tree_release(&tree);
    return status >= THINICE_OK;
}
