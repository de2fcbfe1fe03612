/* Mutations about cells: using the wrong one, and forgetting to mark one, restore it or test it. */
#include "repair/mutations/cell_uses.h"

#include <stdio.h>

/* Replaces both coordinates at once, by those of another cell or of the cell one step away. */
static void offer_other_cells(struct cell_uses *uses, const struct node *row,
                              const struct node *column)
{
    struct mutation_list *list = uses->list;
    for (const struct coordinates *pair = uses->pairs; pair < uses->pairs + uses->pair_count;
         pair++) {
        if (!phrases_equal(pair->row, phrase_of(row)) &&
            coordinates_fit(list->tree, *pair, row->first)) {
            struct mutation mutation = {.op = OP_OTHER_CELL};
            patch_node(list, &mutation, row, "%.*s", PHRASE_TEXT(pair->row));
            patch_node(list, &mutation, column, "%.*s", PHRASE_TEXT(pair->column));
            offer(list, &mutation);
        }
    }
    struct coordinates steps = {uses->steps[0], uses->steps[1]};
    if (uses->step_count < 2 || !coordinates_fit(list->tree, steps, row->first)) {
        return;
    }
    for (int turn = 0; turn < 4; turn++) {
        char sign = turn < 2 ? '-' : '+';
        struct mutation mutation = {.op = OP_STEP_CELL};
        patch_node(list, &mutation, row, "%.*s %c %.*s", NODE_TEXT(row), sign,
                   PHRASE_TEXT(uses->steps[turn % 2]));
        patch_node(list, &mutation, column, "%.*s %c %.*s", NODE_TEXT(column), sign,
                   PHRASE_TEXT(uses->steps[1 - turn % 2]));
        offer(list, &mutation);
    }
    if (node_is(row, NODE_BINARY, "+ -") && node_is(column, NODE_BINARY, "+ -")) {
        struct mutation bare = {.op = OP_STEP_CELL}, turned = {.op = OP_STEP_CELL};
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

static bool is_listed_pair(const struct cell_uses *uses, const struct node *row)
{
    for (int index = 0; row->next && index < uses->pair_count; index++) {
        if (phrases_equal(uses->pairs[index].row, phrase_of(row)) &&
            phrases_equal(uses->pairs[index].column, phrase_of(row->next))) {
            return true;
        }
    }
    return false;
}

static bool cell_fits(const struct cell_uses *uses, const struct cell_table *table,
                      struct coordinates pair, const struct token *place)
{
    const struct tree *tree = uses->list->tree;
    return coordinates_fit(tree, pair, place) && can_stand_at(tree, table->name, place);
}

static void offer_writes(struct cell_uses *uses, const struct node *anchor, enum patch_kind side,
                         enum mutation_operator op)
{
    struct mutation_list *list = uses->list;
    bool first_mark =
        !uses->marks && uses->function == list->roles.search && list->constants->moves_are_in_input;
    for (int turn = 0; turn < uses->table_count * uses->pair_count; turn++) {
        const struct cell_table *table = &uses->tables[turn / uses->pair_count];
        struct coordinates pair = uses->pairs[turn % uses->pair_count];
        bool writable = !table->symbol->is_constant || list->tree->traits->arrays_are_references;
        for (int value = 0;
             value < table->value_count && writable && cell_fits(uses, table, pair, anchor->first);
             value++) {
            offer_beside(list, op, anchor, side, "%.*s[%.*s][%.*s] = %s%s",
                         PHRASE_TEXT(table->name), PHRASE_TEXT(pair.row), PHRASE_TEXT(pair.column),
                         table->values[value], spelling_of(list)->end)
                ->purpose = first_mark ? PURPOSE_MARK : PURPOSE_OTHER;
        }
    }
}

/* Changes a cell before the call and restores it afterwards, in a search that does neither. */
static void offer_write_and_restore(struct cell_uses *uses, const struct node *call)
{
    struct mutation_list *list = uses->list;
    for (int turn = 0; turn < uses->table_count * uses->pair_count && !uses->marks; turn++) {
        const struct cell_table *table = &uses->tables[turn / uses->pair_count];
        struct coordinates pair = uses->pairs[turn % uses->pair_count];
        for (int both = 0; both < table->value_count * table->value_count &&
                           cell_fits(uses, table, pair, call->first);
             both++) {
            int values[] = {both / table->value_count, both % table->value_count};
            struct mutation mutation = {.op = OP_SET_AND_RESTORE};
            mutation.purpose = list->constants->moves_are_in_input ? PURPOSE_MARK : PURPOSE_OTHER;
            for (int side = 0; side < 2 && values[0] != values[1]; side++) {
                patch_beside(list, &mutation, call, side ? PATCH_AFTER : PATCH_BEFORE,
                             "%.*s[%.*s][%.*s] = %s%s", PHRASE_TEXT(table->name),
                             PHRASE_TEXT(pair.row), PHRASE_TEXT(pair.column),
                             table->values[values[side]], spelling_of(list)->end);
            }
            offer(list, &mutation);
        }
    }
}

/* Whether the statement itself, and not one inside it, makes the call. */
static bool starts_search(const struct cell_uses *uses, const struct node *statement)
{
    const struct node *call = find_call(uses->list->tree, statement, uses->list->roles.search);
    bool queues = statement->kind == NODE_SIMPLE && uses->function == uses->list->roles.search &&
                  node_mentions(statement, "push push_back append offer emplace");
    return queues || (call && statement_of(call) == statement);
}

/* The start's cell often needs a new value once it has been found. The goal and a wall do not. */
static bool may_find_start(const struct task_constants *constants, const struct node *test)
{
    char others[sizeof "% 'a' 'b' a"];
    snprintf(others, sizeof others, "%% '%c' '%c' %c", cell_letter(constants, GOAL_LETTER),
             cell_letter(constants, WALL_LETTER), cell_letter(constants, GOAL_LETTER));
    return !node_mentions(test, others);
}

static void offer_forgotten_writes(struct cell_uses *uses, const struct node *statement)
{
    const struct node *parent = statement->parent;
    const struct node *owner = parent->kind == NODE_BLOCK ? parent->parent : parent;
    bool searching = uses->function == uses->list->roles.search;
    bool is_last = parent->kind != NODE_BLOCK || !statement->next;
    if (starts_search(uses, statement)) {
        offer_writes(uses, statement, PATCH_BEFORE, OP_SET_CELL);
        if (searching) {
            offer_writes(uses, statement, PATCH_AFTER, OP_SET_CELL);
            offer_write_and_restore(uses, statement);
        }
    } else if (searching && statement->kind == NODE_JUMP) {
        offer_writes(uses, statement, PATCH_BEFORE, OP_SET_CELL_ON_THE_WAY);
    } else if (searching && owner->kind == NODE_FUNCTION && statement->kind != NODE_DECLARATION &&
               find_call(uses->list->tree, statement, uses->function)) {
        offer_writes(uses, statement, PATCH_BEFORE, OP_SET_CELL_ON_THE_WAY);
        offer_writes(uses, statement, PATCH_AFTER, OP_SET_CELL_ON_THE_WAY);
    } else if (searching && is_last && statement->kind == NODE_SIMPLE) {
        offer_writes(uses, statement, PATCH_AFTER, OP_SET_CELL_ELSEWHERE);
    } else if (!searching && is_last && owner->kind == NODE_IF &&
               node_is(owner->condition, NODE_BINARY, "==") &&
               may_find_start(uses->list->constants, owner->condition)) {
        offer_writes(uses, statement, PATCH_AFTER, OP_SET_CELL);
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

/* Makes a test let one more kind of cell through, or keep one more out. */
static void offer_cell_tests(struct cell_uses *uses, const struct node *test)
{
    struct mutation_list *list = uses->list;
    const struct language_spelling *spelling = spelling_of(list);
    bool loose =
        node_is(test, NODE_BINARY, "|| or") || node_is(test->parent, NODE_BINARY, "&& and");
    for (int turn = 0; turn < uses->table_count * uses->pair_count; turn++) {
        const struct cell_table *table = &uses->tables[turn / uses->pair_count];
        struct coordinates pair = uses->pairs[turn % uses->pair_count];
        if (!cell_fits(uses, table, pair, test->first) || !tests_cell_at(test, pair)) {
            continue;
        }
        for (int form = 0; form < 2 * table->value_count; form++) {
            bool narrows = form % 2;
            bool inner = narrows && loose && is_logical(test),
                 outer = !narrows && loose && !is_logical(test);
            offer_node(list, OP_TEST_CELL_TOO, test, "%s%.*s%s %s %.*s[%.*s][%.*s] %s %s%s",
                       inner || outer ? "(" : "", NODE_TEXT(test), inner ? ")" : "",
                       narrows ? spelling->both : spelling->either, PHRASE_TEXT(table->name),
                       PHRASE_TEXT(pair.row), PHRASE_TEXT(pair.column),
                       narrows ? "!=" : "==", table->values[form / 2], outer ? ")" : "");
        }
    }
}

static void offer_exits_on_cell(struct cell_uses *uses, const struct node *anchor,
                                const struct cell_table *table, const char *indices)
{
    struct buffer condition = {0};
    for (int value = 0; value < table->value_count; value++) {
        buffer_printf(&condition, "%.*s%s == %s", PHRASE_TEXT(table->name), indices,
                      table->values[value]);
        offer_exits_if(uses->list, OP_EXIT_ON_CELL, anchor, PATCH_BEFORE, &condition);
    }
    buffer_release(&condition);
}

/* Ends the move at some kind of cell, either this one or the next. */
static void offer_forgotten_tests(struct cell_uses *uses, const struct node *anchor)
{
    struct coordinates steps = {uses->steps[0], uses->steps[1]};
    bool can_step = uses->step_count == 2 && anchor->kind == NODE_LOOP &&
                    coordinates_fit(uses->list->tree, steps, anchor->first);
    struct buffer indices = {0};
    for (int turn = 0; turn < uses->table_count * uses->pair_count; turn++) {
        const struct cell_table *table = &uses->tables[turn / uses->pair_count];
        struct coordinates pair = uses->pairs[turn % uses->pair_count];
        if (!cell_fits(uses, table, pair, anchor->first)) {
            continue;
        }
        buffer_clear(&indices);
        buffer_printf(&indices, "[%.*s][%.*s]", PHRASE_TEXT(pair.row), PHRASE_TEXT(pair.column));
        offer_exits_on_cell(uses, anchor, table, buffer_text(&indices));
        for (int order = 0; can_step && pair.row.end == pair.row.first + 1 && order < 2; order++) {
            buffer_clear(&indices);
            buffer_printf(&indices, "[%.*s + %.*s][%.*s + %.*s]", PHRASE_TEXT(pair.row),
                          PHRASE_TEXT(uses->steps[order]), PHRASE_TEXT(pair.column),
                          PHRASE_TEXT(uses->steps[1 - order]));
            offer_exits_on_cell(uses, anchor, table, buffer_text(&indices));
        }
        uses->list->failed |= indices.failed;
    }
    buffer_release(&indices);
}

/* The test goes before the loop that slides, or else before the loop over the directions. */
static bool is_place_for_test(const struct cell_uses *uses, const struct node *node)
{
    return node->kind == NODE_LOOP && uses->function == uses->list->roles.search &&
           (uses->list->constants->moves_are_in_input || enclosing(node, NODE_LOOP));
}

void offer_cell_mutations(struct mutation_list *list, const struct node *body)
{
    struct cell_uses uses = {.list = list, .function = body->parent ? body->parent : body};
    if (body->first == body->end) {
        return;
    }
    find_cell_uses(&uses);
    FOR_EACH_NODE (node, body) {
        if (node == body || function_of(list->tree, node) != uses.function) {
            continue;
        }
        const struct node *parent = node->parent;
        if (is_cell(node) && !is_constant(list->tree, node->last_child)) {
            offer_other_cells(&uses, node->child->last_child, node->last_child);
        } else if (parent->kind >= NODE_CALL && parent->kind <= NODE_SEQUENCE &&
                   is_listed_pair(&uses, node)) {
            offer_other_cells(&uses, node, node->next);
        } else if (is_statement(node) && node->kind != NODE_BLOCK) {
            offer_forgotten_writes(&uses, node);
        }
        if (is_place_for_test(&uses, node)) {
            offer_forgotten_tests(&uses, node);
        }
        bool whole_test =
            parent->condition == node || (parent->kind == NODE_JUMP && is_logical(node));
        bool last_test = node_is(parent, NODE_BINARY, "&& and") &&
                         node_is(node, NODE_BINARY, "==") && is_cell(node->child);
        if ((whole_test || last_test) && !token_is(parent->mark, "for")) {
            offer_cell_tests(&uses, node);
        }
    }
}
