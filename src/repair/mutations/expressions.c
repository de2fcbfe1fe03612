/* Mutations to operators, to their order and grouping, and to a value by one. */
#include "repair/mutations/offer.h"

#include <string.h>

enum { LONGEST_CHAIN = 12 };

static const char COMPARISONS[] = "< <= > >= == !=";

static const struct operator_slip {
    const char *written, *meant;
    enum mutation_operator op;
} SLIPS[] = {{"<", "<=", OP_BOUNDARY},
             {"<=", "<", OP_BOUNDARY},
             {">", ">=", OP_BOUNDARY},
             {">=", ">", OP_BOUNDARY},
             {"<= >=", "==", OP_EXACT_COMPARISON},
             {"< >", "==", OP_DISTANT_OPERATOR},
             {"< >", "!=", OP_DISTANT_OPERATOR},
             {"==", "<=", OP_OTHER_COMPARISON},
             {"==", ">=", OP_OTHER_COMPARISON},
             {"== !=", "<", OP_DISTANT_OPERATOR},
             {"== !=", ">", OP_DISTANT_OPERATOR},
             {"< <=", ">", OP_OTHER_COMPARISON},
             {"> >=", "<", OP_OTHER_COMPARISON},
             {"< <=", ">=", OP_OTHER_COMPARISON},
             {"> >=", "<=", OP_OTHER_COMPARISON},
             {"+", "-", OP_SIGN},
             {"-", "+", OP_SIGN},
             {"+", "*", OP_OTHER_ARITHMETIC},
             {"*", "+", OP_OTHER_ARITHMETIC},
             {"/ // &", "%", OP_BIT_OPERATOR},
             {"%", "/", OP_DISTANT_OPERATOR},
             {"&", "|", OP_BIT_OPERATOR},
             {"| ^", "&", OP_BIT_OPERATOR},
             {"<<", ">>", OP_DISTANT_OPERATOR},
             {"+=", "-=", OP_SIGN},
             {"-=", "+=", OP_SIGN},
             {"+= -=", "=", OP_DISTANT_OPERATOR},
             {"=", "+=", OP_OTHER_ARITHMETIC},
             {"&=", "|=", OP_BIT_OPERATOR},
             {"|=", "^=", OP_DISTANT_OPERATOR}};

/* The libraries have these names in pairs, which people take for each other. */
static const char *const TWINS[][2] = {{"min", "max"},
                                       {"max", "min"},
                                       {"front", "back"},
                                       {"back", "front"},
                                       {"first", "second"},
                                       {"second", "first"},
                                       {"pop", "popleft"},
                                       {"any", "all"},
                                       {"all", "any"},
                                       {"sort", "stable_sort"},
                                       {"floor", "ceil"},
                                       {"ceil", "floor"},
                                       {"toupper", "tolower"},
                                       {"tolower", "toupper"},
                                       {"upper", "lower"},
                                       {"lower", "upper"},
                                       {"indexOf", "lastIndexOf"},
                                       {"lower_bound", "upper_bound"},
                                       {"upper_bound", "lower_bound"}};

static bool works_on_numbers(const struct tree *tree, const struct node *node)
{
    const struct node *left = node->child, *right = node->last_child;
    if (node->kind == NODE_ASSIGNMENT || token_is(node->mark, "<<")) {
        return (is_integer(tree, left) && is_integer(tree, right)) ||
               (node->kind == NODE_ASSIGNMENT && is_number(tree, left) && holds_real(tree, left));
    }
    return (is_number(tree, left) || is_number(tree, right)) &&
           (is_number(tree, left) || type_of(tree, left).kind == VALUE_UNKNOWN) &&
           (is_number(tree, right) || type_of(tree, right).kind == VALUE_UNKNOWN);
}

static bool is_tested(const struct node *node)
{
    while (node->parent->kind == NODE_GROUP) {
        node = node->parent;
    }
    return node->parent->condition == node || is_logical(node->parent);
}

/* Where the program includes no header with abs, GCC's built-in one is used. */
static const char *name_of_abs(const struct tree *tree)
{
    const char *text = buffer_text(tree->source);
    bool declared = tree->language != LANGUAGE_CPP || strstr(text, "stdlib") ||
                    strstr(text, "iostream") || strstr(text, "stdc++.h");
    return tree->traits->lives_in_classes ? "Math.abs" : declared ? "abs" : "__builtin_abs";
}

static void offer_other_operators(struct mutation_list *list, const struct node *node)
{
    bool numbers = works_on_numbers(list->tree, node);
    for (size_t index = 0; numbers && index < COUNT_OF(SLIPS); index++) {
        if (token_in(node->mark, SLIPS[index].written)) {
            offer_mark(list, SLIPS[index].op, node, SLIPS[index].meant);
        }
    }
    bool has_both = list->tree->language != LANGUAGE_CPP ||
                    type_of(list->tree, node->child).kind != VALUE_OBJECT;
    if (token_in(node->mark, "== !=") && has_both) {
        offer_mark(list, OP_OTHER_COMPARISON, node, token_is(node->mark, "==") ? "!=" : "==");
    }
    if (token_is(node->mark, "=") && is_tested(node)) {
        offer_mark(list, OP_ASSIGNMENT_MIX_UP, node, "==");
    }
    if (token_is(node->mark, "==") && node->parent->kind == NODE_SIMPLE) {
        offer_mark(list, OP_ASSIGNMENT_MIX_UP, node, "=");
    }
    if (token_is(node->mark, "=") && node->last_child->kind == NODE_CALL &&
        symbol_of(list->tree, node->last_child) && is_scalar(type_of(list->tree, node->child))) {
        offer_mark(list, OP_KEEP_EARLIER_RESULT, node, "|=");
    }
    if (numbers && node_is(node, NODE_BINARY, "+ -")) {
        enum mutation_operator op =
            is_constant(list->tree, node->last_child) ? OP_DROP_OFFSET : OP_DROP_TERM;
        offer_node(list, op, node, "%.*s", NODE_TEXT(node->child));
        offer_node(list, OP_DROP_FIRST_TERM, node, "%.*s", NODE_TEXT(node->last_child));
    }
    if (numbers && node_is(node, NODE_BINARY, "-") && !is_constant(list->tree, node->last_child)) {
        offer_swap(list, OP_OTHER_DIFFERENCE, node->child, node->last_child);
        offer_node(list, OP_OTHER_DIFFERENCE, node, "%s(%.*s)", name_of_abs(list->tree),
                   NODE_TEXT(node));
    }
}

static bool can_regroup(const struct tree *tree, const struct node *outer, const struct node *inner)
{
    if (inner->kind != NODE_BINARY || is_logical(outer) != is_logical(inner)) {
        return false;
    }
    if (is_logical(outer)) {
        return !tokens_equal(outer->mark, inner->mark);
    }
    if (token_in(outer->mark, "& | ^")) {
        return !tree->traits->has_strict_booleans;
    }
    return token_in(outer->mark, "+ -") && is_integer(tree, outer) &&
           !(token_is(inner->mark, "+") && inner == outer->child);
}

static void offer_parentheses(struct mutation_list *list, const struct node *node)
{
    const struct node *left = node->child, *right = node->last_child;
    if (can_regroup(list->tree, node, right)) {
        struct phrase inside = {node->first, right->child->end}, rest = {right->mark, node->end};
        offer_node(list, OP_GROUP_LEFT, node, "(%.*s) %.*s", PHRASE_TEXT(inside),
                   PHRASE_TEXT(rest));
    }
    if (can_regroup(list->tree, node, left)) {
        struct phrase rest = {node->first, left->mark + 1};
        struct phrase inside = {left->last_child->first, node->end};
        offer_node(list, OP_GROUP_RIGHT, node, "%.*s (%.*s)", PHRASE_TEXT(rest),
                   PHRASE_TEXT(inside));
    }
}

static bool uses_element(const struct node *node)
{
    return node_mentions(node, "[ charAt");
}

/* Moves the operands that use an array to the end of the chain, after its bounds tests. */
static void offer_bounds_first(struct mutation_list *list, const struct node *chain,
                               const struct node *const *operands, int count)
{
    struct buffer text = {0};
    bool element_seen = false, out_of_order = false;
    for (int turn = 0; turn < 2 * count; turn++) {
        const struct node *operand = operands[turn % count];
        if (turn < count) {
            out_of_order |= element_seen && !uses_element(operand);
            element_seen |= uses_element(operand);
        }
        if (uses_element(operand) == (turn >= count)) {
            if (text.size > 0) {
                buffer_printf(&text, " %.*s ", TOKEN_TEXT(chain->mark));
            }
            add_joined(&text, phrase_of(operand));
        }
    }
    if (out_of_order) {
        offer_node(list, OP_BOUNDS_TEST_FIRST, chain, "%s", buffer_text(&text));
    }
    release_text(list, &text);
}

static void offer_logical_mutations(struct mutation_list *list, const struct node *node)
{
    const struct language_spelling *spelling = spelling_of(list);
    const char *other = token_in(node->mark, "&& and") ? spelling->either : spelling->both;
    offer_mark(list, OP_CONNECTIVE, node, other);
    offer_node(list, OP_DROP_OPERAND, node, "%.*s", NODE_TEXT(node->child));
    if (!is_logical(node->child)) {
        offer_node(list, OP_DROP_OPERAND, node, "%.*s", NODE_TEXT(node->last_child));
    }
    if (is_logical(node->parent) && tokens_equal(node->parent->mark, node->mark)) {
        return;
    }
    const struct node *operands[LONGEST_CHAIN], *link = node;
    struct mutation all = {.op = OP_CONNECTIVE};
    int first = LONGEST_CHAIN;
    for (; first > 1 && is_logical(link) && tokens_equal(link->mark, node->mark);
         link = link->child) {
        operands[--first] = link->last_child;
        patch_phrase(list, &all, link, (struct phrase){link->mark, link->mark + 1}, "%s", other);
    }
    operands[--first] = link;
    offer(list, &all);
    offer_bounds_first(list, node, operands + first, LONGEST_CHAIN - first);
}

static void offer_step_mutations(struct mutation_list *list, const struct node *node)
{
    bool up = token_is(node->mark, "++");
    if (!is_integer(list->tree, node->child)) {
        return;
    }
    offer_mark(list, OP_OTHER_STEP, node, up ? "--" : "++");
    if (node->parent->kind == NODE_CALL) {
        offer_node(list, OP_STEP_IN_ARGUMENT, node, "%.*s %c 1", NODE_TEXT(node->child),
                   up ? '+' : '-');
    }
    if (is_expression(node->parent) && node->kind == NODE_PREFIX) {
        offer_node(list, OP_OTHER_STEP, node, "%.*s%.*s", NODE_TEXT(node->child),
                   TOKEN_TEXT(node->mark));
    } else if (is_expression(node->parent)) {
        offer_node(list, OP_OTHER_STEP, node, "%.*s%.*s", TOKEN_TEXT(node->mark),
                   NODE_TEXT(node->child));
    }
}

/* Whether " + 1" can follow it with no parentheses, and it is used for its value. */
static bool can_take_offset(const struct tree *tree, const struct node *node)
{
    const struct node *parent = node->parent;
    if (!is_integer(tree, node) || node->kind == NODE_LITERAL || node->kind == NODE_CHOICE ||
        is_written(node) || may_bind_reference(tree, parent) ||
        node_is(node, NODE_BINARY, "& | ^ << >>") ||
        (node_is(node, NODE_BINARY, "+ -") && node->last_child->kind == NODE_LITERAL)) {
        return false;
    }
    if (node_is(parent, NODE_BINARY, COMPARISONS)) {
        const struct node *other = node == parent->child ? parent->last_child : parent->child;
        return other->kind != NODE_LITERAL && node == parent->last_child;
    }
    return parent->kind == NODE_JUMP || parent->kind == NODE_DECLARATOR ||
           parent->kind == NODE_CHOICE ||
           (parent->kind == NODE_LOOP && parent->condition != node && node != parent->child &&
            !token_is(parent->mark, "for")) ||
           (parent->kind == NODE_GROUP && node_is(parent->parent, NODE_BINARY, "% &")) ||
           (node != parent->child &&
            (parent->kind == NODE_CALL || parent->kind == NODE_INDEX ||
             node_is(parent, NODE_ASSIGNMENT, "=") || node_is(parent, NODE_BINARY, "<<")));
}

/* In `a, b;` each part is a statement, and may be the one too many. */
static void offer_shorter_sequence(struct mutation_list *list, const struct node *part)
{
    for (const struct node *kept = part; kept != part->next->next; kept = kept->next) {
        struct mutation mutation = {.op = OP_DELETE};
        patch_phrase(list, &mutation, part->parent, (struct phrase){part->first, part->next->end},
                     "%.*s", NODE_TEXT(kept));
        offer(list, &mutation);
    }
}

void offer_expression_mutations(struct mutation_list *list, const struct node *node)
{
    if (is_logical(node)) {
        offer_logical_mutations(list, node);
    } else if (node->kind == NODE_BINARY || node->kind == NODE_ASSIGNMENT) {
        offer_other_operators(list, node);
    } else if (node->kind == NODE_POSTFIX || node_is(node, NODE_PREFIX, "++ --")) {
        offer_step_mutations(list, node);
    } else if (node_is(node, NODE_PREFIX, "! not")) {
        offer_node(list, OP_DROP_NEGATION, node, "%.*s", NODE_TEXT(node->child));
    }
    if (node->kind == NODE_BINARY) {
        offer_parentheses(list, node);
    }
    if (node->next && node->parent->kind == NODE_SEQUENCE &&
        node->parent->parent->kind == NODE_SIMPLE) {
        offer_shorter_sequence(list, node);
    }
    if (is_tested(node) && node->kind != NODE_PREFIX && node->kind != NODE_LITERAL &&
        !node_is(node, NODE_BINARY, COMPARISONS) && !reads_input(list->tree, node)) {
        bool bare = node->kind != NODE_BINARY && node->kind != NODE_ASSIGNMENT;
        offer_node(list, OP_ADD_NEGATION, node, "%s%s%.*s%s", spelling_of(list)->negation,
                   bare ? "" : "(", NODE_TEXT(node), bare ? "" : ")");
    }
    if (can_take_offset(list->tree, node)) {
        enum mutation_operator op =
            node->parent->kind == NODE_INDEX ? OP_OFFSET_INDEX : OP_ADD_OFFSET;
        offer_node(list, op, node, "%.*s + 1", NODE_TEXT(node));
        offer_node(list, op, node, "%.*s - 1", NODE_TEXT(node));
    }
    for (size_t index = 0; index < COUNT_OF(TWINS); index++) {
        bool named =
            node->kind == NODE_NAME || (node->kind == NODE_MEMBER && token_is(node->mark - 1, "."));
        const struct language_traits *traits = list->tree->traits;
        bool exists = token_is(node->mark, "pop")    ? traits->is_interpreted
                      : token_is(node->mark, "sort") ? traits->is_native && node->kind == NODE_NAME
                                                     : true;
        if (named && token_is(node->mark, TWINS[index][0]) && !symbol_of(list->tree, node) &&
            exists) {
            offer_mark(list, OP_LIBRARY_TWIN, node, TWINS[index][1]);
        }
    }
}
