#include "tester/trace/visits.h"

#include <stdlib.h>

enum { LONGEST_COPYING = 12 /* the times that a value is copied on its way out of a queue */ };

void visits_release(struct visits *visits)
{
    free(visits->items);
    free(visits->owners);
    *visits = (struct visits){0};
}

static void adopt(struct visits *visits, int parent, int child)
{
    visits->items[child].parent = parent;
    visits->items[child].next_sibling = visits->items[parent].first_child;
    visits->items[parent].first_child = child;
}

static bool begins_visit(const struct event *event, const struct node *search)
{
    return event->node == search && (event->kind == EVENT_ENTER || event->kind == EVENT_ROUND);
}

bool visits_find(struct visits *visits, const struct recording *recording,
                 const struct node *search)
{
    size_t count = 1;
    for (int index = 1; index < recording->count; index++) {
        count += begins_visit(&recording->events[index], search);
    }
    *visits = (struct visits){search, calloc(count, sizeof(struct visit)), 1,
                              calloc((size_t)recording->count, sizeof(int))};
    int *of_frame = calloc((size_t)recording->frame_count, sizeof(int));
    bool has_room = visits->items && visits->owners && of_frame;
    const struct node *home = enclosing(search, NODE_FUNCTION);
    for (int index = 1; has_room && index < recording->count; index++) {
        const struct event *event = &recording->events[index];
        int *visit = &of_frame[event->frame];
        if (event->kind == EVENT_ENTER) {
            *visit = of_frame[recording->frames[event->frame].caller];
        }
        if (begins_visit(event, search)) {
            visits->items[visits->count].first = index;
            if (search->kind == NODE_FUNCTION) {
                adopt(visits, *visit, visits->count);
            }
            *visit = visits->count++;
        } else if (search->kind == NODE_LOOP && event->kind == EVENT_STEP &&
                   !node_holds(search->body, event->node) &&
                   enclosing(event->node, NODE_FUNCTION) == home) {
            *visit = 0;
        }
        visits->owners[index] = *visit;
        visits->items[*visit].last = index;
    }
    free(of_frame);
    return has_room;
}

void adopt_round(struct visits *visits, const struct recording *recording, int event)
{
    int round = visits->owners[event];
    for (int count = 0; count < LONGEST_COPYING && event && visits->owners[event] == round;
         count++) {
        const struct event *at = &recording->events[event];
        if (at->kind == EVENT_READ || at->kind == EVENT_RESULT) {
            event = at->source;
        } else {
            /* An element is read after its subscripts, so the last input is the value. */
            struct inputs inputs = inputs_of(recording, event);
            event = inputs.count > 0 ? inputs.items[inputs.count - 1] : 0;
        }
    }
    visits->items[round].stored = event;
    adopt(visits, visits->owners[event] < round ? visits->owners[event] : 0, round);
}

bool leads_to(const struct visits *visits, int ancestor, int visit)
{
    while (visit > ancestor) {
        visit = visits->items[visit].parent;
    }
    return visit == ancestor;
}

/* Whether a loop that holds both events began a round between them. */
static bool is_in_other_round(const struct recording *recording, int one, int other)
{
    const struct event *events = recording->events;
    int earlier = one < other ? one : other;
    for (int step = events[one + other - earlier].step; step > earlier;
         step = events[step].before) {
        if (events[step].kind == EVENT_ROUND && node_holds(events[step].node, events[one].node) &&
            node_holds(events[step].node, events[other].node)) {
            return true;
        }
    }
    return false;
}

bool is_abandoned(const struct visits *visits, const struct recording *recording, int write,
                  int read)
{
    const struct event *events = recording->events;
    int writer = visits->owners[write], reader = visits->owners[read];
    if (!writer || !reader || !leads_to(visits, writer, reader)) {
        return writer && reader;
    }
    /* A visit on the way here may have made the write for one of its other children. */
    int until = read, stored = read;
    for (int visit = reader; visit != writer; visit = visits->items[visit].parent) {
        until = visits->items[visit].first;
        stored = visits->items[visit].stored;
    }
    if (visits->search->kind == NODE_LOOP) {
        return is_in_other_round(recording, write, stored);
    }
    int other = visits->items[writer].first_child;
    while (other && visits->items[other].first >= until) {
        other = visits->items[other].next_sibling;
    }
    const struct node *statement = statement_of(events[write].node);
    if (!other || visits->items[other].first < write || !statement) {
        return false;
    }
    int step = until == read ? events[read].step : recording->frames[events[until].frame].call_step;
    if (events[step].frame != events[write].frame) {
        return false;
    }
    bool has_left_block =
        !node_holds(statement->parent, events[step].node) &&
        node_holds(statement->parent,
                   recording->frames[events[visits->items[other].first].frame].call);
    for (; step > write && !has_left_block; step = events[step].before) {
        has_left_block =
            events[step].kind == EVENT_ROUND && node_holds(events[step].node->body, statement);
    }
    return has_left_block;
}
