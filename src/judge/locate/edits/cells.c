/* Edits about cells: using the wrong one, and forgetting to mark one, restore it or test it. */
#include "judge/locate/edits/offer.h"

#include <stdio.h>
#include <string.h>

enum { MOST_TABLES = 3, MOST_VALUES = 6, LONGEST_VALUE = 32 };

/* A two-dimensional array, and the values that its cells take. */
struct cell_table {
    const struct symbol *symbol;
    struct phrase name;
    bool is_written;
    int value_count;
    char values[MOST_VALUES][LONGEST_VALUE];
};

struct cell_editor {
    struct edit_list *list;
    const struct node *function;
    struct cell_table tables[MOST_TABLES];
    struct coordinates pairs[MOST_COORDINATES];
    struct phrase steps[2]; /* what is added to a row and to a column, in either order */
    int table_count, pair_count, step_count;
    bool marks; /* the function changes a cell, or adds to a set */
};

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

static void survey(struct cell_editor *editor)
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

/* Both coordinates at once: those of another cell, or of the cell one step back or on. */
static void offer_other_cells(struct cell_editor *editor, const struct node *row,
                              const struct node *column)
{
    struct edit_list *list = editor->list;
    for (const struct coordinates *pair = editor->pairs; pair < editor->pairs + editor->pair_count;
         pair++) {
        if (!phrases_equal(pair->row, phrase_of(row)) &&
            coordinates_fit(list->tree, *pair, row->first)) {
            struct edit edit = {.cost = COST_LIKELY + 2};
            patch_node(list, &edit, row, "%.*s", PHRASE_TEXT(pair->row));
            patch_node(list, &edit, column, "%.*s", PHRASE_TEXT(pair->column));
            offer(list, &edit);
        }
    }
    struct coordinates steps = {editor->steps[0], editor->steps[1]};
    if (editor->step_count < 2 || !coordinates_fit(list->tree, steps, row->first)) {
        return;
    }
    for (int turn = 0; turn < 4; turn++) {
        char sign = turn < 2 ? '-' : '+';
        struct edit edit = {.cost = COST_COMMON};
        patch_node(list, &edit, row, "%.*s %c %.*s", NODE_TEXT(row), sign,
                   PHRASE_TEXT(editor->steps[turn % 2]));
        patch_node(list, &edit, column, "%.*s %c %.*s", NODE_TEXT(column), sign,
                   PHRASE_TEXT(editor->steps[1 - turn % 2]));
        offer(list, &edit);
    }
    if (node_is(row, NODE_BINARY, "+ -") && node_is(column, NODE_BINARY, "+ -")) {
        struct edit bare = {.cost = COST_COMMON}, turned = {.cost = COST_COMMON};
        patch_node(list, &bare, row, "%.*s", NODE_TEXT(row->child));
        patch_node(list, &bare, column, "%.*s", NODE_TEXT(column->child));
        offer(list, &bare);
        const char *sign = token_is(row->mark, "+") ? "-" : "+";
        patch_phrase(list, &turned, row, (struct phrase){row->mark, row->mark + 1}, "%s", sign);
        patch_phrase(list, &turned, column, (struct phrase){column->mark, column->mark + 1}, "%s",
                     sign);
        offer(list, &turned);
    }
}

static bool is_listed_pair(const struct cell_editor *editor, const struct node *row)
{
    for (int index = 0; row->next && index < editor->pair_count; index++) {
        if (phrases_equal(editor->pairs[index].row, phrase_of(row)) &&
            phrases_equal(editor->pairs[index].column, phrase_of(row->next))) {
            return true;
        }
    }
    return false;
}

static bool cell_fits(const struct cell_editor *editor, const struct cell_table *table,
                      struct coordinates pair, const struct token *place)
{
    const struct tree *tree = editor->list->tree;
    return coordinates_fit(tree, pair, place) && can_stand_at(tree, table->name, place);
}

static void offer_writes(struct cell_editor *editor, const struct node *anchor,
                         enum patch_kind side, int cost)
{
    struct edit_list *list = editor->list;
    bool first_mark = !editor->marks && editor->function == list->roles.search;
    for (int turn = 0; turn < editor->table_count * editor->pair_count; turn++) {
        const struct cell_table *table = &editor->tables[turn / editor->pair_count];
        struct coordinates pair = editor->pairs[turn % editor->pair_count];
        bool writable = !table->symbol->is_constant || list->tree->language == LANGUAGE_JAVA;
        for (int value = 0; value < table->value_count && writable &&
                            cell_fits(editor, table, pair, anchor->first);
             value++) {
            offer_beside(list, cost, anchor, side, "%.*s[%.*s][%.*s] = %s%s",
                         PHRASE_TEXT(table->name), PHRASE_TEXT(pair.row), PHRASE_TEXT(pair.column),
                         table->values[value], spelling_of(list)->end)
                ->purpose = first_mark ? PURPOSE_MARK : PURPOSE_OTHER;
        }
    }
}

/* Whether the statement itself, and not one inside it, makes the call. */
static bool starts_search(const struct cell_editor *editor, const struct node *statement)
{
    const struct node *call = find_call(editor->list->tree, statement, editor->list->roles.search);
    bool queues = statement->kind == NODE_SIMPLE &&
                  editor->function == editor->list->roles.search &&
                  node_mentions(statement, "push push_back append offer emplace");
    return queues || (call && statement_of(call) == statement);
}

static void offer_forgotten_writes(struct cell_editor *editor, const struct node *statement)
{
    const struct node *parent = statement->parent;
    const struct node *owner = parent->kind == NODE_BLOCK ? parent->parent : parent;
    bool searching = editor->function == editor->list->roles.search;
    bool is_last = parent->kind != NODE_BLOCK || !statement->next;
    if (starts_search(editor, statement)) {
        offer_writes(editor, statement, PATCH_BEFORE, COST_COMMON - 1);
        if (searching) {
            offer_writes(editor, statement, PATCH_AFTER, COST_COMMON - 1);
        }
    } else if (searching && statement->kind == NODE_JUMP) {
        offer_writes(editor, statement, PATCH_BEFORE, COST_COMMON);
    } else if (searching && owner->kind == NODE_FUNCTION && statement->kind != NODE_DECLARATION &&
               find_call(editor->list->tree, statement, editor->function)) {
        offer_writes(editor, statement, PATCH_BEFORE, COST_COMMON);
        offer_writes(editor, statement, PATCH_AFTER, COST_COMMON);
    } else if (searching && is_last && statement->kind == NODE_SIMPLE) {
        offer_writes(editor, statement, PATCH_AFTER, COST_RARE);
    } else if (!searching && is_last && owner->kind == NODE_IF &&
               node_is(owner->condition, NODE_BINARY, "==") &&
               !node_mentions(owner->condition, "% 'D' 'X' 3")) {
        offer_writes(editor, statement, PATCH_AFTER, COST_COMMON - 1);
    }
}

static bool tests_cell_at(const struct node *condition, struct coordinates pair)
{
    for (const struct token *at = condition->first; at < condition->end; at++) {
        struct phrase here = {at, at + (pair.row.end - pair.row.first)};
        if (here.end <= condition->end && phrases_equal(here, pair.row)) {
            return true;
        }
    }
    return false;
}

/* One more kind of cell that a test must let through, or keep out. */
static void offer_cell_tests(struct cell_editor *editor, const struct node *test)
{
    struct edit_list *list = editor->list;
    const struct spelling *spelling = spelling_of(list);
    bool loose =
        node_is(test, NODE_BINARY, "|| or") || node_is(test->parent, NODE_BINARY, "&& and");
    for (int turn = 0; turn < editor->table_count * editor->pair_count; turn++) {
        const struct cell_table *table = &editor->tables[turn / editor->pair_count];
        struct coordinates pair = editor->pairs[turn % editor->pair_count];
        if (!cell_fits(editor, table, pair, test->first) || !tests_cell_at(test, pair)) {
            continue;
        }
        for (int form = 0; form < 2 * table->value_count; form++) {
            bool narrows = form % 2;
            bool inner = narrows && loose && is_logical(test),
                 outer = !narrows && loose && !is_logical(test);
            offer_node(list, COST_UNUSUAL - 1, test, "%s%.*s%s %s %.*s[%.*s][%.*s] %s %s%s",
                       inner || outer ? "(" : "", NODE_TEXT(test), inner ? ")" : "",
                       narrows ? spelling->both : spelling->either, PHRASE_TEXT(table->name),
                       PHRASE_TEXT(pair.row), PHRASE_TEXT(pair.column),
                       narrows ? "!=" : "==", table->values[form / 2], outer ? ")" : "");
        }
    }
}

void offer_cell_edits(struct edit_list *list, const struct node *body)
{
    struct cell_editor editor = {.list = list, .function = body->parent ? body->parent : body};
    if (body->first == body->end) {
        return;
    }
    survey(&editor);
    FOR_EACH_NODE (node, body) {
        if (node == body || function_of(list->tree, node) != editor.function) {
            continue;
        }
        const struct node *parent = node->parent;
        if (is_cell(node) && !is_constant(list->tree, node->last_child)) {
            offer_other_cells(&editor, node->child->last_child, node->last_child);
        } else if (parent->kind >= NODE_CALL && parent->kind <= NODE_SEQUENCE &&
                   is_listed_pair(&editor, node)) {
            offer_other_cells(&editor, node, node->next);
        } else if (is_statement(node) && node->kind != NODE_BLOCK) {
            offer_forgotten_writes(&editor, node);
        }
        bool whole_test =
            parent->condition == node || (parent->kind == NODE_JUMP && is_logical(node));
        bool last_test = node_is(parent, NODE_BINARY, "&& and") &&
                         node_is(node, NODE_BINARY, "==") && is_cell(node->child);
        if ((whole_test || last_test) && !token_is(parent->mark, "for")) {
            offer_cell_tests(&editor, node);
        }
    }
}
