#include "tester/trace/overflow.h"

/* Doubles tell whether the exact result is safe to compute in 64 bits. */
static bool apply(char sign, int64_t left, int64_t right, int64_t *result)
{
    static const double LIMIT = 4e18;
    double a = (double)left, b = (double)right,
           rough = sign == '*'   ? a * b
                   : sign == '+' ? a + b
                                 : a - b;
    if (!strchr("+-*", sign) || rough > LIMIT || rough < -LIMIT) {
        return false;
    }
    *result = sign == '*' ? left * right : sign == '+' ? left + right : left - right;
    return true;
}

static bool evaluate(const struct recording *recording, int write, const struct node *node,
                     int64_t *value)
{
    int64_t left = 0, right = 0;
    node = without_parentheses(node);
    if (!node_is(node, NODE_BINARY, "+ - *")) {
        return subscript_value(recording, recording->events[write].before, node, value);
    }
    return evaluate(recording, write, node->child, &left) &&
           evaluate(recording, write, node->last_child, &right) &&
           apply(node->mark->text[0], left, right, value);
}

bool has_overflowed(const struct recording *recording, int write, int64_t *exact)
{
    const struct event *event = &recording->events[write], *old = &recording->events[event->source];
    const struct node *node = event->node, *assignment = node->parent;
    bool assigns = assignment->kind == NODE_ASSIGNMENT;
    const struct node *value = node->kind == NODE_DECLARATOR ? node->body
                               : assigns                     ? assignment->last_child
                                                             : NULL;
    if (event->kind != EVENT_WRITE || event->type != TYPE_INTEGER || !value ||
        !evaluate(recording, write, value, exact)) {
        return false;
    }
    if (assigns && !token_is(assignment->mark, "=") &&
        !(has_number(old) && apply(assignment->mark->text[0], old->number, *exact, exact))) {
        return false;
    }
    bool is_cut = *exact != event->number || event->size == sizeof(int32_t);
    return is_cut && (*exact > INT32_MAX || *exact < INT32_MIN) &&
           (uint32_t)*exact == (uint32_t)event->number &&
           (event->number <= INT32_MAX || node->kind == NODE_DECLARATOR) &&
           !node_mentions(assignment, "unsigned");
}

bool is_surely_unset(const struct recording *recording, int declaration)
{
    const struct tree *tree = recording->tree;
    const struct symbol *symbol = event_symbol(recording, &recording->events[declaration]);
    if (!symbol || !is_scalar(symbol->type)) {
        return false;
    }
    /* A function or a macro that is handed the variable may set it. */
    for (const struct token *at = symbol->name + 1; at < symbol->scope->end; at++) {
        bool is_argument =
            tokens_equal(at, symbol->name) && token_in(at - 1, "( , &") && token_in(at + 1, ", )");
        const struct token *open = at;
        while (is_argument && open > symbol->name && !(token_is(open, "(") && open->partner > at)) {
            open--;
        }
        const struct symbol *callee = is_argument ? symbol_at(tree, open - 1, at) : NULL;
        if (is_argument && !token_in(open - 1, "if while printf") &&
            (!callee || callee->kind == SYMBOL_MACRO || token_is(at - 1, "&"))) {
            return false;
        }
    }
    return true;
}
