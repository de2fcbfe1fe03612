/* What several families of mutations need in order to write code that fits its place. */
#include "repair/mutations/offer.h"

#include <stdio.h>
#include <string.h>

void release_text(struct mutation_list *list, struct buffer *text)
{
    list->failed |= text->failed;
    buffer_release(text);
}

void add_joined(struct buffer *out, struct phrase phrase)
{
    for (const struct token *at = phrase.first; at < phrase.end; at++) {
        if (at->kind == TOKEN_NEWLINE) {
            buffer_add_text(out, token_is(at - 1, ":") ? "" : ";");
        } else {
            bool apart = at > phrase.first && at[-1].text + at[-1].size != at->text;
            buffer_printf(out, "%s%.*s", apart ? " " : "", TOKEN_TEXT(at));
        }
    }
}

void add_shifted(struct buffer *out, const struct node *node, long shift)
{
    long value;
    if (integer_value(node, &value)) {
        buffer_printf(out, "%ld", value + shift);
        return;
    }
    if (node_is(node, NODE_BINARY, "+ -") && integer_value(node->last_child, &value)) {
        shift += token_is(node->mark, "+") ? value : -value;
        node = node->child;
    }
    add_joined(out, phrase_of(node));
    if (shift != 0) {
        buffer_printf(out, " %c %ld", shift > 0 ? '+' : '-', shift > 0 ? shift : -shift);
    }
}

const struct node *function_of(const struct tree *tree, const struct node *node)
{
    const struct node *function = enclosing(node, NODE_FUNCTION);
    return function ? function : tree->nodes;
}

const struct node *first_statement(const struct node *body)
{
    const struct node *first = body->kind == NODE_BLOCK ? body->child : body;
    while (first && (first->kind == NODE_OPAQUE || !is_statement(first))) {
        first = body->kind == NODE_BLOCK ? first->next : NULL;
    }
    return first;
}

bool is_integer(const struct tree *tree, const struct node *node)
{
    struct value_type type = type_of(tree, node);
    return type.rank == 0 && type.kind == VALUE_INTEGER;
}

bool is_number(const struct tree *tree, const struct node *node)
{
    struct value_type type = type_of(tree, node);
    return (is_scalar(type) && type.kind != VALUE_BOOLEAN) ||
           (type.rank == 0 && type.kind == VALUE_UNKNOWN && holds_real(tree, node));
}

bool may_bind_reference(const struct tree *tree, const struct node *user)
{
    const struct symbol *callee = user->kind == NODE_CALL ? symbol_of(tree, user) : NULL;
    FOR_EACH_SYMBOL (symbol, tree) {
        bool takes_it = symbol == user->symbol || (callee && symbol->scope == callee->node);
        if (takes_it && is_scalar(symbol->type) && token_is(symbol->name - 1, "&")) {
            return true;
        }
    }
    return user->kind == NODE_CALL && token_is(user->child->mark, "swap");
}

const struct node *reader_before(const struct tree *tree, const struct node *statement)
{
    const struct node *block = statement->parent;
    if (!is_statement(statement) || (block->kind != NODE_BLOCK && block != tree->nodes)) {
        return NULL;
    }
    const struct node *before = block->parent ? block->parent->condition : NULL;
    for (const struct node *earlier = block->child; earlier != statement; earlier = earlier->next) {
        before = earlier;
    }
    return before && before->kind < NODE_DECLARATOR && reads_input(tree, before) ? before : NULL;
}

static int add_exit(const struct mutation_list *list, char exits[MOST_EXITS][LONGEST_EXIT],
                    int count, const char *word, int size, const char *value)
{
    if (count == MOST_EXITS || size > LONGEST_EXIT / 2) {
        return count;
    }
    snprintf(exits[count], LONGEST_EXIT, "%s%s%.*s%s", word, size > 0 ? " " : "", size, value,
             spelling_of(list)->end);
    for (int index = 0; index < count; index++) {
        if (strcmp(exits[index], exits[count]) == 0) {
            return count;
        }
    }
    return count + 1;
}

int list_exits(const struct mutation_list *list, const struct node *place,
               char exits[MOST_EXITS][LONGEST_EXIT])
{
    const struct tree *tree = list->tree;
    const struct node *function = enclosing(place, NODE_FUNCTION),
                      *loop = enclosing(place, NODE_LOOP);
    int count = 0;
    if (loop && enclosing(loop, NODE_FUNCTION) == function) {
        count = add_exit(list, exits, count, "continue", 0, "");
        count = add_exit(list, exits, count, "break", 0, "");
    }
    if (!function || token_is(function->mark, "main")) {
        return count;
    }
    enum value_kind kind = function->symbol ? function->symbol->type.kind : VALUE_VOID;
    bool gives_value = kind != VALUE_VOID && kind != VALUE_UNKNOWN;
    int loop_exits = count;
    FOR_EACH_NODE (node, function) {
        if (!node_is(node, NODE_JUMP, "return") || !node->child ||
            enclosing(node, NODE_FUNCTION) != function) {
            continue;
        }
        gives_value = true;
        if (is_constant(tree, node->child) &&
            can_stand_at(tree, phrase_of(node->child), place->first)) {
            count = add_exit(list, exits, count, "return", NODE_TEXT(node->child));
        }
    }
    if (!gives_value) {
        return add_exit(list, exits, count, "return", 0, "");
    }
    if (kind == VALUE_BOOLEAN || (kind == VALUE_INTEGER && count - loop_exits < 2)) {
        const char *no = kind == VALUE_BOOLEAN ? spelling_of(list)->falsehood : "0";
        count = add_exit(list, exits, count, "return", (int)strlen(no), no);
    }
    return count;
}

void offer_exits_if(struct mutation_list *list, enum mutation_operator op,
                    const struct node *anchor, enum patch_kind side, struct buffer *condition)
{
    const struct language_spelling *spelling = spelling_of(list);
    char exits[MOST_EXITS][LONGEST_EXIT];
    int count = list_exits(list, anchor, exits);
    for (int index = 0; index < count; index++) {
        offer_beside(list, op, anchor, side, "%s%s%s%s", spelling->if_open, buffer_text(condition),
                     spelling->if_close, exits[index]);
    }
    list->failed |= condition->failed;
    buffer_clear(condition);
}

bool coordinates_fit(const struct tree *tree, struct coordinates pair, const struct token *place)
{
    return can_stand_at(tree, pair.row, place) && can_stand_at(tree, pair.column, place);
}

static bool changes_something(struct phrase phrase)
{
    for (const struct token *at = phrase.first; at < phrase.end; at++) {
        if (token_in(at, "++ -- = += -=")) {
            return true;
        }
    }
    return false;
}

static int add_coordinates(struct coordinates found[MOST_COORDINATES], int count,
                           struct coordinates pair)
{
    for (int index = 0; index < count; index++) {
        if (phrases_equal(found[index].row, pair.row) &&
            phrases_equal(found[index].column, pair.column)) {
            return count;
        }
    }
    if (count == MOST_COORDINATES || changes_something(pair.row) ||
        changes_something(pair.column)) {
        return count;
    }
    found[count] = pair;
    return count + 1;
}

static bool is_direction_table(const struct tree *tree, const struct node *cell)
{
    return is_constant(tree, cell->last_child) && !is_constant(tree, cell->child->last_child);
}

int list_coordinates(const struct tree *tree, const struct node *function,
                     struct coordinates found[MOST_COORDINATES])
{
    int count = 0;
    FOR_EACH_SYMBOL (symbol, tree) {
        const struct symbol *next = symbol + 1;
        if (count == 0 && next < tree->symbols + tree->symbol_count && symbol->scope == function &&
            next->scope == function && next->kind == SYMBOL_PARAMETER && is_scalar(symbol->type) &&
            is_scalar(next->type)) {
            found[count++] = (struct coordinates){{symbol->name, symbol->name + 1},
                                                  {next->name, next->name + 1}};
        }
    }
    FOR_EACH_NODE (node, function) {
        const struct node *row = NULL, *column = NULL;
        bool callee = node->kind == NODE_CALL &&
                      (symbol_of(tree, node) || token_is(node->child->mark, "make_pair"));
        if (is_cell(node) && !is_direction_table(tree, node)) {
            row = node->child->last_child;
            column = node->last_child;
        } else if (node_is(node, NODE_BINARY, "+") && node->parent->kind == NODE_INDEX &&
                   node_is(node->child, NODE_BINARY, "*")) { /* row * width + column */
            row = node->child->child;
            column = node->last_child;
        } else if (callee || node->kind == NODE_LIST) {
            for (row = callee ? node->child->next : node->child; row && !is_integer(tree, row);) {
                row = row->next;
            }
            column = row && row->next && is_integer(tree, row->next) ? row->next : NULL;
        }
        if (column && !is_constant(tree, row) && !is_constant(tree, column) &&
            function_of(tree, node) == function) {
            count = add_coordinates(found, count,
                                    (struct coordinates){phrase_of(row), phrase_of(column)});
        }
    }
    return count;
}

bool holds_real(const struct tree *tree, const struct node *root)
{
    FOR_EACH_NODE (node, root) {
        const struct symbol *symbol = node->kind == NODE_NAME ? symbol_of(tree, node) : NULL;
        bool has_point = node->kind == NODE_LITERAL && node->mark->kind == TOKEN_NUMBER &&
                         memchr(node->mark->text, '.', (size_t)node->mark->size);
        if (has_point || token_in(node->first, "sqrt pow fabs") ||
            (node->kind == NODE_OTHER && token_in(node->first + 1, "double float")) ||
            (symbol && symbol->type.name && token_in(symbol->type.name, "double float"))) {
            return true;
        }
    }
    return false;
}
