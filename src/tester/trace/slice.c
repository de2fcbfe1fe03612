/* Backward dynamic slices: the writes, returns and conditions that an event depended on. */
#include "tester/trace/story.h"

#include "messages/messages.h"
#include "source/syntax/roles.h"
#include "tester/trace/overflow.h"
#include "tester/trace/words.h"

enum { LARGEST_SLICE = 400, WHOLE_SLICE = 1000, TOLD_OF_A_LINE = 2, LONGEST_CHAIN = 1000 };

/* Its events are in the order of their distance from the first. */
struct slice {
    struct slice_item {
        int event;
        int read; /* through which the slice reached it; 0 for a condition */
        int depth;
    } items[LARGEST_SLICE];
    int count;
};

static void add_to_slice(struct slice *slice, struct slice_item item)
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
    const struct node *parent = write->node->parent;
    return write->kind == EVENT_CHANGE ||
           (write->kind == EVENT_WRITE &&
            (parent->kind == NODE_POSTFIX || parent->kind == NODE_PREFIX ||
             (parent->kind == NODE_ASSIGNMENT && !token_is(parent->mark, "="))));
}

/* Whether it is in the head of a `for`. */
static bool is_counting(const struct recording *recording, int event)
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

static void find_slice(const struct recording *recording, int event, int deepest,
                       struct slice *slice)
{
    slice->items[0] = (struct slice_item){event, 0, 0};
    slice->count = 1;
    for (int index = 0; index < slice->count; index++) {
        struct slice_item item = slice->items[index];
        const struct event *at = &recording->events[item.event];
        if (index > 0 && (is_counting(recording, item.event) || at->kind == EVENT_FILL)) {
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

void tell_slice(struct story *story, int event, int most)
{
    const struct recording *recording = story->recording;
    struct slice slice;
    find_slice(recording, event, story->visits.count > 0 ? most - 1 : WHOLE_SLICE, &slice);
    size_t until = story->trace->step_count + (size_t)most;
    for (int index = 0; index < slice.count && story->trace->step_count < until; index++) {
        int at = slice.items[index].event;
        bool is_dull = is_counting(recording, at) || recording->events[at].kind == EVENT_FILL ||
                       (is_from_input(recording, at) && story->visits.count > 0) ||
                       (is_write(&recording->events[at]) && !has_value(&recording->events[at]) &&
                        recording->events[at].kind != EVENT_CHANGE);
        if (index == 0 ||
            (!is_dull &&
             times_told(story, event_line(recording, at)) <
                 (story->visits.count > 0 && slice.items[index].depth > 1 ? 1 : TOLD_OF_A_LINE))) {
            tell(story, at);
        }
    }
}

/* ---- Values that have no right to be there ----------------------------------------------------
 */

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

static void blame_left_over(struct story *story, int write, int read, const char *place)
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
    blame(
        story, write,
        tr("It changed `%s` for one branch of the search, and line %d still saw that in another."),
        place, event_line(story->recording, read));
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
    story->wrong = story->wrong ? story->wrong : write;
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

static bool blame_if_bad(struct story *story, int write, int read)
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
        blame_left_over(story, write, read, buffer_text(&place));
    } else {
        is_bad = false;
    }
    buffer_release(&place);
    return is_bad;
}

bool blame_bad_values(struct story *story, int event, int depth)
{
    struct slice slice;
    find_slice(story->recording, event, depth > 0 ? depth : WHOLE_SLICE, &slice);
    for (int index = 1; index < slice.count; index++) {
        if (slice.items[index].read &&
            blame_if_bad(story, slice.items[index].event, slice.items[index].read)) {
            return true;
        }
    }
    return false;
}

void blame_sources(struct story *story, int event, int depth)
{
    const struct recording *recording = story->recording;
    struct slice slice;
    find_slice(recording, event, depth, &slice);
    for (int index = 1; index < slice.count; index++) {
        int at = slice.items[index].event;
        const struct event *source = &recording->events[at];
        struct inputs inputs = inputs_of(recording, at);
        bool only_copies = is_copy(recording, at, &inputs);
        bool is_passed_on = source->kind == EVENT_PARAMETER && story->visits.count > 0 &&
                            source->node == story->visits.search &&
                            story->visits.items[story->visits.owners[at]].parent;
        if (!is_counting(recording, at) && !is_from_input(recording, at) && !only_copies &&
            source->kind != EVENT_DECLARE && !is_passed_on) {
            blame(story, at, tr("What line %d did rests on this."), event_line(recording, event));
        }
    }
}

int never_passed(const struct story *story, const struct node *target, int until)
{
    const struct node *guard = enclosing(target, NODE_IF);
    int refusal = 0;
    for (int at = story->present_case; guard && at < until; at++) {
        const struct event *event = &story->recording->events[at];
        if (event->node == target) {
            return 0;
        }
        refusal = event->kind == EVENT_BRANCH && event->node == guard->condition ? at : refusal;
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

bool blame_skipped_write(struct story *story, int event)
{
    const struct recording *recording = story->recording;
    const struct tree *tree = recording->tree;
    struct slice slice;
    find_slice(recording, event, 2, &slice);
    for (int index = 1; index < slice.count; index++) {
        int at = slice.items[index].event;
        const struct event *write = &recording->events[at];
        if (write->kind != EVENT_WRITE || is_update(write) || inputs_of(recording, at).count > 0 ||
            is_counting(recording, at)) {
            continue;
        }
        const struct symbol *symbol = event_symbol(recording, write);
        FOR_EACH_NODE (node, tree->nodes) {
            bool assigns = node->kind == NODE_NAME && node != write->node && is_written(node) &&
                           symbol_of(tree, node) == symbol;
            int refusal = assigns ? never_passed(story, node, slice.items[index].read) : 0;
            if (refusal > at) {
                blame(story, at, tr("The answer rests on this first value of `%.*s`."),
                      NODE_TEXT(node));
                blame_skipping(story, refusal, node);
                return true;
            }
        }
    }
    return false;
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
