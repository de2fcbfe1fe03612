#include "repair/mutations/cell_uses.h"

#include <stdio.h>
#include <string.h>

static void add_value(struct cell_table *table, int size, const char *text)
{
    if (table->value_count == MOST_VALUES || size >= LONGEST_VALUE) {
        return;
    }
    char *value = table->values[table->value_count];
    snprintf(value, LONGEST_VALUE, "%.*s", size, text);
    for (int index = 0; index < table->value_count; index++) {
        if (strcmp(table->values[index], value) == 0) {
            return;
        }
    }
    table->value_count++;
}

static void add_usual_values(const struct edit_list *list, struct cell_table *table)
{
    const struct spelling *spelling = spelling_of(list);
    enum value_kind kind = table->symbol->type.kind;
    bool letters =
        kind == VALUE_CHARACTER || (table->value_count > 0 && strchr("'\"", table->values[0][0]));
    const char *const values[] = {kind == VALUE_BOOLEAN          ? spelling->falsehood
                                  : !letters                     ? "0"
                                  : list->puzzle == THINICE_BONE ? "'.'"
                                                                 : "'0'",
                                  kind == VALUE_BOOLEAN          ? spelling->truth
                                  : !letters                     ? "1"
                                  : list->puzzle == THINICE_BONE ? "'X'"
                                                                 : "'1'"};
    for (size_t index = 0; index < COUNT_OF(values); index++) {
        add_value(table, (int)strlen(values[index]), values[index]);
    }
}

static void note_cell(struct cell_editor *editor, const struct node *cell)
{
    const struct tree *tree = editor->list->tree;
    const struct symbol *symbol = symbol_of(tree, cell);
    if (!symbol || !is_scalar(type_of(tree, cell)) || is_constant(tree, cell->last_child)) {
        return;
    }
    struct cell_table *table = editor->tables;
    while (table < editor->tables + editor->table_count && table->symbol != symbol) {
        table++;
    }
    if (table == editor->tables + MOST_TABLES) {
        return;
    }
    if (!table->symbol) {
        *table = (struct cell_table){.symbol = symbol, .name = phrase_of(cell->child->child)};
        editor->table_count++;
    }
    const struct node *parent = cell->parent;
    const struct node *other = parent->child == cell ? parent->last_child : parent->child;
    editor->marks |= is_written(cell) && node_holds(editor->function, cell);
    if ((node_is(parent, NODE_BINARY, "== !=") || node_is(parent, NODE_ASSIGNMENT, "=")) &&
        is_constant(tree, other)) {
        add_value(table, NODE_TEXT(other));
    }
}

static void note_step(struct cell_editor *editor, const struct node *sum)
{
    const struct tree *tree = editor->list->tree;
    const struct node *step = sum->last_child;
    const struct symbol *symbol = symbol_of(tree, step);
    bool from_table =
        step->kind == NODE_INDEX || step->kind == NODE_MEMBER ||
        (symbol && symbol->kind == SYMBOL_VARIABLE && enclosing(symbol->node, NODE_LOOP));
    if (editor->step_count < 2 && from_table && !is_constant(tree, step) &&
        is_integer(tree, step) &&
        (editor->step_count == 0 || !phrases_equal(editor->steps[0], phrase_of(step)))) {
        editor->steps[editor->step_count++] = phrase_of(step);
    }
}

void find_cell_uses(struct cell_editor *editor)
{
    const struct tree *tree = editor->list->tree;
    editor->pair_count = list_coordinates(tree, editor->function, editor->pairs);
    editor->marks = node_mentions(editor->function, "add insert");
    FOR_EACH_NODE (node, editor->function) {
        if (is_cell(node)) {
            note_cell(editor, node);
        } else if (node_is(node, NODE_BINARY, "+") || node_is(node, NODE_ASSIGNMENT, "+=")) {
            note_step(editor, node);
        }
    }
    FOR_EACH_NODE (node, tree->nodes) {
        if (is_cell(node) &&
            can_stand_at(tree, phrase_of(node->child->child), editor->function->end - 1)) {
            note_cell(editor, node);
        }
    }
    for (int index = 0; index < editor->table_count; index++) {
        add_usual_values(editor->list, &editor->tables[index]);
    }
}
