#include "tester/trace/slice.h"

#include "messages/messages.h"
#include "source/syntax/roles.h"

enum { TOLD_OF_A_LINE = 3 };

static void add_to_slice(struct dynamic_slice *slice, struct slice_item item)
{
    for (int index = 0; index < slice->count; index++) {
        item.event = slice->items[index].event == item.event ? 0 : item.event;
    }
    if (item.event && slice->count < LARGEST_SLICE) {
        slice->items[slice->count++] = item;
    }
}

/* Whether the write builds on the old value, as `x += 1` and `push` do. */
static bool is_update(const struct event *write)
{
    if (write->kind != EVENT_WRITE) {
        return write->kind == EVENT_CHANGE;
    }
    const struct node *parent = write->node->parent;
    return parent->kind == NODE_POSTFIX || parent->kind == NODE_PREFIX ||
           (parent->kind == NODE_ASSIGNMENT && !token_is(parent->mark, "="));
}

bool is_counting(const struct recording *recording, int event)
{
    const struct event *at = &recording->events[event];
    return at->kind == EVENT_WRITE && node_is(statement_of(at->node), NODE_LOOP, "for");
}

/* Whether it only passes a value on, as a parameter, a constructor or a queue does. */
static bool is_copy(const struct recording *recording, int event, const struct inputs *inputs)
{
    const struct event *at = &recording->events[event];
    if (inputs->count == 0 || !is_write(at)) {
        return false;
    }
    const struct event *last = &recording->events[inputs->items[inputs->count - 1]];
    const struct node *value =
        at->node->kind == NODE_DECLARATOR ? at->node->body : at->node->parent->last_child;
    if (at->kind == EVENT_WRITE && is_counting(recording, last->source)) {
        return false; /* it chooses which counter to keep */
    }
    if (at->kind == EVENT_PARAMETER) {
        return !has_value(at) || same_value(recording, at, last);
    }
    return at->kind == EVENT_CHANGE ? !has_number(last)
                                    : !is_update(at) && last->kind == EVENT_READ &&
                                          (value == last->node || method_called_on(last->node));
}

bool is_from_input(const struct recording *recording, int event)
{
    const struct event *at = &recording->events[event];
    const struct node *step = recording->events[at->step].node;
    return is_write(at) && at->kind != EVENT_PARAMETER && step &&
           reads_input(recording->tree, step->kind == NODE_LOOP ? at->node : step);
}

/* The latest test between a write and a read that kept another write to the variable from running;
 * or 0. The read depends on it too, as it would have seen something else. */
static int potential_dependence(const struct recording *recording, int write, int read)
{
    const struct event *events = recording->events;
    const struct symbol *symbol =
        events[read].node->kind == NODE_NAME ? event_symbol(recording, &events[read]) : NULL;
    for (int at = read; symbol && at > write && at > read - LONGEST_CHAIN; at--) {
        bool refuses = events[at].kind == EVENT_BRANCH && !events[at].number &&
                       events[at].node->parent->kind == NODE_IF;
        FOR_EACH_NODE (node, refuses ? events[at].node->parent->body : NULL) {
            if (node->kind == NODE_NAME && tokens_equal(node->mark, symbol->name) &&
                is_written(node)) {
                return deciding_clause(recording, at);
            }
        }
    }
    return 0;
}

void find_slice(const struct recording *recording, int event, int deepest,
                struct dynamic_slice *slice)
{
    slice->items[0] = (struct slice_item){event, 0, 0};
    slice->count = 1;
    for (int index = 0; index < slice->count; index++) {
        struct slice_item item = slice->items[index];
        const struct event *at = &recording->events[item.event];
        if (index > 0 && (is_counting(recording, item.event) || at->kind == EVENT_FILL)) {
            /* A loop's counter is of interest only if another call has changed it. */
            if (is_update(at) && recording->events[at->source].frame != at->frame) {
                add_to_slice(slice, (struct slice_item){at->source, item.read, item.depth});
            }
            continue;
        }
        struct inputs inputs = inputs_of(recording, item.event);
        /* A copy adds nothing of its own, so it does not count toward the depth. */
        item.depth -= index > 0 && is_copy(recording, item.event, &inputs);
        if (item.depth >= deepest) {
            continue;
        }
        for (int input = inputs.count; input-- > 0;) {
            int read = inputs.items[input];
            add_to_slice(slice,
                         (struct slice_item){recording->events[read].source, read, item.depth + 1});
            if (deepest == WHOLE_SLICE && item.depth == 0) {
                add_to_slice(
                    slice, (struct slice_item){potential_dependence(
                                                   recording, recording->events[read].source, read),
                                               0, 1});
            }
        }
        if (is_update(at)) {
            add_to_slice(slice, (struct slice_item){at->source, item.read, item.depth + 1});
        }
        /* A fixed value says nothing of its cause, so the condition that chose it is followed. */
        bool is_chosen = inputs.count == 0 || (deepest == WHOLE_SLICE && at->kind == EVENT_WRITE);
        int control =
            is_chosen && at->kind != EVENT_PARAMETER ? control_of(recording, item.event) : 0;
        if (control) {
            add_to_slice(
                slice, (struct slice_item){deciding_clause(recording, control), 0, item.depth + 1});
        }
        if (deepest == WHOLE_SLICE && !control && is_update(at) &&
            recording->frames[at->frame].caller) {
            add_to_slice(
                slice, (struct slice_item){recording->frames[at->frame].enter, 0, item.depth + 1});
        }
    }
}

static int times_told(const struct story *story, int line)
{
    int times = 0;
    for (size_t index = 0; index < story->trace->step_count; index++) {
        times += story->trace->steps[index].line == line;
    }
    return times;
}

/* Whether it is an argument of the search, or the return of its result. The search's own steps
 * show both. */
static bool is_passed_along(const struct story *story, struct slice_item item)
{
    const struct event *events = story->recording->events;
    const struct node *call = item.read ? enclosing(events[item.read].node, NODE_CALL) : NULL;
    bool is_argument = call && symbol_of(story->recording->tree, call);
    return story->trace->path_length > 0 &&
           (is_argument || node_is(statement_of(events[item.event].node), NODE_JUMP, "return"));
}

void tell_slice(struct story *story, int event, int most)
{
    const struct recording *recording = story->recording;
    struct dynamic_slice slice;
    find_slice(recording, event, story->visits.count > 0 ? most - 1 : WHOLE_SLICE, &slice);
    size_t until = story->trace->step_count + (size_t)most;
    for (int index = 0; index < slice.count && story->trace->step_count < until; index++) {
        int at = slice.items[index].event;
        bool is_dull = is_counting(recording, at) || recording->events[at].kind == EVENT_FILL ||
                       (is_from_input(recording, at) && story->visits.count > 0) ||
                       (is_write(&recording->events[at]) && !has_value(&recording->events[at]) &&
                        recording->events[at].kind != EVENT_CHANGE);
        /* What the search was given shows in its first call. */
        is_dull |= story->visits.count > 0 && story->visits.owners[event] &&
                   !story->visits.owners[slice.items[index].read] && slice.items[index].read;
        is_dull |= story->visits.count > 0 && event == story->print &&
                   is_passed_along(story, slice.items[index]);
        if (index == 0 ||
            (!is_dull &&
             times_told(story, event_line(recording, at)) <
                 (story->visits.count > 0 && slice.items[index].depth > 1 ? 1 : TOLD_OF_A_LINE))) {
            tell(story, at);
        }
    }
}

void blame_helpers(struct story *story, int event)
{
    const struct recording *recording = story->recording;
    const struct node *root = recording->events[event].node;
    FOR_EACH_NODE (node, root && is_expression(root) ? root : NULL) {
        const struct symbol *macro =
            node->kind == NODE_CALL ? symbol_of(recording->tree, node) : NULL;
        if (macro && macro->kind == SYMBOL_MACRO) {
            blame_line(story, macro->name->line, tr("What line %d did rests on this."),
                       event_line(recording, event));
        }
    }
    struct inputs inputs = inputs_of(recording, event);
    for (int index = inputs.count; index-- > 0;) {
        const struct event *input = &recording->events[inputs.items[index]];
        int given = input->kind == EVENT_RESULT ? input->source : 0;
        if (given &&
            (!story->visits.count || story->visits.owners[given] == story->visits.owners[event])) {
            int control = inputs_of(recording, given).count == 0 ? control_of(recording, given) : 0;
            blame(story, control ? control : given, tr("What line %d did rests on this."),
                  event_line(recording, event));
        }
    }
}

struct inputs sources_of(const struct story *story, int event, int depth)
{
    const struct recording *recording = story->recording;
    struct inputs sources = {0};
    struct dynamic_slice slice;
    find_slice(recording, event, depth, &slice);
    for (int index = 1; index < slice.count && sources.count < MOST_INPUTS; index++) {
        int at = slice.items[index].event;
        const struct event *source = &recording->events[at];
        struct inputs inputs = inputs_of(recording, at);
        bool only_copies = is_copy(recording, at, &inputs);
        bool is_passed_on = source->kind == EVENT_PARAMETER && story->visits.count > 0 &&
                            source->node == story->visits.search &&
                            story->visits.items[story->visits.owners[at]].parent;
        if (!is_counting(recording, at) && !is_from_input(recording, at) && !only_copies &&
            source->kind != EVENT_DECLARE && source->kind != EVENT_FILL && !is_passed_on) {
            sources.items[sources.count++] = at;
        }
    }
    return sources;
}

void blame_sources(struct story *story, int event, int depth)
{
    blame_helpers(story, event);
    struct inputs sources = sources_of(story, event, depth);
    for (int index = 0; index < sources.count; index++) {
        blame(story, sources.items[index], tr("What line %d did rests on this."),
              event_line(story->recording, event));
    }
}

int never_passed(const struct story *story, const struct node *target, int until)
{
    const struct node *guard = enclosing(target, NODE_IF);
    int refusal = 0;
    for (int at = story->present_case; guard && at < until; at++) {
        const struct event *event = &story->recording->events[at];
        bool tests = event->kind == EVENT_BRANCH && event->node == guard->condition;
        if (event->node == target ||
            (tests && (event->number != 0) == node_holds(guard->body, target))) {
            return 0;
        }
        refusal = tests ? at : refusal;
    }
    return refusal;
}

void blame_skipping(struct story *story, int test, const struct node *target)
{
    tell_more(story, test, tr("It never let line %d set `%.*s`."), target->first->line,
              NODE_TEXT(target));
    blame(story, test, tr("This test never let line %d set `%.*s`."), target->first->line,
          NODE_TEXT(target));
}

/* ---- The answer's way out of the search -------------------------------------------------------
 */

/* The event that gave this one its value, or 0. */
static int carrier_of(const struct story *story, int event)
{
    const struct recording *recording = story->recording;
    const struct event *events = recording->events;
    const int *owners = story->visits.owners;
    struct inputs inputs = inputs_of(recording, event);
    int control = inputs.count == 0 ? control_of(recording, event) : 0, best = 0;
    inputs = control ? inputs_of(recording, control) : inputs;
    for (int index = inputs.count; index-- > 0;) {
        const struct event *input = &events[inputs.items[index]];
        int source = input->source;
        if (!source || events[source].kind == EVENT_PARAMETER) {
            continue;
        }
        bool is_below = owners[source] != owners[event] &&
                        leads_to(&story->visits, owners[event], owners[source]);
        if (owners[event] && !control && has_value(input) &&
            same_value(recording, input, &events[event]) && owners[source]) {
            return source;
        }
        if ((!owners[event] || (is_below && (control || input->kind == EVENT_RESULT))) &&
            source > best) {
            best = source;
        }
    }
    return best;
}

int answer_origin(const struct story *story)
{
    const int *owners = story->visits.owners;
    int origin = 0;
    for (int event = story->print, count = 0; event && count < LONGEST_CHAIN; count++) {
        origin = owners[event] && owners[event] != owners[origin] ? event : origin;
        event = carrier_of(story, event);
    }
    return origin;
}
