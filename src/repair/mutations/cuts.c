/* Edits about the course of the search: when it stops, and what it must undo on its way back. */
#include "repair/mutations/offer.h"

enum { MOST_LIMITS = 8 };

struct cut_editor {
    struct edit_list *list;
    const struct node *search;
    const struct token *depth;                /* counts the moves; may be NULL */
    const struct symbol *limits[MOST_LIMITS]; /* what it may be compared with, and flags */
    int limit_count;
};

/* It is the argument that the search hands on with one added or taken, or else a counter that it
 * steps.
 */
const struct token *find_depth(const struct tree *tree, const struct node *search)
{
    const struct node *call = find_call(tree, search, search), *last = NULL;
    for (const struct node *argument = call ? call->child : NULL; argument;
         argument = argument->next) {
        if (node_is(argument, NODE_BINARY, "+ -") && argument->child->kind == NODE_NAME &&
            node_is(argument->last_child, NODE_LITERAL, "1")) {
            last = argument;
        }
    }
    if (last && (last != call->child->next || !last->next)) { /* the first is a coordinate */
        return last->child->mark;
    }
    FOR_EACH_NODE (node, search) {
        bool steps =
            node->kind == NODE_POSTFIX || node_is(node, NODE_PREFIX, "++") ||
            (node_is(node, NODE_ASSIGNMENT, "+=") && node->last_child->kind == NODE_LITERAL);
        if (steps && node->parent->kind == NODE_SIMPLE && node->child->kind == NODE_NAME &&
            can_stand_at(tree, phrase_of(node->child), search->body->first)) {
            return node->child->mark;
        }
    }
    return NULL;
}

static bool is_written_in(const struct tree *tree, const struct node *root,
                          const struct symbol *symbol)
{
    FOR_EACH_NODE (node, root) {
        if (node->kind == NODE_NAME && is_written(node) && symbol_of(tree, node) == symbol) {
            return true;
        }
    }
    return false;
}

static void find_limits(struct cut_editor *editor)
{
    const struct tree *tree = editor->list->tree;
    const struct token *steps = editor->list->roles.header[2];
    FOR_EACH_SYMBOL (symbol, tree) {
        bool is_time =
            editor->list->puzzle == THINICE_BONE && steps && tokens_equal(steps, symbol->name);
        if (editor->limit_count < MOST_LIMITS && is_variable(symbol) && is_scalar(symbol->type) &&
            symbol_at(tree, symbol->name, editor->search->body->first) == symbol &&
            (is_time || (!node_holds(editor->search, symbol->scope) &&
                         is_written_in(tree, editor->search, symbol)))) {
            editor->limits[editor->limit_count++] = symbol;
        }
    }
}

static void offer_stops(struct cut_editor *editor, const struct node *anchor, enum patch_kind side)
{
    struct edit_list *list = editor->list;
    const struct token *depth = side == PATCH_BEFORE ? editor->depth : NULL;
    struct buffer condition = {0};
    for (int limit = 9; depth && list->puzzle == THINICE_CURLING && limit <= 10; limit++) {
        buffer_printf(&condition, "%.*s > %d", TOKEN_TEXT(depth), limit);
        offer_exits_if(list, COST_COMMON + 2, anchor, side, &condition);
    }
    for (int index = 0; index < editor->limit_count; index++) {
        const struct symbol *limit = editor->limits[index];
        bool boolean = limit->type.kind == VALUE_BOOLEAN;
        buffer_printf(&condition, "%.*s%s", TOKEN_TEXT(limit->name), boolean ? "" : " == 1");
        offer_exits_if(list, COST_UNUSUAL - 1, anchor, side, &condition);
        for (int strict = 0; depth && !boolean && strict < 2; strict++) {
            buffer_printf(&condition, "%.*s %s %.*s", TOKEN_TEXT(depth),
                          strict ? ">" : ">=", TOKEN_TEXT(limit->name));
            offer_exits_if(list, COST_UNUSUAL - 1, anchor, side, &condition);
        }
    }
    buffer_release(&condition);
}

/* A test for the goal that forgets the time, or the best answer so far. */
static void offer_depth_tests(struct cut_editor *editor, const struct node *condition)
{
    struct edit_list *list = editor->list;
    const char *both = spelling_of(list)->both;
    bool loose = node_is(condition, NODE_BINARY, "|| or");
    if (!editor->depth || loose ||
        !can_stand_at(list->tree, (struct phrase){editor->depth, editor->depth + 1},
                      condition->first)) {
        return;
    }
    static const char *const BONE[] = {"== 0", "== 1"}, *const CURLING[] = {"< 10", "<= 10"};
    for (int form = 0; form < 2; form++) {
        offer_node(list, COST_UNUSUAL, condition, "%.*s %s %.*s %s", NODE_TEXT(condition), both,
                   TOKEN_TEXT(editor->depth),
                   (list->puzzle == THINICE_BONE ? BONE : CURLING)[form]);
        for (int index = 0; index < editor->limit_count; index++) {
            if (editor->limits[index]->type.kind == VALUE_INTEGER) {
                offer_node(list, COST_UNUSUAL - 1, condition, "%.*s %s %.*s%s %s %.*s",
                           NODE_TEXT(condition), both, TOKEN_TEXT(editor->depth),
                           form ? " + 1" : "", list->puzzle == THINICE_BONE ? "==" : "<",
                           TOKEN_TEXT(editor->limits[index]->name));
            }
        }
    }
}

/* A win that is declared whatever the time. */
static void offer_timed_wins(struct cut_editor *editor, const struct node *statement)
{
    struct edit_list *list = editor->list;
    const struct spelling *spelling = spelling_of(list);
    const struct node *value = statement->child;
    value = node_is(value, NODE_ASSIGNMENT, "=") && value->child->kind != NODE_INDEX
                ? value->last_child
                : value;
    if (!editor->depth || list->puzzle != THINICE_BONE ||
        !node_is(value, NODE_LITERAL, "true True 1")) {
        return;
    }
    for (int index = -1; index < editor->limit_count; index++) {
        const struct token zero = {.text = "0", .size = 1},
                           *limit = index < 0 ? &zero : editor->limits[index]->name;
        if (index >= 0 && editor->limits[index]->type.kind != VALUE_INTEGER) {
            continue;
        }
        if (statement->kind == NODE_JUMP) {
            offer_node(list, COST_COMMON, value, "%.*s == %.*s", TOKEN_TEXT(editor->depth),
                       TOKEN_TEXT(limit));
        } else {
            offer_node(list, COST_COMMON, statement, "%s%.*s == %.*s%s%.*s", spelling->if_open,
                       TOKEN_TEXT(editor->depth), TOKEN_TEXT(limit), spelling->if_close,
                       NODE_TEXT(statement));
        }
    }
}

/* Writes the statement that undoes this one; false if there is none. */
static bool write_inverse(const struct edit_list *list, const struct node *statement,
                          struct buffer *out)
{
    static const char *const INVERSES[][2] = {
        {"++", "--"},        {"--", "++"},      {"+=", "-="},       {"-=", "+="},
        {"add", "remove"},   {"remove", "add"}, {"discard", "add"}, {"insert", "erase"},
        {"erase", "insert"}, {"|=", "^="},      {"^=", "^="}};
    const struct node *action = statement->child;
    const struct token *mark = (action->kind == NODE_CALL ? action->child : action)->mark;
    for (size_t index = 0; index < COUNT_OF(INVERSES); index++) {
        if (token_is(mark, INVERSES[index][0]) &&
            (mark->kind != TOKEN_WORD || action->child->kind == NODE_MEMBER)) {
            const char *start = statement->first->text, *rest = mark->text + mark->size;
            buffer_printf(out, "%.*s%s%.*s", (int)(mark->text - start), start, INVERSES[index][1],
                          (int)(start + node_size(statement) - rest), rest);
            return true;
        }
    }
    /* char old = board[x][y]; */
    const struct node *value = action->kind == NODE_DECLARATOR ? action->body : action->last_child;
    if ((action->kind == NODE_DECLARATOR || node_is(action, NODE_ASSIGNMENT, "=")) && value &&
        value->kind == NODE_INDEX && is_scalar(type_of(list->tree, value)) &&
        is_board(list->tree, symbol_of(list->tree, value)) && value->first[-2].kind == TOKEN_WORD) {
        buffer_printf(out, "%.*s = %.*s%s", NODE_TEXT(value), TOKEN_TEXT(value->first - 2),
                      spelling_of(list)->end);
        return true;
    }
    return false;
}

/* At a way out of the search or next to its call: what is done elsewhere, or its undoing. */
static void offer_undoing(struct cut_editor *editor, const struct node *anchor,
                          enum patch_kind side)
{
    struct edit_list *list = editor->list;
    struct buffer text = {0};
    FOR_EACH_NODE (done, editor->search) {
        bool acts = done->kind == NODE_SIMPLE || done->kind == NODE_DECLARATION;
        if (!acts || !done->child || !is_statement(done) || done == anchor ||
            !can_stand_at(list->tree, phrase_of(done), anchor->first)) {
            continue;
        }
        buffer_clear(&text);
        if (write_inverse(list, done, &text)) {
            offer_beside(list, COST_COMMON, anchor, side, "%s", buffer_text(&text));
        }
        list->failed |= text.failed;
        if (done->kind == NODE_SIMPLE && !find_call(list->tree, done, editor->search)) {
            offer_beside(list, COST_UNUSUAL, anchor, side, "%.*s", NODE_TEXT(done));
        }
    }
    buffer_release(&text);
}

/* A set of visited cells that is consulted, and never added to. */
static void offer_set_marks(struct cut_editor *editor, const struct node *anchor)
{
    struct edit_list *list = editor->list;
    struct coordinates pairs[MOST_COORDINATES];
    int count = list_coordinates(list->tree, editor->search, pairs);
    FOR_EACH_NODE (test, editor->search) {
        for (int index = 0; node_is(test, NODE_BINARY, "in not") && index < count &&
                            test->child->kind == NODE_LIST;
             index++) {
            offer_beside(list, COST_COMMON, anchor, PATCH_BEFORE, "%.*s.add((%.*s, %.*s))",
                         NODE_TEXT(test->last_child), PHRASE_TEXT(pairs[index].row),
                         PHRASE_TEXT(pairs[index].column))
                ->purpose = node_mentions(editor->search, "add") ? PURPOSE_OTHER : PURPOSE_MARK;
        }
    }
}

/* With `if (at the door && on time) return`, a route that comes early passes through the door. */
static void offer_wider_exits(struct edit_list *list, const struct node *test)
{
    const struct node *chain = test->condition;
    struct buffer condition = {0};
    if (!node_is(chain, NODE_BINARY, "&& and") || test->parent->kind != NODE_BLOCK) {
        return;
    }
    const struct node *first = chain;
    while (node_is(first->child, NODE_BINARY, "&& and")) {
        first = first->child;
    }
    const struct phrase parts[] = {phrase_of(chain->child), {first->last_child->first, chain->end}};
    for (size_t index = 0; index < COUNT_OF(parts); index++) {
        add_joined(&condition, parts[index]);
        offer_exits_if(list, COST_COMMON, test, PATCH_AFTER, &condition);
    }
    buffer_release(&condition);
}

static void offer_at_statement(struct cut_editor *editor, const struct node *statement)
{
    const struct node *call = find_call(editor->list->tree, statement, editor->search);
    if (call && statement_of(call) == statement) {
        offer_undoing(editor, statement, PATCH_BEFORE);
        offer_undoing(editor, statement, PATCH_AFTER);
        offer_stops(editor, statement, PATCH_AFTER);
        offer_set_marks(editor, statement);
    } else if (call && statement->parent == editor->search->body) {
        offer_stops(editor, statement, PATCH_BEFORE);
        offer_undoing(editor, statement, PATCH_AFTER);
        offer_set_marks(editor, statement);
    } else if (statement->kind == NODE_JUMP) {
        offer_undoing(editor, statement, PATCH_BEFORE);
    }
    if (statement->kind <= NODE_JUMP) {
        offer_timed_wins(editor, statement);
    }
    if (statement->kind == NODE_IF && statement->condition) {
        offer_depth_tests(editor, statement->condition);
        offer_wider_exits(editor->list, statement);
    }
}

void offer_cut_edits(struct edit_list *list, const struct node *body)
{
    const struct node *search = list->roles.search, *first = first_statement(body);
    if (!search || search != body->parent || !first) {
        return;
    }
    struct cut_editor editor = {
        .list = list, .search = search, .depth = find_depth(list->tree, search)};
    find_limits(&editor);
    offer_stops(&editor, first, PATCH_BEFORE);

    FOR_EACH_NODE (node, body) {
        if (is_statement(node) && node->kind != NODE_BLOCK) {
            offer_at_statement(&editor, node);
        }
    }
}
