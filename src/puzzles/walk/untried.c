/* A search that never began at the start, or never turned the way that the true route goes. */
#include "puzzles/walk/walk.h"

#include "messages/messages.h"

void tell_no_start(const struct route_check *walk)
{
    struct story *story = walk->story;
    const struct recording *recording = story->recording;
    for (int index = 1; index < story->visits.count; index++) {
        const struct visit *visit = &story->visits.items[index];
        if (is_in_case(story, index) && visit->has_cell) {
            tell_more(story, visit->first,
                      tr("The search began at row %d, column %d, which is not the start."),
                      visit->cell.row + 1, visit->cell.column + 1);
            for (int at = visit->first; at <= visit->last; at++) {
                int site = recording->events[at].site;
                if (site == walk->position.row_site || site == walk->position.column_site) {
                    int source = recording->events[at].kind == EVENT_READ
                                     ? recording->events[at].source
                                     : at;
                    if (source && !blame_bad_values(story, source, NEAR + 1)) {
                        blame_sources(story, source, NEAR + 1);
                    }
                    break;
                }
            }
            return;
        }
    }
    /* A test of a flag that still has its first value only passes the decision on. */
    for (int at = recording->events[story->print].source +
                  story->print * !recording->events[story->print].source;
         at > story->present_case; at--) {
        const struct event *event = &recording->events[at];
        bool decides = event->kind == EVENT_CLAUSE ||
                       (event->kind == EVENT_BRANCH && event->node->parent->kind == NODE_IF);
        struct inputs inputs = decides ? inputs_of(recording, at) : (struct inputs){0};
        int source = inputs.count == 1 ? recording->events[inputs.items[0]].source : 0;
        bool is_flag = source && recording->events[source].kind != EVENT_FILL &&
                       inputs_of(recording, source).count == 0 &&
                       node_is(recording->events[source].node->parent, NODE_ASSIGNMENT, "=");
        bool passes_result =
            inputs.count > 0 &&
            recording->events[inputs.items[inputs.count - 1]].kind == EVENT_RESULT &&
            recording->events[inputs.items[inputs.count - 1]].node ==
                without_parentheses(event->node);
        if (inputs.count > 0 && !is_flag && !passes_result) {
            blame_test(
                walk, at,
                tr("After this test it answered without a search, though there is a route."));
            return;
        }
    }
}

/* Whether a jump of the visit's own ended the loop over the directions. */
static bool leaves_loop(const struct story *story, int visit, int event)
{
    const struct event *events = story->recording->events, *jump = &events[event];
    const struct node *loop = jump->kind == EVENT_STEP ? enclosing(jump->node, NODE_LOOP) : NULL;
    const struct node *outer = loop ? enclosing(loop, NODE_LOOP) : NULL;
    return loop && story->visits.owners[event] == visit &&
           jump->frame == events[story->visits.items[visit].first].frame &&
           (node_is(jump->node, NODE_JUMP, "return") ||
            (node_is(jump->node, NODE_JUMP, "break") && (!outer || outer == story->visits.search)));
}

/* The table of directions is what was added to the position just before this event. */
static void blame_table(struct story *story, int visit, int event, const char *reason)
{
    for (int at = event; at > story->visits.items[visit].first; at--) {
        const struct event *read = &story->recording->events[at];
        const struct symbol *table =
            read->kind == EVENT_READ ? event_symbol(story->recording, read) : NULL;
        const struct node *value = !table                                 ? NULL
                                   : table->node->kind == NODE_DECLARATOR ? table->node->body
                                                                          : table->node->next;
        if (value && value->kind == NODE_LIST && value->child) {
            blame_line(story, table->name->line, "%s", reason);
        }
    }
}

void tell_untried(const struct route_check *walk, int visit, const struct attempts *attempts,
                  const char *reason)
{
    struct story *story = walk->story;
    const struct event *events = story->recording->events;
    const struct visit *items = story->visits.items;
    const struct move_attempt *latest = attempts->ways;
    for (const struct move_attempt *way = attempts->ways; way < attempts->ways + 4; way++) {
        latest = way->last > latest->last ? way : latest;
    }
    int test = last_test(walk, visit, items[visit].last), jump = 0, rounds = 0;
    for (int at = test; at && !blame_bad_values(story, at, NEAR);) {
        at = last_test(walk, visit, at - 1);
    }
    const struct node *loop =
        test && events[test].node->parent->kind == NODE_LOOP ? events[test].node->parent : NULL;
    for (int at = items[visit].first; at <= items[visit].last; at++) {
        jump = leaves_loop(story, visit, at) ? at : jump;
        rounds += story->visits.owners[at] == visit && events[at].kind == EVENT_ROUND &&
                  events[at].node == loop;
    }
    tell_more(story, jump ? jump : loop ? test : latest->last, "%s", reason);
    if (jump) {
        blame(story, jump, "%s",
              tr("This left the loop over the directions before the right one was tried."));
        blame(story, control_of(story->recording, jump), "%s", reason);
        return;
    }
    blame(story, loop && rounds < 4 ? test : 0, "%s", reason);
    /* If we could not tell where its rounds turned, then one with no call may have been right. */
    int calls = 0, ways_seen = 0;
    for (int child = items[visit].first_child; child; child = items[child].next_sibling) {
        calls++;
    }
    for (const struct move_attempt *way = attempts->ways; way < attempts->ways + 4; way++) {
        ways_seen += way->first > 0;
    }
    if (ways_seen < 3 && calls < rounds) {
        return;
    }
    /* A call that was pasted and not changed goes where another does. */
    for (int child = items[visit].first_child; child; child = items[child].next_sibling) {
        for (int other = items[child].next_sibling; other; other = items[other].next_sibling) {
            if (items[child].has_cell && items[other].has_cell &&
                same_cell(items[child].cell, items[other].cell) &&
                event_line(story->recording, items[child].first) !=
                    event_line(story->recording, items[other].first)) {
                blame(story, items[child].first, "%s", tr("Two of its calls go to the same cell."));
                blame(story, items[other].first, "%s", tr("Two of its calls go to the same cell."));
            }
        }
    }
    blame_table(story, visit, latest->first, reason);
    if (story->trace->suspects.count == 0) {
        blame(story, loop ? 0 : latest->last, "%s", reason);
        blame_sources(story, latest->first, NEAR);
        blame(story, loop ? test : latest->first, "%s", reason);
    }
}
