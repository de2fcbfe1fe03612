/* Mutations about the course of the search: when it stops, and what it must undo on its way back.
 */
#include "repair/mutations/offer.h"

enum { MOST_LIMITS = 8 };

struct cut_sites {
    struct mutation_list *list;
    const struct node *search;
    const struct token *depth;                /* counts the moves; may be NULL */
    const struct symbol *limits[MOST_LIMITS]; /* flags, and bounds for the depth */
    int limit_count;
};

/* The depth is the argument that the search hands on with one added or taken, or else a counter
 * that it steps. */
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

static void find_limits(struct cut_sites *cuts)
{
    const struct tree *tree = cuts->list->tree;
    const struct token *steps = cuts->list->roles.header[2];
    FOR_EACH_SYMBOL (symbol, tree) {
        bool is_time =
            cuts->list->constants->moves_are_in_input && steps && tokens_equal(steps, symbol->name);
        if (cuts->limit_count < MOST_LIMITS && is_variable(symbol) && is_scalar(symbol->type) &&
            symbol_at(tree, symbol->name, cuts->search->body->first) == symbol &&
            (is_time || (!node_holds(cuts->search, symbol->scope) &&
                         is_written_in(tree, cuts->search, symbol)))) {
            cuts->limits[cuts->limit_count++] = symbol;
        }
    }
}

static void offer_stops(struct cut_sites *cuts, const struct node *anchor, enum patch_kind side)
{
    struct mutation_list *list = cuts->list;
    const struct token *depth = side == PATCH_BEFORE ? cuts->depth : NULL;
    struct buffer condition = {0};
    int most = list->constants->most_moves;
    for (int limit = most - 1; depth && most > 0 && limit <= most; limit++) {
        buffer_printf(&condition, "%.*s > %d", TOKEN_TEXT(depth), limit);
        offer_exits_if(list, OP_STOP_AT_LIMIT, anchor, side, &condition);
    }
    for (int index = 0; index < cuts->limit_count; index++) {
        const struct symbol *limit = cuts->limits[index];
        bool boolean = limit->type.kind == VALUE_BOOLEAN;
        buffer_printf(&condition, "%.*s%s", TOKEN_TEXT(limit->name), boolean ? "" : " == 1");
        offer_exits_if(list, OP_COMPARE_WITH_BOUND, anchor, side, &condition);
        for (int strict = 0; depth && !boolean && strict < 2; strict++) {
            buffer_printf(&condition, "%.*s %s %.*s", TOKEN_TEXT(depth),
                          strict ? ">" : ">=", TOKEN_TEXT(limit->name));
            offer_exits_if(list, OP_COMPARE_WITH_BOUND, anchor, side, &condition);
        }
    }
    buffer_release(&condition);
}

/* Makes a test compare the depth too, with the limit or with the best answer so far. */
static void offer_depth_tests(struct cut_sites *cuts, const struct node *condition)
{
    struct mutation_list *list = cuts->list;
    const char *both = spelling_of(list)->both;
    bool loose = node_is(condition, NODE_BINARY, "|| or");
    if (!cuts->depth || loose ||
        !can_stand_at(list->tree, (struct phrase){cuts->depth, cuts->depth + 1},
                      condition->first)) {
        return;
    }
    bool exact = list->constants->moves_are_in_input;
    for (int form = 0; form < 2; form++) {
        /* An exact length may be counted down, to 0 or 1. */
        offer_node(list, OP_COMPARE_DEPTH, condition, "%.*s %s %.*s %s %d", NODE_TEXT(condition),
                   both, TOKEN_TEXT(cuts->depth),
                   exact  ? "=="
                   : form ? "<="
                          : "<",
                   exact ? form : list->constants->most_moves);
        for (int index = 0; index < cuts->limit_count; index++) {
            if (cuts->limits[index]->type.kind == VALUE_INTEGER) {
                offer_node(list, OP_COMPARE_WITH_BOUND, condition, "%.*s %s %.*s%s %s %.*s",
                           NODE_TEXT(condition), both, TOKEN_TEXT(cuts->depth), form ? " + 1" : "",
                           exact ? "==" : "<", TOKEN_TEXT(cuts->limits[index]->name));
            }
        }
    }
}

/* Makes a win depend on the length of the route. */
static void offer_timed_wins(struct cut_sites *cuts, const struct node *statement)
{
    struct mutation_list *list = cuts->list;
    const struct language_spelling *spelling = spelling_of(list);
    const struct node *value = statement->child;
    value = node_is(value, NODE_ASSIGNMENT, "=") && value->child->kind != NODE_INDEX
                ? value->last_child
                : value;
    if (!cuts->depth || !list->constants->moves_are_in_input ||
        !node_is(value, NODE_LITERAL, "true True 1")) {
        return;
    }
    for (int index = -1; index < cuts->limit_count; index++) {
        const struct token zero = {.text = "0", .size = 1},
                           *limit = index < 0 ? &zero : cuts->limits[index]->name;
        if (index >= 0 && cuts->limits[index]->type.kind != VALUE_INTEGER) {
            continue;
        }
        if (statement->kind == NODE_JUMP) {
            offer_node(list, OP_WIN_ON_TIME, value, "%.*s == %.*s", TOKEN_TEXT(cuts->depth),
                       TOKEN_TEXT(limit));
        } else {
            offer_node(list, OP_WIN_ON_TIME, statement, "%s%.*s == %.*s%s%.*s", spelling->if_open,
                       TOKEN_TEXT(cuts->depth), TOKEN_TEXT(limit), spelling->if_close,
                       NODE_TEXT(statement));
        }
    }
}

/* Writes the statement that undoes this one; false if there is none. */
static bool write_inverse(const struct mutation_list *list, const struct node *statement,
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
    /* A cell that was saved, as in `char old = grid[x][y];`, is put back. */
    const struct node *value = action->kind == NODE_DECLARATOR ? action->body : action->last_child;
    if ((action->kind == NODE_DECLARATOR || node_is(action, NODE_ASSIGNMENT, "=")) && value &&
        value->kind == NODE_INDEX && is_scalar(type_of(list->tree, value)) &&
        is_grid(list->tree, symbol_of(list->tree, value), list->constants->cells) &&
        value->first[-2].kind == TOKEN_WORD) {
        buffer_printf(out, "%.*s = %.*s%s", NODE_TEXT(value), TOKEN_TEXT(value->first - 2),
                      spelling_of(list)->end);
        return true;
    }
    return false;
}

/* Adds a copy of another statement of the search, or the statement that undoes that one. */
static void offer_undoing(struct cut_sites *cuts, const struct node *anchor, enum patch_kind side)
{
    struct mutation_list *list = cuts->list;
    struct buffer text = {0};
    FOR_EACH_NODE (done, cuts->search) {
        bool acts = done->kind == NODE_SIMPLE || done->kind == NODE_DECLARATION;
        if (!acts || !done->child || !is_statement(done) || done == anchor ||
            !can_stand_at(list->tree, phrase_of(done), anchor->first)) {
            continue;
        }
        buffer_clear(&text);
        if (write_inverse(list, done, &text)) {
            offer_beside(list, OP_UNDO, anchor, side, "%s", buffer_text(&text));
        }
        list->failed |= text.failed;
        if (done->kind == NODE_SIMPLE && !find_call(list->tree, done, cuts->search)) {
            offer_beside(list, OP_REPEAT_STATEMENT, anchor, side, "%.*s", NODE_TEXT(done));
        }
    }
    buffer_release(&text);
}

/* Adds the cell to a set of visited cells that the search consults. */
static void offer_set_marks(struct cut_sites *cuts, const struct node *anchor)
{
    struct mutation_list *list = cuts->list;
    struct coordinates pairs[MOST_COORDINATES];
    int count = list_coordinates(list->tree, cuts->search, pairs);
    FOR_EACH_NODE (test, cuts->search) {
        for (int index = 0; node_is(test, NODE_BINARY, "in not") && index < count &&
                            test->child->kind == NODE_LIST;
             index++) {
            offer_beside(list, OP_MARK_IN_SET, anchor, PATCH_BEFORE, "%.*s.add((%.*s, %.*s))",
                         NODE_TEXT(test->last_child), PHRASE_TEXT(pairs[index].row),
                         PHRASE_TEXT(pairs[index].column))
                ->purpose = node_mentions(cuts->search, "add") ? PURPOSE_OTHER : PURPOSE_MARK;
        }
    }
}

/* With `if (at the goal && on time) return`, a route that comes early passes through the goal. */
static void offer_wider_exits(struct mutation_list *list, const struct node *test)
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
        offer_exits_if(list, OP_WIDER_EXIT, test, PATCH_AFTER, &condition);
    }
    buffer_release(&condition);
}

static void offer_at_statement(struct cut_sites *cuts, const struct node *statement)
{
    const struct node *call = find_call(cuts->list->tree, statement, cuts->search);
    if (call && statement_of(call) == statement) {
        offer_undoing(cuts, statement, PATCH_BEFORE);
        offer_undoing(cuts, statement, PATCH_AFTER);
        offer_stops(cuts, statement, PATCH_AFTER);
        offer_set_marks(cuts, statement);
    } else if (call && statement->parent == cuts->search->body) {
        offer_stops(cuts, statement, PATCH_BEFORE);
        offer_undoing(cuts, statement, PATCH_AFTER);
        offer_set_marks(cuts, statement);
    } else if (statement->kind == NODE_JUMP) {
        offer_undoing(cuts, statement, PATCH_BEFORE);
    }
    if (statement->kind <= NODE_JUMP) {
        offer_timed_wins(cuts, statement);
    }
    if (statement->kind == NODE_IF && statement->condition) {
        offer_depth_tests(cuts, statement->condition);
        offer_wider_exits(cuts->list, statement);
    }
}

void offer_cut_mutations(struct mutation_list *list, const struct node *body)
{
    const struct node *search = list->roles.search, *first = first_statement(body);
    if (!search || search != body->parent || !first) {
        return;
    }
    struct cut_sites cuts = {
        .list = list, .search = search, .depth = find_depth(list->tree, search)};
    find_limits(&cuts);
    offer_stops(&cuts, first, PATCH_BEFORE);

    FOR_EACH_NODE (node, body) {
        if (is_statement(node) && node->kind != NODE_BLOCK) {
            offer_at_statement(&cuts, node);
        }
    }
}
