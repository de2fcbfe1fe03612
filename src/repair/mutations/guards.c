/* Mutations that test the bounds before a cell is used. Which of the grid's sides goes with which
 * index, and whether they count from 0 or 1, is left to experiment. */
#include "repair/mutations/offer.h"

enum { SIDES = 4, LAYOUTS = 4, MOST_TESTS = LAYOUTS + 1 };

/* The ways to say that one pair of coordinates is on the grid, and that it is not. */
struct bounds_tests {
    struct buffer inside[MOST_TESTS], outside[MOST_TESTS];
    int count;
};

static bool is_comparison(const struct node *node)
{
    return node_is(node, NODE_BINARY, "< <= > >=");
}

/* Finds the grid's sides: a case's first two numbers, or else the first two limits that the
 * function compares with. */
static bool find_sides(const struct mutation_list *list, const struct node *place,
                       struct phrase sides[2])
{
    const struct tree *tree = list->tree;
    int count = 0;
    for (; count < 2 && list->roles.header[count]; count++) {
        const struct token *name = list->roles.header[count];
        const struct symbol *symbol = symbol_at(tree, name, place->first);
        if (!symbol || !is_scalar(symbol->type)) {
            break;
        }
        sides[count] = (struct phrase){name, name + 1};
    }
    for (int pass = 0; pass < 2 && count < 2; pass++) {
        const struct node *root = pass == 0 ? function_of(tree, place) : tree->nodes;
        count = 0;
        FOR_EACH_NODE (node, root) {
            const struct node *limit = is_comparison(node) ? node->last_child : NULL;
            if (count < 2 && limit && !is_constant(tree, limit) && is_integer(tree, limit) &&
                (count == 0 || !phrases_equal(sides[0], phrase_of(limit))) &&
                (limit->kind == NODE_MEMBER ||
                 can_stand_at(tree, phrase_of(limit), place->first))) {
                sides[count++] = phrase_of(limit);
            }
        }
    }
    return count == 2;
}

/* Whether the program's function or macro looks like a bounds test: it takes two numbers and
 * compares them. */
static bool tests_bounds(const struct mutation_list *list, const struct symbol *helper)
{
    if ((helper->kind != SYMBOL_FUNCTION && helper->kind != SYMBOL_MACRO) ||
        helper->type.kind == VALUE_VOID || node_mentions(helper->node, "[ ? for while")) {
        return false;
    }
    int parameters = 0, comparisons = 0;
    FOR_EACH_SYMBOL (symbol, list->tree) {
        parameters += symbol->kind == SYMBOL_PARAMETER && symbol->scope == helper->node;
    }
    FOR_EACH_NODE (node, helper->node) {
        comparisons += is_comparison(node);
    }
    return parameters == 2 && comparisons >= 2;
}

/* Whether the helper is true for a cell on the grid. Such a helper joins its tests with &&, unless
 * it returns the opposite of them. */
static bool says_inside(const struct node *helper)
{
    const struct token *first_return = node_mentions(helper, "return");
    bool inverts = first_return && token_in(first_return + 1, "false False 0 ! not") &&
                   !token_in(first_return + 2, "< <=");
    return (node_mentions(helper, "&& and") != NULL) != inverts;
}

static void write_tests(const struct mutation_list *list, struct bounds_tests *tests,
                        struct coordinates pair, const struct node *place)
{
    const struct language_spelling *spelling = spelling_of(list);
    FOR_EACH_SYMBOL (helper, list->tree) {
        if (tests->count > 0 || !tests_bounds(list, helper) || helper->name > place->first ||
            node_holds(helper->node, place)) {
            continue;
        }
        for (int negated = 0; negated < 2; negated++) {
            buffer_printf(negated == says_inside(helper->node) ? tests->outside : tests->inside,
                          "%s%.*s(%.*s, %.*s)", negated ? spelling->negation : "",
                          TOKEN_TEXT(helper->name), PHRASE_TEXT(pair.row),
                          PHRASE_TEXT(pair.column));
        }
        tests->count++;
    }
    struct phrase sides[2];
    int layouts = find_sides(list, place, sides) ? LAYOUTS : 0;
    for (int layout = 0; layout < layouts; layout++, tests->count++) {
        int origin = layout / 2;
        for (int axis = 0; axis < 2; axis++) {
            struct phrase index = axis ? pair.column : pair.row, side = sides[(axis + layout) % 2];
            struct buffer *inside = &tests->inside[tests->count];
            struct buffer *outside = &tests->outside[tests->count];
            if (axis) {
                buffer_printf(inside, " %s ", spelling->both);
                buffer_printf(outside, " %s ", spelling->either);
            }
            buffer_printf(inside, "%.*s >= %d %s %.*s %s %.*s", PHRASE_TEXT(index), origin,
                          spelling->both, PHRASE_TEXT(index), origin ? "<=" : "<",
                          PHRASE_TEXT(side));
            buffer_printf(outside, "%.*s < %d %s %.*s %s %.*s", PHRASE_TEXT(index), origin,
                          spelling->either, PHRASE_TEXT(index),
                          origin ? ">" : ">=", PHRASE_TEXT(side));
        }
    }
}

static void release_tests(struct mutation_list *list, struct bounds_tests *tests)
{
    for (int index = 0; index < tests->count; index++) {
        release_text(list, &tests->inside[index]);
        release_text(list, &tests->outside[index]);
    }
}

/* The operand of && or ||, or the whole condition, that holds the node. */
static const struct node *test_holding(const struct node *node)
{
    for (; is_expression(node); node = node->parent) {
        if (is_logical(node->parent) || node->parent->condition == node) {
            return node;
        }
    }
    return NULL;
}

static void guard_test(struct mutation_list *list, const struct node *test,
                       const struct bounds_tests *tests)
{
    const struct language_spelling *spelling = spelling_of(list);
    bool binds_tightly = node_is(test->parent, NODE_BINARY, "&& and");
    for (int index = 0; index < tests->count; index++) {
        offer_node(list, OP_GUARD_TEST, test, "%s %s %.*s", buffer_text(&tests->inside[index]),
                   spelling->both, NODE_TEXT(test));
        offer_node(list, OP_GUARD_TEST, test, "%s%s %s %.*s%s", binds_tightly ? "(" : "",
                   buffer_text(&tests->outside[index]), spelling->either, NODE_TEXT(test),
                   binds_tightly ? ")" : "");
    }
}

static void guard_statement(struct mutation_list *list, const struct node *statement,
                            const struct bounds_tests *tests)
{
    const struct language_spelling *spelling = spelling_of(list);
    char exits[MOST_EXITS][LONGEST_EXIT];
    int count = list_exits(list, statement, exits);
    for (int turn = 0; turn < count * tests->count; turn++) {
        bool first_choice = turn % count < 2;
        offer_beside(list, first_choice ? OP_GUARD_STATEMENT : OP_GUARD_BY_FAR_EXIT, statement,
                     PATCH_BEFORE, "%s%s%s%s", spelling->if_open,
                     buffer_text(&tests->outside[turn / count]), spelling->if_close,
                     exits[turn % count]);
    }
}

static bool is_first_use(const struct node *statement, struct coordinates pair)
{
    FOR_EACH_NODE (node, statement->parent) {
        if (is_cell(node) && phrases_equal(phrase_of(node->last_child), pair.column) &&
            !node_holds(node, statement) && statement_of(node)->kind != NODE_LOOP) {
            return node->first >= statement->first;
        }
    }
    return true;
}

static void guard_use(struct mutation_list *list, const struct node *use, struct coordinates pair)
{
    const struct node *test = test_holding(use), *statement = statement_of(use);
    struct bounds_tests tests = {0};
    write_tests(list, &tests, pair, use);
    if (test) {
        guard_test(list, test, &tests);
    }
    while (statement->parent->otherwise == statement) {
        statement = statement->parent;
    }
    if (coordinates_fit(list->tree, pair, statement->first) && is_first_use(statement, pair)) {
        guard_statement(list, statement, &tests);
    }
    release_tests(list, &tests);
}

/* Adds one side that a chain of bounds tests leaves out. */
static void offer_missing_side(struct mutation_list *list, const struct node *chain,
                               const struct node *comparison)
{
    const struct language_spelling *spelling = spelling_of(list);
    const struct node *index = comparison->child;
    index = is_constant(list->tree, index) ? comparison->last_child : index;
    index = is_comparison(index) ? index->last_child : index;
    struct phrase sides[2];
    if (!is_integer(list->tree, index) || !find_sides(list, chain, sides)) {
        return;
    }
    bool inside = token_in(chain->mark, "&& and");
    const char *joint = inside ? spelling->both : spelling->either;
    for (int origin = 0; origin < 2; origin++) {
        offer_node(list, OP_MISSING_SIDE, comparison, "%.*s %s %.*s %s %d", NODE_TEXT(comparison),
                   joint, NODE_TEXT(index), inside ? ">=" : "<", origin);
        for (int side = 0; side < 2; side++) {
            const char *relation = inside ? (origin ? "<=" : "<") : (origin ? ">" : ">=");
            offer_node(list, OP_MISSING_SIDE, comparison, "%.*s %s %.*s %s %.*s",
                       NODE_TEXT(comparison), joint, NODE_TEXT(index), relation,
                       PHRASE_TEXT(sides[side]));
        }
    }
}

static void offer_missing_sides(struct mutation_list *list, const struct node *chain)
{
    const struct node *comparisons[SIDES - 1];
    int count = 0;
    FOR_EACH_NODE (node, chain) {
        if (is_comparison(node) && is_logical(node->parent)) {
            if (count == SIDES - 1) {
                return; /* all four are there */
            }
            comparisons[count++] = node;
        }
    }
    for (int index = 0; count > 1 && index < count; index++) {
        offer_missing_side(list, comparisons[index]->parent, comparisons[index]);
    }
}

static bool is_loop_counter(const struct node *index)
{
    for (const struct node *loop = enclosing(index, NODE_LOOP); loop;
         loop = enclosing(loop, NODE_LOOP)) {
        for (const struct token *at = loop->mark; at < loop->mark + 4 && at < loop->end; at++) {
            if (!token_in(loop->mark, "while do") && index->kind == NODE_NAME &&
                tokens_equal(at, index->mark)) {
                return true;
            }
        }
    }
    return false;
}

/* Stores the coordinates, if the node names a cell in any of these ways: grid[r][c], grid[r * w +
 * c], grid[{r, c}], rows[r].charAt(c) or cell_at(r, c). */
static bool names_cell(const struct tree *tree, const struct node *node,
                       const struct node *indices[2])
{
    const struct node *last = node->last_child;
    const struct symbol *callee = node->kind == NODE_CALL ? symbol_of(tree, node) : NULL;
    bool looks_up = callee && callee->kind != SYMBOL_TYPE &&
                    node_mentions(callee->node, "[ find get count") && test_holding(node);
    indices[0] = NULL;
    indices[1] = last;
    if (is_cell(node)) {
        indices[0] = node->child->last_child;
    } else if (node->kind == NODE_CALL && node_is(node->child, NODE_MEMBER, "charAt") &&
               node->child->child->kind == NODE_INDEX) {
        indices[0] = node->child->child->last_child;
    } else if (count_children(node) == 3 && (node->kind == NODE_INDEX || looks_up)) {
        indices[0] = node->child->next;
    } else if (node->kind == NODE_INDEX && node_is(last, NODE_BINARY, "+") &&
               node_is(last->child, NODE_BINARY, "*")) {
        indices[0] = last->child->child;
        indices[1] = last->last_child;
    } else if (node->kind == NODE_INDEX && last != node->child &&
               ((last->kind == NODE_LIST && count_children(last) == 2) ||
                (last->kind == NODE_CALL && count_children(last) == 3))) {
        indices[0] = last->kind == NODE_LIST ? last->child : last->child->next;
        indices[1] = last->last_child;
    }
    return indices[0] && !is_constant(tree, indices[1]) && !node_mentions(node, "++ --") &&
           type_of(tree, indices[0]).kind != VALUE_OBJECT && type_of(tree, indices[0]).rank == 0;
}

/* Tests the bounds as the search is entered, which covers all its calls at once. */
static void guard_entry(struct mutation_list *list, const struct node *body)
{
    struct coordinates pairs[MOST_COORDINATES];
    const struct node *first = first_statement(body);
    if (first && list_coordinates(list->tree, body->parent, pairs) > 0 &&
        coordinates_fit(list->tree, pairs[0], body->first)) {
        struct bounds_tests tests = {0};
        write_tests(list, &tests, pairs[0], first);
        guard_statement(list, first, &tests);
        release_tests(list, &tests);
    }
}

void offer_guard_mutations(struct mutation_list *list, const struct node *body)
{
    const struct tree *tree = list->tree;
    const struct node *function = body->parent ? body->parent : body;
    FOR_EACH_NODE (node, body) {
        if (node == body || function_of(tree, node) != function || !statement_of(node)) {
            continue;
        }
        if (is_logical(node) && !is_logical(node->parent)) {
            offer_missing_sides(list, node);
        }
        const struct node *indices[2];
        if (names_cell(tree, node, indices) &&
            !(is_loop_counter(indices[0]) && is_loop_counter(indices[1]))) {
            guard_use(list, node,
                      (struct coordinates){phrase_of(indices[0]), phrase_of(indices[1])});
        }
    }
    if (function == list->roles.search) {
        guard_entry(list, body);
    }
}
