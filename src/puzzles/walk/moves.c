#include "puzzles/walk/moves.h"

#include <stdlib.h>

enum { ROW = 1, COLUMN = 2, BOTH = 3, FARTHEST = 1000 };

struct follower {
    const struct recording *recording;
    const struct position_source *position;
    const struct visit *visit;
    unsigned char
        *axes; /* for each event from the visit's first, what its value is computed from */
    struct grid_cell cursor;
    int latest_axis;
};

static int axis_of(const struct follower *follower, int event)
{
    return event >= follower->visit->first && event <= follower->visit->last
               ? follower->axes[event - follower->visit->first]
               : 0;
}

/* Whether the event is about the same variable as a site, or a member of the same name. */
static bool is_like_site(const struct recording *recording, const struct event *event, int site)
{
    const struct tree *tree = recording->tree;
    if (event->site == site) {
        return true;
    }
    if (site >= tree->node_count || event->site >= tree->node_count) {
        return false;
    }
    const struct node *node = &tree->nodes[site];
    return node->kind == NODE_MEMBER
               ? event->node->kind == NODE_MEMBER && tokens_equal(node->mark, event->node->mark)
               : nodes_equal(node, event->node);
}

/* The axis of the first number of a pair, or of the second. */
static int axis_in_pair(const struct position_source *position, bool second)
{
    bool swapped =
        position->form == POSITION_SWAPPED_PAIR ||
        (position->form == POSITION_TWO_NUMBERS && position->row_site > position->column_site);
    return second == swapped ? ROW : COLUMN;
}

static int find_axis(const struct follower *follower, int index)
{
    const struct recording *recording = follower->recording;
    const struct position_source *position = follower->position;
    const struct event *event = &recording->events[index];
    int axis = (is_like_site(recording, event, position->row_site) ? ROW : 0) |
               (is_like_site(recording, event, position->column_site) ? COLUMN : 0);
    if (axis) {
        return axis;
    }
    const struct node *node = event->node, *parent = node->parent;
    if (event->kind == EVENT_READ || event->kind == EVENT_RESULT) {
        axis = axis_of(follower, event->source);
        if (axis == BOTH && node->kind == NODE_MEMBER && has_number(event) &&
            recording->tree->traits->is_native) {
            return axis_in_pair(position,
                                event->address != recording->events[event->source].address);
        }
        long item = 0;
        bool is_item =
            node->kind == NODE_INDEX && integer_value(node->last_child, &item) && item < 2;
        /* What a cell holds is no position, whatever was stored there. */
        return is_item && axis == BOTH                    ? axis_in_pair(position, item == 1)
               : node->kind == NODE_INDEX && axis != BOTH ? 0
                                                          : axis;
    }
    struct inputs inputs = inputs_of(recording, index);
    for (int input = 0; input < inputs.count; input++) {
        const struct node *used = recording->events[inputs.items[input]].node;
        const struct node *outer = enclosing(used, NODE_INDEX), *call = enclosing(used, NODE_CALL);
        bool is_subscript = outer && !node_holds(outer, node) && event->kind != EVENT_VALUE;
        bool is_distance = call && token_in(call->child->mark, "abs fabs");
        axis |= is_subscript || is_distance ? 0 : axis_of(follower, inputs.items[input]);
    }
    if (event->kind == EVENT_WRITE && is_expression(node) && !token_is(parent->mark, "=")) {
        axis |= axis_of(follower, event->source);
    }
    /* In `for r, c in cells`, the two names share out the pair. */
    bool is_first = token_is(node->end, ",");
    bool is_second =
        !is_first && node->first > recording->tree->tokens.items && token_is(node->first - 1, ",");
    if (event->kind == EVENT_WRITE && recording->tree->traits->indents_blocks && axis == BOTH &&
        has_number(event) && (is_first || is_second)) {
        return axis_in_pair(position, is_second);
    }
    return axis;
}

static void move_cursor(struct follower *follower, int axis, int64_t number)
{
    int *place = axis == ROW ? &follower->cursor.row : &follower->cursor.column;
    int home = axis == ROW ? follower->visit->cell.row : follower->visit->cell.column;
    if (number > -FARTHEST && number < FARTHEST) {
        *place = (int)number - follower->position->origin;
        follower->latest_axis = *place != home ? axis : follower->latest_axis;
    }
}

static void follow_event(struct follower *follower, int index)
{
    const struct event *event = &follower->recording->events[index];
    if (is_step(event) || event->kind == EVENT_CLAUSE || event->kind == EVENT_BRANCH) {
        return;
    }
    int axis = find_axis(follower, index), pair[2];
    follower->axes[index - follower->visit->first] = (unsigned char)axis;
    const struct node *parent = event->node->parent;
    bool is_subscript = parent->kind == NODE_INDEX && parent->child != event->node;
    /* The members of a structure that was made in this visit are first seen when they are read. */
    const struct event *source = &follower->recording->events[event->source];
    bool is_new_member = event->node->kind == NODE_MEMBER &&
                         event->source > follower->visit->first && !has_number(source);
    bool moves = event->kind == EVENT_VALUE || is_write(event) ||
                 (event->kind == EVENT_READ && (is_subscript || is_new_member));
    if (moves && axis == BOTH && read_pair(follower->recording, event, pair)) {
        move_cursor(follower, axis_in_pair(follower->position, false), pair[0]);
        move_cursor(follower, axis_in_pair(follower->position, true), pair[1]);
    } else if (moves && axis && axis != BOTH && has_number(event)) {
        move_cursor(follower, axis, event->number);
    }
}

bool is_coordinate(const struct recording *recording, const struct visits *visits,
                   const struct position_source *position, int event)
{
    int visit = visits->owners[event];
    const struct visit *own = &visits->items[visit];
    if (!visit || event > own->last || !is_write(&recording->events[event])) {
        return false;
    }
    struct follower follower = {
        recording, position, own, calloc((size_t)(own->last - own->first) + 1, 1), own->cell, 0};
    for (int at = own->first; follower.axes && at <= event; at++) {
        if (visits->owners[at] == visit) {
            follow_event(&follower, at);
        }
    }
    int axis = follower.axes ? axis_of(&follower, event) : 0;
    free(follower.axes);
    return axis == ROW || axis == COLUMN;
}

int goal_store(const struct recording *recording, const struct visits *visits, int write)
{
    /* A constructor writes on behalf of the statement that called it. */
    for (int at = write; at && !visits->owners[at];
         at = recording->frames[recording->events[at].frame].call_step) {
        int control = control_of(recording, at);
        if (control) {
            const struct event *test = &recording->events[control];
            return test->number && node_mentions(test->node, "'D' \"D\" 3 '3'") ? at : 0;
        }
    }
    return 0;
}

/* A value that was stored at the goal, and is compared with a row or subtracted from one, stands
 * for the goal's row; and likewise for columns. */
static void note_goal_read(struct attempts *attempts, const struct follower *follower,
                           const struct visits *visits, int right)
{
    const struct recording *recording = follower->recording;
    const struct event *events = recording->events;
    const struct node *node = events[right].node;
    const struct event *left = events[right].kind == EVENT_READ &&
                                       node_is(node->parent, NODE_BINARY, "== != -") &&
                                       node->parent->child != node
                                   ? event_of_part(recording, right, node->parent->child)
                                   : NULL;
    if (!left || left->kind != EVENT_READ || !has_number(left) || !has_number(&events[right])) {
        return;
    }
    bool is_left = goal_store(recording, visits, left->source) > 0;
    if (is_left != (goal_store(recording, visits, events[right].source) > 0)) {
        int axis = axis_of(follower, is_left ? right : (int)(left - events));
        if (axis == ROW || axis == COLUMN) {
            attempts->goal_reads[axis == COLUMN] = is_left ? (int)(left - events) : right;
        }
    }
}

/* If both axes are off, one is left from an earlier move, and the later counts. */
static char direction_looked(const struct follower *follower)
{
    struct grid_cell home = follower->visit->cell, cursor = follower->cursor;
    if (cursor.row != home.row && cursor.column != home.column) {
        cursor = follower->latest_axis == ROW ? (struct grid_cell){cursor.row, home.column}
                                              : (struct grid_cell){home.row, cursor.column};
    }
    return direction_between(home, cursor);
}

/* Whether it is the test of the loop over the directions, which is about none of them. */
static bool is_counting_test(const struct follower *follower, int branch)
{
    const struct event *event = &follower->recording->events[branch];
    struct inputs inputs = inputs_of(follower->recording, branch);
    bool counts = node_is(event->node->parent, NODE_LOOP, "for");
    for (int input = 0; input < inputs.count; input++) {
        counts &= !axis_of(follower, inputs.items[input]);
    }
    return counts;
}

bool reads_table(const struct recording *recording, int test)
{
    struct inputs inputs = inputs_of(recording, test);
    bool reads = false;
    for (int index = 0; index < inputs.count; index++) {
        const struct event *input = &recording->events[inputs.items[index]];
        reads |=
            input->node->kind == NODE_INDEX || input->kind == EVENT_RESULT || !has_number(input);
    }
    return reads;
}

/* The child that this event calls, or puts in the queue; or 0. */
static int child_begun(const struct visits *visits, int visit, int event)
{
    int owner = visits->owners[event];
    if (visits->search->kind == NODE_FUNCTION) {
        return visits->items[owner].parent == visit && visits->items[owner].first == event ? owner
                                                                                           : 0;
    }
    int child = visits->items[visit].first_child;
    while (child && visits->items[child].stored != event) {
        child = visits->items[child].next_sibling;
    }
    return child;
}

void find_attempts(struct attempts *attempts, const struct recording *recording,
                   const struct visits *visits, const struct position_source *position, int visit,
                   int until)
{
    const struct visit *own = &visits->items[visit];
    struct follower follower = {
        recording, position, own, calloc((size_t)(own->last - own->first) + 1, 1), own->cell, 0};
    *attempts = (struct attempts){.opening.first = own->first};
    struct move_attempt *present = &attempts->opening;
    for (int at = own->first;
         follower.axes && at <= own->last + 1 && at <= until && at < recording->count; at++) {
        const struct event *event = &recording->events[at];
        int owner = visits->owners[at];
        int child = child_begun(visits, visit, at);
        bool calls = child > 0;
        if (owner == visit) {
            follow_event(&follower, at);
            note_goal_read(attempts, &follower, visits, at);
        }
        char letter = direction_looked(&follower);
        int distance = letter == 'U' || letter == 'D'
                           ? abs(follower.cursor.row - own->cell.row)
                           : abs(follower.cursor.column - own->cell.column);
        bool acts = owner == visit && (event->kind == EVENT_BRANCH || event->kind == EVENT_CLAUSE);
        if (calls && !letter && visits->items[child].has_cell) {
            letter = direction_between(own->cell, visits->items[child].cell);
        }
        if (acts && event->kind == EVENT_BRANCH && is_counting_test(&follower, at)) {
            follower.cursor = own->cell;
            present = present == &attempts->opening ? present : NULL;
            continue;
        }
        if (letter && (acts || calls)) {
            present = &attempts->ways[attempt_toward(attempts, letter) - attempts->ways];
            present->first = present->first ? present->first : at;
            present->reach =
                acts && !present->child && distance > present->reach ? distance : present->reach;
        }
        if (present && acts && event->kind == EVENT_BRANCH) {
            present->test_count -= present->test_count == MOST_TESTS;
            present->distances[present->test_count] = distance;
            present->tests[present->test_count++] = at;
        }
        if (present && (calls || owner == visit)) {
            present->child = calls && !present->child ? child : present->child;
            present->last = at;
        }
    }
    attempts->looked_at = follower.cursor;
    free(follower.axes);
}
