/* Mutations to a loop as a whole: its direction, its range, its place in a nest, and what each
 * round starts from. */
#include "repair/mutations/offer.h"

static const struct node *find_step(const struct node *loop, const struct token *counter)
{
    const struct node *step = NULL;
    FOR_EACH_NODE (node, loop) {
        bool by_one = node->kind == NODE_POSTFIX || node_is(node, NODE_PREFIX, "++ --") ||
                      (node_is(node, NODE_ASSIGNMENT, "+= -=") &&
                       node_is(node->last_child, NODE_LITERAL, "1"));
        if (by_one && node->child->kind == NODE_NAME && tokens_equal(node->child->mark, counter)) {
            step = step ? step : node;
        }
    }
    return step;
}

static bool read_range(const struct node *node, struct counted_loop *loop)
{
    const struct node *head = node->child;
    const struct node *range = node_is(head, NODE_BINARY, "in") ? head->last_child : NULL;
    if (!range || range->kind != NODE_CALL || !node_is(range->child, NODE_NAME, "range") ||
        head->child->kind != NODE_NAME || count_children(range) < 2 || count_children(range) > 3) {
        return false;
    }
    *loop = (struct counted_loop){.counter = head->child->mark,
                                  .start = count_children(range) == 3 ? range->child->next : NULL,
                                  .bound = range->last_child,
                                  .rises = true};
    return true;
}

bool read_counted_loop(const struct tree *tree, const struct node *node, struct counted_loop *loop)
{
    const struct node *test = node->condition ? without_parentheses(node->condition) : NULL;
    if (!test || !node_is(test, NODE_BINARY, "< <= > >= !=")) {
        return tree->traits->is_interpreted && read_range(node, loop);
    }
    for (const struct node *side = test->child; side; side = side->next) {
        const struct node *step = side->kind == NODE_NAME ? find_step(node, side->mark) : NULL;
        if (step && !reads_input(tree, test)) {
            *loop = (struct counted_loop){.counter = side->mark,
                                          .bound = side->next ? side->next : test->child,
                                          .step = step,
                                          .rises = token_in(step->mark, "++ +="),
                                          .reaches_bound = token_in(test->mark, "<= >=")};
            const struct node *setup = node->child;
            if (setup->kind == NODE_DECLARATION && token_is(node->mark, "for") && setup->child &&
                tokens_equal(setup->child->symbol->name, side->mark)) {
                loop->start = setup->child->body;
            } else if (node_is(setup, NODE_ASSIGNMENT, "=") && nodes_equal(setup->child, side)) {
                loop->start = setup->last_child;
            }
            return true;
        }
    }
    return false;
}

static void offer_other_python_ranges(struct mutation_list *list, const struct counted_loop *loop)
{
    const struct node *range = loop->bound->parent;
    offer_node(list, OP_REVERSE_LOOP, range, "reversed(%.*s)", NODE_TEXT(range));
    if (!loop->start) {
        offer_node(list, OP_SHIFT_LOOP, range, "range(1, %.*s + 1)", NODE_TEXT(loop->bound));
        offer_node(list, OP_SHIFT_LOOP, range, "range(1, %.*s)", NODE_TEXT(loop->bound));
    }
}

static void offer_other_ranges(struct mutation_list *list, const struct node *node,
                               const struct counted_loop *loop)
{
    const struct node *test = node->condition;
    struct mutation reversed = {.op = OP_REVERSE_LOOP}, shifted = {.op = OP_SHIFT_LOOP};
    struct buffer last = {0};
    add_shifted(&last, loop->bound, loop->reaches_bound ? 0 : loop->rises ? -1 : 1);
    patch_node(list, &reversed, loop->start, "%s", buffer_text(&last));
    release_text(list, &last);
    patch_node(list, &reversed, test, "%.*s %s %.*s", TOKEN_TEXT(loop->counter),
               loop->rises ? ">=" : "<=", NODE_TEXT(loop->start));
    patch_node(list, &reversed, loop->step, "%.*s%s", TOKEN_TEXT(loop->counter),
               loop->rises ? "--" : "++");
    offer(list, &reversed);
    long start;
    if (loop->rises && integer_value(loop->start, &start) && start == loop->reaches_bound) {
        patch_node(list, &shifted, loop->start, "%ld", 1 - start);
        patch_node(list, &shifted, test, "%.*s %s %.*s", TOKEN_TEXT(loop->counter),
                   start ? "<" : "<=", NODE_TEXT(loop->bound));
        offer(list, &shifted);
    }
}

static bool writes(const struct tree *tree, const struct node *root, const struct symbol *symbol)
{
    FOR_EACH_NODE (node, root) {
        if (node->kind == NODE_NAME && tokens_equal(node->mark, symbol->name) && is_written(node) &&
            symbol_of(tree, node) == symbol) {
            return true;
        }
    }
    return false;
}

/* Adds the assignment that repeats this one, or this declarator, if the loop's body changes it. */
static void add_restart(const struct tree *tree, const struct node *loop, const struct node *setup,
                        struct buffer *out)
{
    bool declares = setup->kind == NODE_DECLARATOR;
    const struct symbol *symbol = declares ? setup->symbol : symbol_of(tree, setup->child);
    const struct node *value = declares ? setup->body : setup->last_child;
    if (value && is_variable(symbol) && (declares || setup->child->kind == NODE_NAME) &&
        !reads_input(tree, value) && !token_is(value->first, "{") &&
        writes(tree, loop->body, symbol)) {
        buffer_printf(out, "%s%.*s = %.*s", out->size ? "; " : "", TOKEN_TEXT(symbol->name),
                      NODE_TEXT(value));
    }
}

/* A sum, a flag or a position is set once before a loop, where each round needs it afresh. */
static void offer_restarts(struct mutation_list *list, const struct node *loop)
{
    const struct tree *tree = list->tree;
    const struct node *first = first_statement(loop->body), *function = function_of(tree, loop);
    struct buffer all = {0}, one = {0};
    int count = 0;
    FOR_EACH_NODE (node, first && loop != list->roles.case_loop ? function : NULL) {
        bool sets = node->kind == NODE_DECLARATOR ||
                    (node_is(node, NODE_ASSIGNMENT, "=") && node->parent->kind == NODE_SIMPLE);
        if (sets && node->end <= loop->first && node_holds(node->parent->parent, loop)) {
            buffer_clear(&one);
            add_restart(tree, loop, node, &one);
            if (one.size > 0) {
                offer_beside(list, OP_RESTART, first, PATCH_BEFORE, "%s%s", buffer_text(&one),
                             spelling_of(list)->end);
                add_restart(tree, loop, node, &all);
                count++;
            }
        }
    }
    if (count == 2 || count == 3) {
        offer_beside(list, OP_RESTART_ALL, first, PATCH_BEFORE, "%s%s", buffer_text(&all),
                     spelling_of(list)->end);
    }
    release_text(list, &all);
    release_text(list, &one);
}

/* What the rounds build up has no first value at all, as in a table that is filled row by row. */
static void offer_round_values(struct mutation_list *list, const struct node *loop)
{
    const struct tree *tree = list->tree;
    const struct language_spelling *spelling = spelling_of(list);
    const struct node *first = first_statement(loop->body);
    FOR_EACH_NODE (target, first ? loop->body : NULL) {
        bool is_flag = type_of(tree, target).kind == VALUE_BOOLEAN;
        if ((target->kind != NODE_NAME && target->kind != NODE_INDEX) || !is_written(target) ||
            !(is_number(tree, target) || (is_flag && type_of(tree, target).rank == 0)) ||
            statement_of(target)->kind != NODE_SIMPLE || reads_input(tree, statement_of(target)) ||
            node_mentions(target, "++ --") ||
            !can_stand_at(tree, phrase_of(target), first->first)) {
            continue;
        }
        for (int one = 0; one < 2; one++) {
            const char *truth = one ? spelling->truth : spelling->falsehood;
            offer_beside(list, OP_START_EACH_ROUND, first, PATCH_BEFORE, "%.*s = %s%s",
                         NODE_TEXT(target),
                         is_flag ? truth
                         : one   ? "1"
                                 : "0",
                         spelling->end);
        }
        FOR_EACH_NODE (other, target->kind == NODE_INDEX ? target->parent : NULL) {
            if (other->kind == NODE_INDEX && is_number(tree, other) && !is_flag &&
                !nodes_equal(other, target) && nodes_equal(other->last_child, target->last_child)) {
                offer_beside(list, OP_START_EACH_ROUND, first, PATCH_BEFORE, "%.*s = %.*s%s",
                             NODE_TEXT(target), NODE_TEXT(other), spelling->end);
            }
        }
    }
}

static struct phrase head_of(const struct node *loop)
{
    return (struct phrase){loop->first, loop->body->first};
}

/* The heads of two loops that lie directly within each other change places. */
static void offer_other_nesting(struct mutation_list *list, const struct node *outer)
{
    for (const struct node *inner = outer;;) {
        const struct node *body = inner->body;
        inner = body->kind == NODE_BLOCK && body->child == body->last_child ? body->child : body;
        if (!node_is(inner, NODE_LOOP, "for") || !inner->body) {
            return;
        }
        struct phrase heads[] = {head_of(outer), head_of(inner)};
        struct mutation mutation = {.op = OP_OTHER_NESTING};
        bool depends = false;
        FOR_EACH_NODE (name, inner) {
            const struct symbol *symbol =
                name->kind == NODE_NAME ? symbol_of(list->tree, name) : NULL;
            depends |= symbol && name->first < heads[1].end && symbol->scope != inner &&
                       node_holds(outer, symbol->scope);
        }
        patch_phrase(list, &mutation, outer, heads[0], "%.*s", PHRASE_TEXT(heads[1]));
        patch_phrase(list, &mutation, inner, heads[1], "%.*s", PHRASE_TEXT(heads[0]));
        if (!depends) {
            offer(list, &mutation);
        }
    }
}

/* A loop over a number's digits does nothing for 0, unless it tests at its end. */
static void offer_test_at_end(struct mutation_list *list, const struct node *loop)
{
    struct mutation mutation = {.op = OP_TEST_AT_END};
    const struct token *last = loop->end - 1;
    patch_phrase(list, &mutation, loop, head_of(loop), "do");
    patch_phrase(list, &mutation, loop, (struct phrase){last, loop->end}, "%.*s while (%.*s);",
                 TOKEN_TEXT(last), NODE_TEXT(loop->condition));
    offer(list, &mutation);
}

void offer_loop_mutations(struct mutation_list *list, const struct node *node)
{
    struct counted_loop loop;
    if (node->kind != NODE_LOOP || !node->body) {
        return;
    }
    offer_restarts(list, node);
    if (list->constants->cells) {
        return; /* the order in which a search tries its moves never matters */
    }
    if (read_counted_loop(list->tree, node, &loop)) {
        if (!loop.step) {
            offer_other_python_ranges(list, &loop);
        } else if (loop.start) {
            offer_other_ranges(list, node, &loop);
        }
    }
    offer_round_values(list, node);
    if (token_is(node->mark, "for")) {
        offer_other_nesting(list, node);
    } else if (token_is(node->first, "while") && !list->tree->traits->indents_blocks &&
               node->condition && node_mentions(node->body, "/ /= >>=")) {
        offer_test_at_end(list, node);
    }
}
