/* Finds the values in a slice that have no right to be there. */
#include "tester/trace/slice.h"

#include "messages/messages.h"
#include "tester/trace/overflow.h"
#include "tester/trace/words.h"

/* Whether the abandoned branches have left the place other than they found it. */
static bool is_left_changed(const struct story *story, int write, int read)
{
    const struct recording *recording = story->recording;
    const struct event *events = recording->events;
    const struct symbol *symbol = event_symbol(recording, &events[write]);
    bool is_element = events[write].node->kind == NODE_INDEX || events[write].kind == EVENT_CHANGE;
    bool is_own = symbol && enclosing(symbol->node, NODE_FUNCTION) &&
                  events[write].frame == events[read].frame;
    if (!story->visits.count || !is_write(&events[write]) ||
        events[write].kind == EVENT_PARAMETER ||
        (!is_element && (is_own || story->visits.search->kind == NODE_LOOP)) ||
        !is_abandoned(&story->visits, recording, write, read)) {
        return false;
    }
    if (events[write].kind == EVENT_CHANGE) {
        return token_in(method_called_on(events[write].node), "add insert append push_back") &&
               !method_called_on(events[read].node);
    }
    /* The best answer so far is meant to be shared, and is known by being read after the search. */
    for (int at = read; !is_element && at <= events[story->print].source; at++) {
        if (events[at].kind == EVENT_READ && !story->visits.owners[at] &&
            events[at].address == events[write].address &&
            story->visits.owners[events[at].source]) {
            return false;
        }
    }
    int oldest = write, count = 0;
    while (count++ < LONGEST_CHAIN &&
           is_abandoned(&story->visits, recording, events[oldest].source, read)) {
        oldest = events[oldest].source;
    }
    const struct event *found = &events[events[oldest].source];
    return has_value(found) ? !same_value(recording, &events[write], found)
                            : same_value(recording, &events[write], &events[oldest]);
}

static bool is_from_earlier_case(const struct story *story, int write, int read)
{
    const struct recording *recording = story->recording;
    const struct event *at = &recording->events[write];
    const struct node *step = recording->events[at->step].node;
    /* The count of cases and the place in the input are meant to be carried over. */
    bool is_carried = !step || is_counting(recording, write) ||
                      (step->parent->kind == NODE_LOOP && step->parent->condition == step) ||
                      (is_from_input(recording, write) && at->node->kind != NODE_INDEX);
    /* To call a method of the program's own on an object is not yet to look at what it holds. */
    const struct node *used = recording->events[read].node;
    is_carried |= method_called_on(used) && symbol_of(recording->tree, used->parent);
    return is_write(at) && write >= story->first_case && write < story->present_case &&
           read >= story->present_case && !is_carried;
}

/* The test or the write that a read was made for, or else its step. */
static int cause_of(const struct recording *recording, int read)
{
    int step = recording->events[read].step, last = recording->events[step].source;
    return recording->events[last].kind == EVENT_BRANCH ? deciding_clause(recording, last) : step;
}

/* The jump by which a write's call or round passed over a later statement that would have undone
 * it; or 0. */
static int jump_past_undoing(const struct recording *recording, int write)
{
    const struct event *events = recording->events;
    const struct node *statement = statement_of(events[write].node), *undoing = NULL;
    const struct symbol *symbol = event_symbol(recording, &events[write]);
    FOR_EACH_NODE (node, statement ? statement->parent : NULL) {
        bool undoes = node->first >= statement->end && is_expression(node) && is_written(node) &&
                      symbol_of(recording->tree, node) == symbol;
        undoing = undoes ? node : undoing;
    }
    for (int at = write + 1;
         undoing && at < recording->count && events[at].frame >= events[write].frame; at++) {
        const struct node *node = events[at].node;
        if (events[at].frame == events[write].frame && events[at].kind == EVENT_STEP) {
            if (node->first < statement->end || node->end > undoing->first) {
                break;
            }
            if (node->kind == NODE_JUMP) {
                return at;
            }
        }
    }
    return 0;
}

static void blame_left_over(struct story *story, int write, int line, const char *place)
{
    struct buffer way = {0};
    if (story->write_way) {
        story->write_way(&way, &story->visits, story->visits.owners[write]);
    }
    if (way.size > 0) {
        tell_more(story, write, tr("That was on the way %s, and nothing undid it."),
                  buffer_text(&way));
    } else {
        tell_more(story, write, "%s",
                  tr("That was for another branch of the search, and nothing undid it."));
    }
    blame(story, jump_past_undoing(story->recording, write),
          tr("This jumped past the statement that puts `%s` back."), place);
    blame(story, write,
          tr("It changed `%s` for one branch of the search, and that misled line %d in another."),
          place, line);
    buffer_release(&way);
}

/* What is missing is a reset, so the line that gave the first value comes before the write. */
static void blame_earlier_case(struct story *story, int write, int read, const char *place)
{
    const struct recording *recording = story->recording;
    const struct symbol *symbol = event_symbol(recording, &recording->events[write]);
    tell_more(story, write, "%s", tr("That was in an earlier case, and nothing reset it."));
    if (recording->events[write].node->kind == NODE_INDEX && is_from_input(recording, write)) {
        blame(story, cause_of(recording, read),
              tr("This read `%s`, which still held the input of an earlier case."), place);
        return;
    }
    story->trace->wrong = story->trace->wrong ? story->trace->wrong : write;
    int first = write;
    while (first >= story->first_case && recording->events[first].source) {
        first = recording->events[first].source;
    }
    for (int at = story->present_case; symbol && at < read; at++) {
        const struct event *event = &recording->events[at];
        if (event->kind == EVENT_FILL && !is_from_input(recording, at) &&
            event_symbol(recording, event) == symbol) {
            blame(story, at,
                  tr("This did not reach `%s`, which kept its value from an earlier case."), place);
        }
    }
    if (symbol) {
        blame_line(story,
                   first < story->first_case ? event_line(recording, first) : symbol->name->line,
                   tr("`%.*s` begins here, once only, so it carries its value from one case into "
                      "the next."),
                   TOKEN_TEXT(symbol->name));
    }
    blame(story, write,
          tr("It changed `%s` in an earlier case, and line %d still saw that in this one."), place,
          event_line(recording, read));
}

/* `line` is that of the event whose slice this is. */
static bool blame_if_bad(struct story *story, int write, int read, int line)
{
    const struct recording *recording = story->recording;
    const struct event *at = &recording->events[write];
    struct buffer place = {0};
    int64_t exact = 0;
    bool is_bad = true;
    write_place(&place, recording,
                is_write(at) && at->kind != EVENT_FILL && at->kind != EVENT_DECLARE ? write : read);
    if (at->kind == EVENT_DECLARE && has_number(&recording->events[read]) &&
        is_surely_unset(recording, write)) {
        blame(story, write, tr("Line %d read `%s`, which had been given no value."),
              event_line(recording, read), buffer_text(&place));
    } else if (has_overflowed(recording, write, &exact)) {
        tell_more(story, write, tr("The exact result, %lld, does not fit in 32 bits."),
                  (long long)exact);
        blame(story, write, tr("The value for `%s` overflowed here."), buffer_text(&place));
    } else if (is_from_earlier_case(story, write, read)) {
        blame_earlier_case(story, write, read, buffer_text(&place));
    } else if (is_left_changed(story, write, read)) {
        blame_left_over(story, write, line, buffer_text(&place));
    } else {
        is_bad = false;
    }
    buffer_release(&place);
    return is_bad;
}

bool blame_bad_values(struct story *story, int event, int depth)
{
    struct dynamic_slice slice;
    find_slice(story->recording, event, depth > 0 ? depth : WHOLE_SLICE, &slice);
    for (int index = 1; index < slice.count; index++) {
        if (slice.items[index].read &&
            blame_if_bad(story, slice.items[index].event, slice.items[index].read,
                         event_line(story->recording, event))) {
            story->has_cause = true;
            return true;
        }
    }
    return false;
}
