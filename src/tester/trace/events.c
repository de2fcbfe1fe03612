/* Questions about single events of a recording. */
#include "tester/trace/recording.h"

enum { LONGEST_STEP = 200 }; /* events of a step that are looked back over */

int event_line(const struct recording *recording, int event)
{
    const struct event *found = &recording->events[event];
    if (found->kind == EVENT_PARAMETER || found->kind == EVENT_ENTER) {
        const struct call_frame *frame = &recording->frames[found->frame];
        const struct node *call =
            frame->call ? frame->call : recording->events[frame->call_step].node;
        return call ? call->first->line : found->node->mark->line;
    }
    return found->node ? found->node->first->line : 0;
}

const struct symbol *event_symbol(const struct recording *recording, const struct event *event)
{
    const struct tree *tree = recording->tree;
    return event->site >= tree->node_count        ? &tree->symbols[event->site - tree->node_count]
           : event->node->kind == NODE_DECLARATOR ? event->node->symbol
                                                  : symbol_of(tree, event->node);
}

bool same_value(const struct recording *recording, const struct event *a, const struct event *b)
{
    if (has_number(a) && has_number(b)) {
        /* A first value is recorded before it is cut down to the variable's size. */
        int bits = a->size > 0 && a->size < 8 ? 8 * (int)a->size : 64;
        return ((uint64_t)a->number ^ (uint64_t)b->number) << (64 - bits) == 0;
    }
    return a->type == b->type && a->number == b->number &&
           (a->type == TYPE_OBJECT ||
            strcmp(recording->texts.bytes + a->text, recording->texts.bytes + b->text) == 0);
}

const struct event *event_of_part(const struct recording *recording, int event,
                                  const struct node *part)
{
    const struct event *at = &recording->events[event];
    part = without_parentheses(part);
    for (int count = 0; count < LONGEST_STEP && at->node && !is_step(at); count++) {
        if (without_parentheses(at->node) == part && at->kind != EVENT_CLAUSE &&
            at->kind != EVENT_BRANCH) {
            return at;
        }
        at = &recording->events[at->before];
    }
    return NULL;
}

bool subscript_value(const struct recording *recording, int event, const struct node *subscript,
                     int64_t *value)
{
    bool steps = subscript->kind == NODE_POSTFIX || node_is(subscript, NODE_PREFIX, "++ --");
    const struct event *part =
        event_of_part(recording, event, steps ? subscript->child : subscript);
    long literal = 0;
    bool known = part ? has_number(part) : integer_value(subscript, &literal);
    *value = part ? part->number : literal;
    if (subscript->kind == NODE_POSTFIX && *value % INT32_MAX == *value) {
        *value -= token_is(subscript->mark, "++") ? 1 : -1;
    }
    return known;
}

/* The argument that a parameter was given, or NULL. */
static const struct node *argument_for(const struct recording *recording, const struct event *event)
{
    const struct node *call = recording->frames[event->frame].call;
    const struct symbol *parameter = event_symbol(recording, event);
    const struct node *argument = !call                     ? NULL
                                  : call->kind == NODE_CALL ? call->child->next
                                                            : call->child;
    FOR_EACH_SYMBOL (symbol, recording->tree) {
        if (argument && symbol < parameter && symbol->scope == parameter->scope &&
            symbol->kind == SYMBOL_PARAMETER && !token_is(symbol->name, "self")) {
            argument = argument->next;
        }
    }
    return argument;
}

/* The expression that gives an event its value; NULL for all of its step. */
static const struct node *computing_node(const struct event *event)
{
    const struct node *node = event->node;
    if (event->kind == EVENT_CHANGE) {
        return node->parent->parent;
    }
    if (!is_write(event) || !is_expression(node)) {
        return is_step(event) ? NULL : node;
    }
    /* In `a, b = c, d` each name has its own value. */
    const struct node *whole = node, *value;
    while (whole->parent->kind == NODE_SEQUENCE || whole->parent->kind == NODE_LIST) {
        whole = whole->parent;
    }
    if (whole->parent->kind != NODE_ASSIGNMENT) {
        return node->parent;
    }
    if (!token_is(whole->parent->mark, "=")) {
        return whole->parent;
    }
    value = whole->parent->last_child;
    if (whole == node->parent && value->kind == NODE_SEQUENCE &&
        count_children(value) == count_children(whole)) {
        value = value->child;
        for (const struct node *name = whole->child; name != node; name = name->next) {
            value = value->next;
        }
    }
    return value;
}

struct inputs inputs_of(const struct recording *recording, int event)
{
    const struct event *events = recording->events, *of = &events[event];
    const struct node *within = computing_node(of);
    int at = is_step(of) ? of->source : of->before, until = recording->count;
    if (of->kind == EVENT_PARAMETER) {
        within = argument_for(recording, of);
        at = within ? events[recording->frames[of->frame].call_step].source : 0;
        until = event;
    } else if (of->kind == EVENT_CHANGE) {
        at = events[of->step].source; /* the arguments are read after the container */
    } else if (is_write(of) && events[of->step].kind == EVENT_ROUND) {
        int head = of->step;
        while (head &&
               (events[head].kind != EVENT_STEP || events[head].node != events[of->step].node)) {
            head = events[head].before;
        }
        at = events[head].source;
        within = NULL;
    }
    struct inputs found = {0};
    for (int count = 0; at && count < LONGEST_STEP && found.count < MOST_INPUTS; count++) {
        bool gives = events[at].kind == EVENT_READ || events[at].kind == EVENT_RESULT;
        if (gives && at < until && (!within || node_holds(within, events[at].node))) {
            memmove(found.items + 1, found.items, (size_t)found.count++ * sizeof(int));
            found.items[0] = at;
        }
        at = is_step(&events[at]) ? 0 : events[at].before;
    }
    return found;
}

int control_of(const struct recording *recording, int event)
{
    const struct event *events = recording->events;
    const struct node *node = events[events[event].step].node;
    if (!node || !node->parent) {
        return 0;
    }
    const struct node *owner =
        node->parent->condition == node ? node->parent->parent : node->parent;
    while (owner && owner->kind != NODE_FUNCTION && owner->kind != NODE_IF &&
           !node_is(owner, NODE_COMPOUND, "switch")) {
        owner = owner->parent;
    }
    for (int step = events[event].step; step && owner; step = events[step].before) {
        if (owner->kind == NODE_COMPOUND && events[step].node == owner) {
            return step;
        }
        if (events[step].node == owner->condition) {
            return events[events[step].source].kind == EVENT_BRANCH ? events[step].source : 0;
        }
    }
    return 0;
}

int deciding_clause(const struct recording *recording, int branch)
{
    const struct event *whole = &recording->events[branch],
                       *last = &recording->events[whole->before];
    if (whole->kind != EVENT_BRANCH || last->kind != EVENT_CLAUSE) {
        return branch;
    }
    /* One false clause settles `&&`, and one true clause `||`. Otherwise all of them count. */
    const struct node *condition = without_parentheses(whole->node);
    bool is_both = node_is(condition, NODE_BINARY, "&& and");
    return is_joined(condition) && is_both == !whole->number ? whole->before : branch;
}
