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

static void add_usual_values(const struct mutation_list *list, struct cell_table *table)
{
    const struct language_spelling *spelling = spelling_of(list);
    enum value_kind kind = table->symbol->type.kind;
    bool letters =
        kind == VALUE_CHARACTER || (table->value_count > 0 && strchr("'\"", table->values[0][0]));
    const char open[] = {'\'', cell_letter(list->constants, OPEN_LETTER), '\'', '\0'};
    const char blocked[] = {'\'', cell_letter(list->constants, WALL_LETTER), '\'', '\0'};
    if (letters && !list->constants->cells) {
        return;
    }
    const char *const values[] = {kind == VALUE_BOOLEAN ? spelling->falsehood
                                  : letters             ? open
                                                        : "0",
                                  kind == VALUE_BOOLEAN ? spelling->truth
                                  : letters             ? blocked
                                                        : "1"};
    for (size_t index = 0; index < COUNT_OF(values); index++) {
        add_value(table, (int)strlen(values[index]), values[index]);
    }
}

static void note_cell(struct cell_uses *uses, const struct node *cell)
{
    const struct tree *tree = uses->list->tree;
    const struct symbol *symbol = symbol_of(tree, cell);
    if (!symbol || !is_scalar(type_of(tree, cell)) || is_constant(tree, cell->last_child)) {
        return;
    }
    struct cell_table *table = uses->tables;
    while (table < uses->tables + uses->table_count && table->symbol != symbol) {
        table++;
    }
    if (table == uses->tables + MOST_TABLES) {
        return;
    }
    if (!table->symbol) {
        *table = (struct cell_table){.symbol = symbol, .name = phrase_of(cell->child->child)};
        uses->table_count++;
    }
    const struct node *parent = cell->parent;
    const struct node *other = parent->child == cell ? parent->last_child : parent->child;
    uses->marks |= is_written(cell) && node_holds(uses->function, cell);
    if ((node_is(parent, NODE_BINARY, "== !=") || node_is(parent, NODE_ASSIGNMENT, "=")) &&
        is_constant(tree, other)) {
        add_value(table, NODE_TEXT(other));
    }
}

static void note_step(struct cell_uses *uses, const struct node *sum)
{
    const struct tree *tree = uses->list->tree;
    const struct node *step = sum->last_child;
    const struct symbol *symbol = symbol_of(tree, step);
    bool from_table =
        step->kind == NODE_INDEX || step->kind == NODE_MEMBER ||
        (symbol && symbol->kind == SYMBOL_VARIABLE && enclosing(symbol->node, NODE_LOOP));
    if (uses->step_count < 2 && from_table && !is_constant(tree, step) && is_integer(tree, step) &&
        (uses->step_count == 0 || !phrases_equal(uses->steps[0], phrase_of(step)))) {
        uses->steps[uses->step_count++] = phrase_of(step);
    }
}

void find_cell_uses(struct cell_uses *uses)
{
    const struct tree *tree = uses->list->tree;
    uses->pair_count = list_coordinates(tree, uses->function, uses->pairs);
    uses->marks = node_mentions(uses->function, "add insert");
    FOR_EACH_NODE (node, uses->function) {
        if (is_cell(node)) {
            note_cell(uses, node);
        } else if (node_is(node, NODE_BINARY, "+") || node_is(node, NODE_ASSIGNMENT, "+=")) {
            note_step(uses, node);
        }
    }
    FOR_EACH_NODE (node, tree->nodes) {
        if (is_cell(node) &&
            can_stand_at(tree, phrase_of(node->child->child), uses->function->end - 1)) {
            note_cell(uses, node);
        }
    }
    for (int index = 0; index < uses->table_count; index++) {
        add_usual_values(uses->list, &uses->tables[index]);
    }
}
