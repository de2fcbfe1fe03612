/* Edits about cells: using the wrong one, and forgetting to mark one, restore it or test it. */
#include "repair/mutations/cell_uses.h"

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
    bool first_mark =
        !editor->marks && editor->function == list->roles.search && list->puzzle == THINICE_BONE;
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

/* A cell that is neither changed for the call nor restored after it. */
static void offer_write_and_restore(struct cell_editor *editor, const struct node *call)
{
    struct edit_list *list = editor->list;
    for (int turn = 0; turn < editor->table_count * editor->pair_count && !editor->marks; turn++) {
        const struct cell_table *table = &editor->tables[turn / editor->pair_count];
        struct coordinates pair = editor->pairs[turn % editor->pair_count];
        for (int both = 0; both < table->value_count * table->value_count &&
                           cell_fits(editor, table, pair, call->first);
             both++) {
            int values[] = {both / table->value_count, both % table->value_count};
            struct edit edit = {.cost = COST_UNUSUAL};
            edit.purpose = list->puzzle == THINICE_BONE ? PURPOSE_MARK : PURPOSE_OTHER;
            for (int side = 0; side < 2 && values[0] != values[1]; side++) {
                patch_beside(list, &edit, call, side ? PATCH_AFTER : PATCH_BEFORE,
                             "%.*s[%.*s][%.*s] = %s%s", PHRASE_TEXT(table->name),
                             PHRASE_TEXT(pair.row), PHRASE_TEXT(pair.column),
                             table->values[values[side]], spelling_of(list)->end);
            }
            offer(list, &edit);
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
            offer_write_and_restore(editor, statement);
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

static void offer_exits_on_cell(struct cell_editor *editor, const struct node *anchor,
                                const struct cell_table *table, const char *indices)
{
    struct buffer condition = {0};
    for (int value = 0; value < table->value_count; value++) {
        buffer_printf(&condition, "%.*s%s == %s", PHRASE_TEXT(table->name), indices,
                      table->values[value]);
        offer_exits_if(editor->list, COST_UNUSUAL, anchor, PATCH_BEFORE, &condition);
    }
    buffer_release(&condition);
}

/* A kind of cell that should end the move, as a block does that is next to the stone. */
static void offer_forgotten_tests(struct cell_editor *editor, const struct node *anchor)
{
    struct coordinates steps = {editor->steps[0], editor->steps[1]};
    bool can_step = editor->step_count == 2 && anchor->kind == NODE_LOOP &&
                    coordinates_fit(editor->list->tree, steps, anchor->first);
    struct buffer indices = {0};
    for (int turn = 0; turn < editor->table_count * editor->pair_count; turn++) {
        const struct cell_table *table = &editor->tables[turn / editor->pair_count];
        struct coordinates pair = editor->pairs[turn % editor->pair_count];
        if (!cell_fits(editor, table, pair, anchor->first)) {
            continue;
        }
        buffer_clear(&indices);
        buffer_printf(&indices, "[%.*s][%.*s]", PHRASE_TEXT(pair.row), PHRASE_TEXT(pair.column));
        offer_exits_on_cell(editor, anchor, table, buffer_text(&indices));
        for (int order = 0; can_step && pair.row.end == pair.row.first + 1 && order < 2; order++) {
            buffer_clear(&indices);
            buffer_printf(&indices, "[%.*s + %.*s][%.*s + %.*s]", PHRASE_TEXT(pair.row),
                          PHRASE_TEXT(editor->steps[order]), PHRASE_TEXT(pair.column),
                          PHRASE_TEXT(editor->steps[1 - order]));
            offer_exits_on_cell(editor, anchor, table, buffer_text(&indices));
        }
        editor->list->failed |= indices.failed;
    }
    buffer_release(&indices);
}

/* Before the slide, or before the loop over the directions. */
static bool is_place_for_test(const struct cell_editor *editor, const struct node *node)
{
    return node->kind == NODE_LOOP && editor->function == editor->list->roles.search &&
           (editor->list->puzzle == THINICE_BONE || enclosing(node, NODE_LOOP));
}

void offer_cell_edits(struct edit_list *list, const struct node *body)
{
    struct cell_editor editor = {.list = list, .function = body->parent ? body->parent : body};
    if (body->first == body->end) {
        return;
    }
    find_cell_uses(&editor);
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
        if (is_place_for_test(&editor, node)) {
            offer_forgotten_tests(&editor, node);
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
