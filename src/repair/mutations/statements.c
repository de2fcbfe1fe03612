/* Mutations that delete or move a statement, or change where control goes. */
#include "repair/mutations/offer.h"

enum { FARTHEST_MOVE = 3, MOST_MOVED_LINES = 3, MOST_DELETED_LINES = 4 };

static int count_lines(const struct node *node)
{
    return node->end[-1].line - node->first->line + 1;
}

static bool is_plain(const struct node *statement)
{
    FOR_EACH_NODE (node, statement) {
        if (node->kind == NODE_OPAQUE || node->kind >= NODE_FUNCTION) {
            return false;
        }
    }
    return statement->kind != NODE_DECLARATION && statement->kind != NODE_BLOCK &&
           (statement->kind != NODE_SIMPLE || statement->child) &&
           statement->parent->otherwise != statement;
}

static void offer_deletion(struct mutation_list *list, const struct node *statement)
{
    const struct node *condition = statement->kind == NODE_IF ? statement->condition : NULL;
    if (is_plain(statement) && count_lines(statement) <= MOST_DELETED_LINES) {
        struct mutation mutation = {.op = OP_DELETE};
        if (is_output_statement(statement) || node_mentions(statement, "freopen getchar")) {
            mutation.op = OP_DELETE_LEFTOVER;
        }
        patch_delete(list, &mutation, statement);
        offer(list, &mutation);
    }
    if (condition) {
        const struct language_spelling *spelling = spelling_of(list);
        offer_node(list, OP_CONSTANT_CONDITION, condition, "%s", spelling->falsehood);
        offer_node(list, OP_CONSTANT_CONDITION, condition, "%s", spelling->truth);
    }
}

/* The token at which names are looked up for a statement that is added there. */
static const struct token *place_beside(const struct node *statement, enum patch_kind side)
{
    bool declares = statement->kind == NODE_DECLARATION && side == PATCH_AFTER;
    return declares ? statement->end - 1 : statement->first;
}

static void offer_move(struct mutation_list *list, enum mutation_operator op, int surcharge,
                       const struct node *statement, const struct node *anchor,
                       enum patch_kind side)
{
    if (!anchor || !is_statement(anchor) ||
        !can_stand_at(list->tree, phrase_of(statement), place_beside(anchor, side)) ||
        (node_mentions(statement, "break continue") && !enclosing(anchor, NODE_LOOP))) {
        return;
    }
    struct buffer text = {0};
    add_joined(&text, phrase_of(statement));
    struct mutation mutation = {.op = op, .cost = surcharge};
    patch_delete(list, &mutation, statement);
    /* Java refuses a statement that a `return` keeps from being reached, so that one gives way. */
    if (side == PATCH_AFTER && node_is(statement, NODE_JUMP, "return") &&
        anchor->next != statement && node_is(anchor->next, NODE_JUMP, "return")) {
        patch_node(list, &mutation, anchor->next, "%s", buffer_text(&text));
    } else {
        patch_beside(list, &mutation, anchor, side, "%s", buffer_text(&text));
    }
    offer(list, &mutation);
    release_text(list, &text);
}

static const struct node *last_statement(const struct node *body)
{
    return body->kind == NODE_BLOCK ? body->last_child : body;
}

static const struct node *previous_sibling(const struct node *node)
{
    const struct node *sibling = node->parent->child;
    while (sibling != node && sibling->next != node) {
        sibling = sibling->next;
    }
    return sibling == node ? NULL : sibling;
}

static bool has_body(const struct node *node)
{
    return node && (node->kind == NODE_IF || node->kind == NODE_LOOP);
}

static void offer_moves(struct mutation_list *list, const struct node *statement)
{
    const struct node *block = statement->parent, *owner = block->parent;
    const struct node *previous = previous_sibling(statement), *next = statement->next;
    const struct node *earlier = previous, *later = next;
    enum mutation_operator op = statement->kind == NODE_IF || node_mentions(statement, "[")
                                    ? OP_MOVE_TEST_OR_CELL
                                    : OP_MOVE_OTHER;
    for (int distance = 0; distance < FARTHEST_MOVE; distance++) {
        offer_move(list, op, 2 * distance, statement, later, PATCH_AFTER);
        offer_move(list, op, 2 * distance + 1, statement, earlier, PATCH_BEFORE);
        earlier = earlier ? previous_sibling(earlier) : NULL;
        later = later ? later->next : NULL;
    }
    if (has_body(previous)) {
        offer_move(list, OP_MOVE_PAST_BRACE, 0, statement, last_statement(previous->body),
                   PATCH_AFTER);
    }
    if (has_body(next)) {
        offer_move(list, OP_MOVE_INTO_NEXT, 0, statement, first_statement(next->body),
                   PATCH_BEFORE);
    }
    if (has_body(owner) && owner->parent->otherwise != owner) {
        offer_move(list, next ? OP_MOVE_OUT_OF_MIDDLE : OP_MOVE_PAST_BRACE, 0, statement, owner,
                   PATCH_AFTER);
        offer_move(list, previous ? OP_MOVE_OUT_OF_MIDDLE : OP_MOVE_PAST_BRACE, 0, statement, owner,
                   PATCH_BEFORE);
    }
}

static void offer_jumps(struct mutation_list *list, const struct node *statement)
{
    char exits[MOST_EXITS][LONGEST_EXIT];
    const struct node *parent = statement->parent;
    const struct node *owner = parent->kind == NODE_BLOCK ? parent->parent : parent;
    bool ends_body = parent->kind != NODE_BLOCK || !statement->next;
    bool jumps = statement->kind == NODE_JUMP;
    int count = jumps || ends_body ? list_exits(list, statement, exits) : 0;
    for (int index = 0; index < count; index++) {
        if (jumps) {
            offer_node(list, OP_OTHER_JUMP, statement, "%s", exits[index]);
        } else if (owner->kind == NODE_IF || owner->kind == NODE_FUNCTION) {
            offer_beside(list, OP_ADD_JUMP, statement, PATCH_AFTER, "%s", exits[index]);
        }
    }
}

/* Uses a recursive call's result, which was thrown away or returned before the other branches were
 * tried. */
static void offer_use_of_result(struct mutation_list *list, const struct node *statement)
{
    const struct language_spelling *spelling = spelling_of(list);
    const struct node *call = statement->child;
    const struct symbol *callee = call->kind == NODE_CALL ? symbol_of(list->tree, call) : NULL;
    if (!callee || callee->node != enclosing(statement, NODE_FUNCTION) ||
        callee->type.kind == VALUE_VOID) {
        return;
    }
    bool gives_value = callee->type.kind != VALUE_UNKNOWN,
         counts = callee->type.kind == VALUE_INTEGER;
    FOR_EACH_NODE (node, callee->node) {
        gives_value |= node_is(node, NODE_JUMP, "return") && node->child;
    }
    if (!gives_value) {
        return;
    }
    if (!counts || !list->tree->traits->has_strict_booleans) {
        offer_node(list, OP_TEST_RESULT, statement, "%s%.*s%sreturn %s%s", spelling->if_open,
                   NODE_TEXT(call), spelling->if_close, counts ? "1" : spelling->truth,
                   spelling->end);
    }
    if (statement->kind == NODE_SIMPLE) {
        offer_node(list, OP_RETURN_RESULT, statement, "return %.*s", NODE_TEXT(statement));
    }
}

/* Keeps the least answer, where the program keeps the last that it finds. */
static void offer_minimum(struct mutation_list *list, const struct node *statement)
{
    const struct language_spelling *spelling = spelling_of(list);
    const struct node *target = statement->child->child, *value = statement->child->last_child;
    const struct symbol *symbol = symbol_of(list->tree, target);
    if (list->constants->moves_are_in_input || !node_holds(list->roles.search, statement) ||
        !symbol || target->kind == NODE_INDEX || !is_integer(list->tree, target) ||
        is_constant(list->tree, value) || value->kind == NODE_CHOICE) {
        return;
    }
    offer_node(list, OP_KEEP_MINIMUM, statement, "%s%.*s < %.*s%s%.*s", spelling->if_open,
               NODE_TEXT(value), NODE_TEXT(target), spelling->if_close, NODE_TEXT(statement));
    offer_node(list, OP_KEEP_FIRST_OR_LEAST, statement, "%s%.*s < 0 %s %.*s < %.*s%s%.*s",
               spelling->if_open, NODE_TEXT(target), spelling->either, NODE_TEXT(value),
               NODE_TEXT(target), spelling->if_close, NODE_TEXT(statement));
}

static void offer_keyword_mutations(struct mutation_list *list, const struct node *statement)
{
    bool short_enough = statement->end - statement->first < 80;
    if (short_enough && node_is(statement, NODE_IF, "if") && !statement->otherwise &&
        statement->condition && node_mentions(statement->body, "+= -= ++ -- /= //= / pop") &&
        (node_mentions(statement->condition, "[") || !list->constants->cells)) {
        offer_mark(list, OP_OTHER_KEYWORD, statement, "while");
    }
    if (node_is(statement, NODE_IF, "elif")) {
        offer_mark(list, OP_OTHER_KEYWORD, statement, "if");
    }
    const struct node *otherwise = statement->otherwise;
    if (otherwise && token_is(otherwise->first - 1, "else") &&
        statement->parent->kind == NODE_BLOCK && statement->end - statement->first < 200) {
        struct mutation mutation = {.op = OP_OTHER_KEYWORD};
        patch_phrase(list, &mutation, statement,
                     (struct phrase){otherwise->first - 1, otherwise->first}, "%s", "");
        offer(list, &mutation);
    }
    /* A semicolon may have ended the statement early, as in `if (...);`. */
    const struct node *body = statement->body;
    if (has_body(statement) && token_is(body->first, ";") && statement->next && !otherwise) {
        bool likely = statement->kind == NODE_IF || statement->next->kind == NODE_BLOCK ||
                      statement->next->first->column > statement->first->column;
        struct mutation mutation = {.op = likely ? OP_STRAY_SEMICOLON : OP_FILL_EMPTY_LOOP,
                                    .standalone = true};
        patch_node(list, &mutation, body, "%s", "");
        offer(list, &mutation);
    }
}

/* Skips the line end that reading a number leaves behind, before a row or a cell is read. */
static void offer_skipped_newline(struct mutation_list *list, const struct node *statement)
{
    const struct token *scanner = node_mentions(statement, "nextInt");
    const struct node *root = list->tree->nodes;
    if (scanner && node_mentions(root, "nextLine") && scanner - 2 >= statement->first) {
        offer_beside(list, OP_SKIP_LINE_END, statement, PATCH_AFTER, "%.*s.nextLine();",
                     TOKEN_TEXT(scanner - 2));
    }
    if (!list->tree->traits->is_native ||
        !node_mentions(root, "\"%c\" getchar gets fgets getline get")) {
        return;
    }
    const char *skip = node_mentions(root, "scanf") ? "getchar();" : "std::cin.get();";
    const struct node *first = statement->body ? first_statement(statement->body) : NULL;
    if (statement == list->roles.case_loop && first) {
        offer_beside(list, OP_SKIP_LINE_END, first, PATCH_BEFORE, "%s", skip);
    } else if (statement->kind != NODE_BLOCK) {
        offer_beside(list, OP_SKIP_LINE_END, statement, PATCH_AFTER, "%s", skip);
    }
}

void offer_statement_mutations(struct mutation_list *list, const struct node *node)
{
    if (!is_statement(node) || site_kind(list->tree, node) != SITE_STATEMENT ||
        node->kind == NODE_BLOCK || node->kind == NODE_OPAQUE) {
        return;
    }
    offer_deletion(list, node);
    offer_keyword_mutations(list, node);
    if (node->parent->kind != NODE_CLASS) {
        offer_jumps(list, node);
    }
    if (is_plain(node) && count_lines(node) <= MOST_MOVED_LINES && node->kind != NODE_LOOP &&
        !has_body(node->parent)) {
        offer_moves(list, node);
    }
    if (node->kind <= NODE_JUMP && node->child) {
        offer_use_of_result(list, node);
    }
    if (node->kind == NODE_SIMPLE && node_is(node->child, NODE_ASSIGNMENT, "=")) {
        offer_minimum(list, node);
    }
    if (reads_input(list->tree, node)) {
        offer_skipped_newline(list, node);
    }
}
