/* A search that walked a whole true route, and still gave the wrong answer. */
#include "puzzles/walk/walk.h"

#include "messages/messages.h"

/* Blames a declaration that hides another of the same name, where the write went to one of the two.
 */
static void blame_hiding(struct story *story, int note)
{
    const struct recording *recording = story->recording;
    const struct symbol *written = is_write(&recording->events[note])
                                       ? event_symbol(recording, &recording->events[note])
                                       : NULL;
    for (int at = story->visits.items[0].last; written && at > note; at--) {
        const struct event *event = &recording->events[at];
        const struct symbol *read =
            event->kind == EVENT_READ && event->node->kind == NODE_NAME && !story->visits.owners[at]
                ? event_symbol(recording, event)
                : NULL;
        if (read && read != written && tokens_equal(read->name, written->name)) {
            const struct symbol *inner =
                read->scope->first > written->scope->first ? read : written;
            bool declares = recording->tree->traits->declares_variables;
            blame_line(story, declares ? inner->name->line : event_line(recording, note),
                       tr("This makes a second `%.*s`. Line %d sets one of them, and line %d reads "
                          "the other."),
                       TOKEN_TEXT(read->name), event_line(recording, note),
                       event_line(recording, at));
            return;
        }
    }
}

/* The search got to the end of the route, and noted that in this write or return. */
static void tell_lost_answer(const struct route_check *walk, int visit, int note)
{
    struct story *story = walk->story;
    const struct recording *recording = story->recording;
    const struct event *events = recording->events;
    tell_more(story, note, "%s", tr("So it found the route, but that did not reach the answer."));
    blame_hiding(story, note);
    int latest = note;
    for (int at = note + 1; is_write(&events[note]) && at < story->print; at++) {
        if (is_write(&events[at]) && events[at].source == latest) {
            if (!same_value(recording, &events[at], &events[note])) {
                blame(story, at,
                      tr("This replaced the value that line %d set on finding the route."),
                      event_line(recording, note));
                break;
            }
            latest = at;
        }
    }
    for (int child = visit; !is_write(&events[note]) && story->visits.items[child].parent;
         child = story->visits.items[child].parent) {
        const struct event *given = &events[story->visits.items[child].last];
        const struct event *passed =
            &events[story->visits.items[story->visits.items[child].parent].last];
        if (!is_step(given) && (is_step(passed) || !same_value(recording, given, passed))) {
            blame(story, story->visits.items[child].first, "%s",
                  tr("This call found the route, but its caller gave another result."));
            blame(story, (int)(passed - events), "%s", tr("This is how that caller ended."));
            break;
        }
    }
    blame(story, note, "%s", tr("It found the route here, but the answer does not rest on this."));
    blame_sources(story, story->print, NEAR);
}

/* The first write or return after a test has let a visit into a branch; 0 if there is none, or if
 * it reports a failure. */
static int note_after(const struct route_check *walk, int visit, int test)
{
    const struct story *story = walk->story;
    const struct event *events = story->recording->events;
    const struct node *choice = events[test].node->parent;
    for (int at = test + 1; events[test].number && at <= story->visits.items[visit].last; at++) {
        const struct event *event = &events[at];
        bool returns = event->kind == EVENT_RETURN ||
                       (node_is(event->node, NODE_JUMP, "return") && event->node->child &&
                        event->node->child->kind == NODE_LITERAL &&
                        !node_mentions(event->node, "0 false False"));
        if (!node_holds(choice, event->node)) {
            break;
        }
        if ((returns && (is_step(event) || event->number > 0)) ||
            (event->kind == EVENT_WRITE && event->node->kind == NODE_NAME)) {
            return at;
        }
    }
    return 0;
}

void tell_arrival(const struct route_check *walk, int visit, const struct move_attempt *attempt,
                  const char *reason)
{
    struct story *story = walk->story;
    const struct event *events = story->recording->events;
    for (int index = attempt->test_count; index-- > 0 && index + NEAR >= attempt->test_count;) {
        int note = note_after(walk, visit, attempt->tests[index]);
        if (note) {
            tell(story, attempt->tests[index]);
            blame_bad_values(story, note, NEAR);
            tell_lost_answer(walk, visit, note);
            return;
        }
    }
    int last = story->visits.items[visit].last;
    if (events[last].kind == EVENT_RETURN && inputs_of(story->recording, last).count > 0 &&
        last == attempt->last) {
        blame_test(walk, last, reason);
    } else if (attempt->test_count > 0) {
        blame_test(walk, attempt->tests[attempt->test_count - 1], reason);
    }
}
