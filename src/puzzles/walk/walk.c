#include "puzzles/walk/walk.h"

#include "explain/scene_parts.h"
#include "messages/messages.h"

enum { CALLS_TOLD = 3, LONGEST_WAY = 12 };

const char *move_name(char letter)
{
    return direction_name(user_language(), letter);
}

static void note_move(void *context, const thinice_move *move)
{
    *(struct grid_cell *)context = (struct grid_cell){move->row, move->column};
}

bool play_move(thinice_board *board, char letter, struct grid_cell *end)
{
    thinice_verdict verdict = THINICE_ROUTE_BAD_LETTER;
    return thinice_board_play(board, letter, &verdict, note_move, end) == THINICE_OK &&
           (verdict == THINICE_ROUTE_UNFINISHED || verdict == THINICE_ROUTE_WINS ||
            verdict == THINICE_ROUTE_WRONG_TIME);
}

void write_way(struct buffer *out, const struct visits *visits, int visit)
{
    char letters[LONGEST_WAY];
    int count = 0;
    for (const struct visit *at = &visits->items[visit]; at->parent;
         at = &visits->items[at->parent]) {
        const struct visit *parent = &visits->items[at->parent];
        if (count == LONGEST_WAY || !at->has_cell || !parent->has_cell ||
            !(letters[count++] = direction_between(parent->cell, at->cell))) {
            return;
        }
    }
    while (count-- > 0) {
        buffer_printf(out, "%s%s", move_name(letters[count]), count > 0 ? tr(", ") : "");
    }
}

void store_path(const struct route_check *walk, int visit)
{
    const struct visit *items = walk->story->visits.items;
    struct trace *trace = walk->story->trace;
    size_t length = 0;
    for (int at = visit; at; at = items[at].parent) {
        if (!items[at].has_cell || ++length == LONGEST_PATH) {
            return;
        }
    }
    trace->path_length = length;
    for (int at = visit; at; at = items[at].parent) {
        trace->path[--length] = items[at].cell;
    }
}

void tell_way(const struct route_check *walk, int visit)
{
    struct story *story = walk->story;
    const struct visit *items = story->visits.items;
    for (int count = 0; visit && count < CALLS_TOLD; count++, visit = items[visit].parent) {
        const struct visit *at = &items[visit];
        if (at->has_cell && (count == 0 || story->trace->step_count + CALLS_TOLD < MOST_STEPS)) {
            tell_more(story, at->first, tr("It was now at row %d, column %d."), at->cell.row + 1,
                      at->cell.column + 1);
        }
    }
}

int move_into(const struct route_check *walk, int visit)
{
    const struct story *story = walk->story;
    const struct recording *recording = story->recording;
    const struct visit *items = story->visits.items;
    int event = items[visit].stored;
    if (!event || !items[visit].parent) {
        return items[visit].first;
    }
    while (recording->events[event].frame >
           recording->events[items[items[visit].parent].first].frame) {
        event = recording->frames[recording->events[event].frame].call_step;
    }
    return event;
}

int last_test(const struct route_check *walk, int visit, int until)
{
    const struct story *story = walk->story;
    for (int at = until; at > story->visits.items[visit].first; at--) {
        if (story->visits.owners[at] == visit &&
            story->recording->events[at].kind == EVENT_BRANCH) {
            return at;
        }
    }
    return 0;
}

bool is_in_case(const struct story *story, int visit)
{
    int first = story->visits.items[visit].first;
    return first >= story->present_case &&
           story->recording->events[first].printed <= story->token - story->recording->output.bytes;
}

void blame_false_goal(const struct route_check *walk, int visit)
{
    struct story *story = walk->story;
    const struct event *events = story->recording->events;
    struct attempts attempts;
    find_attempts(&attempts, story->recording, &story->visits, &walk->position, visit,
                  story->recording->count);
    const int *reads = attempts.goal_reads,
              goal[] = {walk->board.goal.row, walk->board.goal.column};
    for (int axis = 0; axis < 2; axis++) {
        const struct event *read = &events[reads[axis]];
        if (!reads[axis] || read->source < story->present_case ||
            read->number == goal[axis] + walk->position.origin) {
            continue;
        }
        bool is_used_for_both = reads[!axis] && events[reads[!axis]].address == read->address;
        int store = goal_store(story->recording, &story->visits, read->source);
        if (is_used_for_both) {
            blame(story, read->step, "%s",
                  tr("One value stands for both the goal's row and its column."));
        } else {
            blame(story, store,
                  tr("Line %d takes what this stored for the goal's place, but the goal is at row "
                     "%d, column %d."),
                  event_line(story->recording, reads[axis]), goal[0] + 1, goal[1] + 1);
        }
        story->has_cause = true;
    }
}

void blame_formulas(const struct route_check *walk, int event)
{
    struct story *story = walk->story;
    blame_helpers(story, event);
    struct inputs sources = sources_of(story, event, 1);
    for (int index = 0; index < sources.count; index++) {
        int at = sources.items[index];
        if (!goal_store(story->recording, &story->visits, at) &&
            !is_coordinate(story->recording, &story->visits, &walk->position, at)) {
            blame(story, at, tr("What line %d did rests on this."),
                  event_line(story->recording, event));
        }
    }
}

void blame_test(const struct route_check *walk, int test, const char *reason)
{
    struct story *story = walk->story;
    if (!test) {
        return;
    }
    int clause = deciding_clause(story->recording, test);
    tell_more(story, clause, "%s", reason);
    if (!blame_bad_values(story, clause, NEAR) && story->visits.owners[test]) {
        blame_false_goal(walk, story->visits.owners[test]);
    }
    /* A test that only calls a helper has nothing of its own to get wrong. */
    const struct node *asked = story->recording->events[clause].node;
    if ((node_is(asked, NODE_PREFIX, "! not") ? asked->child : asked)->kind == NODE_CALL) {
        blame_helpers(story, clause);
    }
    blame(story, clause, "%s", reason);
    blame_formulas(walk, clause);
    tell_slice(story, clause, NEAR + 1);
}
