#include "tester/clues/short_strings.h"

#include "source/syntax/tree.h"

#include <stdio.h>
#include <stdlib.h>

static long longest_run(const char *input, const char *separators)
{
    size_t longest = 0;
    while (*input) {
        size_t size = strcspn(input, separators);
        longest = size > longest ? size : longest;
        input += size + (input[size] != '\0');
    }
    return (long)longest;
}

/* The bytes that a read into this string may write, from the string's start: `row` in
 * `scanf("%s", row + 1)` needs one more than in `cin >> row`. 0 if nothing is read into it here. */
static long bytes_needed(const struct node *string, const char *input)
{
    long offset = 0;
    if (node_is(string->parent, NODE_BINARY, "+") &&
        integer_value(string->parent->last_child, &offset)) {
        string = string->parent;
    }
    while (string->parent->kind == NODE_GROUP) {
        string = string->parent;
    }
    const struct node *call = string->parent->kind == NODE_CALL ? string->parent : NULL;
    if (call && token_is(call->first, "gets")) {
        return offset + longest_run(input, "\n") + 1;
    }
    bool is_read = call ? token_is(call->first, "scanf")
                        : node_is(string->parent, NODE_BINARY, ">>") && is_written(string);
    return is_read ? offset + longest_run(input, " \n") + 1 : 0;
}

/* The one token between the array's last brackets, or NULL. */
static const struct token *last_size(const struct symbol *array)
{
    const struct token *open = array->name + 1;
    for (int index = 1; index < array->dimensions; index++) {
        open = token_skip(open);
    }
    return token_is(open, "[") && open->partner == open + 2 ? open + 1 : NULL;
}

/* The value of a number, or of a constant or macro that stands for one; else 0. */
static long size_value(const struct tree *tree, const struct token *size)
{
    const struct symbol *named = size->kind == TOKEN_WORD ? symbol_at(tree, size, size) : NULL;
    if (named) {
        size = named->name + 1 + token_is(named->name + 1, "=");
    }
    bool is_alone = token_in(size + (size->kind != TOKEN_END), "] ; ,") ||
                    (size->kind != TOKEN_END && size[1].kind == TOKEN_NEWLINE);
    return size->kind == TOKEN_NUMBER && is_alone ? strtol(size->text, NULL, 0) : 0;
}

static bool is_too_short(const struct tree *tree, const struct symbol *array, const char *input,
                         struct short_string *found)
{
    long room = size_value(tree, last_size(array));
    FOR_EACH_NODE (node, tree->nodes) {
        bool is_string = room > 0 && is_expression(node) && symbol_of(tree, node) == array &&
                         type_of(tree, node).rank == 1;
        long needed = is_string ? bytes_needed(node, input) : 0;
        if (needed > room) {
            *found = (struct short_string){"", array->name->line, node->first->line, room, needed};
            snprintf(found->name, sizeof found->name, "%.*s", TOKEN_TEXT(array->name));
            return true;
        }
    }
    return false;
}

bool widen_short_string(const struct source *source, const char *input, int place,
                        struct short_string *found, struct buffer *text)
{
    struct tree tree;
    const struct token *size = NULL;
    if (tree_parse(&tree, &source->text, source->language) == THINICE_OK) {
        FOR_EACH_SYMBOL (array, &tree) {
            if (array->kind == SYMBOL_VARIABLE && array->type.kind == VALUE_CHARACTER &&
                array->dimensions > 0 && last_size(array) &&
                is_too_short(&tree, array, input, found) && place-- == 0) {
                size = last_size(array);
                break;
            }
        }
    }
    buffer_clear(text);
    if (size) {
        buffer_add(text, source->text.bytes, (size_t)(size->text - source->text.bytes));
        buffer_printf(text, "%ld%s", found->needed, size->text + size->size);
    }
    tree_release(&tree);
    return text->size > 0;
}
