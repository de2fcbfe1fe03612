/* Why this answer? Replays the route that the printed answer rests on, to its first illegal move.
 * The rest of the search is never blamed: programs step off the board or through the door all the
 * time, to no effect. */
#include "puzzles/walk/walk.h"

#include "messages/messages.h"

#include <stdlib.h>

/* Adds why a visit's cell is not where a legal move leads, or else plays that move. Returns true
 * if the fault is that no move ends there. */
static bool check_move(struct buffer *fault, thinice_board *board, const struct route_check *walk,
                       struct grid_cell from, struct grid_cell to)
{
    char letter = direction_between(from, to);
    struct grid_cell end = to;
    bool is_bone = board->puzzle == THINICE_BONE;
    if (!board_contains(board, to.row, to.column)) {
        buffer_printf(fault, tr("The route leaves the board here, at row %d, column %d."),
                      to.row + 1, to.column + 1);
    } else if (!board_is_complete(board)) {
        buffer_add_text(fault,
                        tr("The route has already reached the goal, and cannot go on from there."));
    } else if (!is_bone && same_cell(from, to)) {
        buffer_add_text(fault, tr("This throw goes nowhere: a block that is next to the stone "
                                  "forbids a throw that way."));
    } else if (!letter || (is_bone && abs(to.row - from.row) + abs(to.column - from.column) > 1)) {
        buffer_printf(fault, tr("No move leads from row %d, column %d to row %d, column %d."),
                      from.row + 1, from.column + 1, to.row + 1, to.column + 1);
        return true;
    } else if (!play_move(board, letter, &end)) {
        buffer_printf(fault,
                      !is_bone ? tr("The throw to row %d, column %d is not allowed: the stone is "
                                    "blocked, or slides off the board.")
                      : board_is_wall(&walk->board, to.row, to.column)
                          ? tr("The route enters the wall at row %d, column %d.")
                          : tr("The route enters row %d, column %d for a second time."),
                      to.row + 1, to.column + 1);
    } else if (!same_cell(end, to)) {
        buffer_printf(fault,
                      tr("This goes to row %d, column %d, but by the rules the move %s ends at row "
                         "%d, column %d."),
                      to.row + 1, to.column + 1, move_name(letter), end.row + 1, end.column + 1);
        return true;
    }
    return false;
}

/* Whether a test compares a row or a column with a bound. */
static bool tests_bounds(const struct route_check *walk, int test)
{
    const struct story *story = walk->story;
    const struct event *events = story->recording->events;
    struct inputs inputs = inputs_of(story->recording, test);
    bool has_position = false;
    for (int index = 0; index < inputs.count; index++) {
        const struct event *input = &events[inputs.items[index]];
        has_position |=
            input->node->kind == NODE_MEMBER ||
            is_coordinate(story->recording, &story->visits, &walk->position, input->source);
    }
    return has_position && node_mentions(events[test].node, "< > <= >=");
}

/* Blames the tests that could have refused the move: those of bounds, or else those that looked at
 * a cell. A test for the goal is not there to refuse anything, unless it looked off the board. */
static void blame_tests(const struct route_check *walk, const struct move_attempt *attempt,
                        bool of_bounds, bool is_off_board)
{
    struct story *story = walk->story;
    for (int index = attempt->test_count; index-- > 0;) {
        int test = attempt->tests[index];
        const struct node *node = story->recording->events[test].node;
        bool is_guard = of_bounds ? tests_bounds(walk, test)
                                  : reads_table(story->recording, test) &&
                                        (is_off_board || !node_mentions(node, "'D' \"D\" abs"));
        if (of_bounds && !is_guard) {
            blame_helpers(story, test);
        } else if (is_guard) {
            blame(story, test, "%s", tr("This test let an illegal move through."));
            blame_helpers(story, test);
        }
    }
}

/* The first write of a visit to an element or a container; or 0. */
static int first_mark(const struct story *story, int visit)
{
    const struct visit *own = &story->visits.items[visit];
    for (int at = own->first; visit && at <= own->last; at++) {
        const struct event *event = &story->recording->events[at];
        if (story->visits.owners[at] == visit &&
            (event->kind == EVENT_CHANGE ||
             (event->kind == EVENT_WRITE && event->node->kind == NODE_INDEX))) {
            return at;
        }
    }
    return 0;
}

/* The route came back, at this event, to the cell of the visit `earlier`. If that cell had lost its
 * mark, or never had one, then the tests are innocent. */
static void blame_mark(const struct route_check *walk, int earlier, int event, const char *fault)
{
    struct story *story = walk->story;
    const struct event *events = story->recording->events;
    const struct visit *own = &story->visits.items[earlier];
    struct attempts attempts;
    find_attempts(&attempts, story->recording, &story->visits, &walk->position, earlier, event);
    int mark = first_mark(story, earlier), latest = mark;
    bool marks_itself = mark && mark <= attempts.opening.last;
    for (int at = mark; marks_itself && at < event; at++) {
        latest = events[at].kind == EVENT_WRITE && events[at].source == latest ? at : latest;
    }
    if (latest != mark && !same_value(story->recording, &events[mark], &events[latest])) {
        tell(story, mark);
        blame(story, latest,
              tr("This undid what line %d had set, while the cell was on the route."),
              event_line(story->recording, mark));
    } else if (!mark || mark > event) {
        blame(story, event, "%s", fault);
    } else if (!marks_itself && !own->parent) {
        blame(story, own->first, "%s",
              tr("The search begins here, and its route comes back to the start."));
    } else {
        return;
    }
    story->has_cause = true;
}

/* Blames the move that `visit` made at this event, to `child` or else straight to the answer. */
static void blame_move(const struct route_check *walk, int visit, int child, int event,
                       const char *fault, bool is_misplaced)
{
    struct story *story = walk->story;
    struct attempts before, after = {0};
    find_attempts(&before, story->recording, &story->visits, &walk->position, visit, event);
    if (child) {
        find_attempts(&after, story->recording, &story->visits, &walk->position, child,
                      story->recording->count);
    }
    const struct move_attempt *attempt = &before.opening;
    for (const struct move_attempt *way = before.ways; way < before.ways + 4; way++) {
        attempt = way->last > attempt->last ? way : attempt;
    }
    tell_more(story, event, "%s", fault);
    for (int index = attempt->test_count;
         index-- > 0 && !blame_bad_values(story, attempt->tests[index], NEAR);) {
    }
    const struct visit *items = story->visits.items;
    bool can_return =
        child && walk->board.puzzle == THINICE_BONE && story->visits.search->kind == NODE_FUNCTION;
    for (int earlier = visit; can_return && earlier; earlier = items[earlier].parent) {
        if (same_cell(items[child].cell, items[earlier].cell)) {
            blame_mark(walk, earlier, event, fault);
        }
    }
    if (same_cell(items[visit].cell,
                  (struct grid_cell){walk->board.goal.row, walk->board.goal.column})) {
        for (int index = 0; index < before.opening.test_count; index++) {
            int test = before.opening.tests[index];
            blame(story,
                  node_mentions(story->recording->events[test].node, "==") &&
                          inputs_of(story->recording, test).count > 1
                      ? test
                      : 0,
                  "%s", tr("The route was at the goal, and this test let it go on."));
        }
    }
    /* A move that is off every line, or a throw that stops at the wrong cell, was computed wrongly.
     * Any other should have been refused. */
    if (is_misplaced && walk->board.puzzle == THINICE_CURLING && attempt != &before.opening &&
        attempt->child && attempt->child != child) {
        blame(story, move_into(walk, attempt->child), "%s",
              tr("The stone stopped for this throw, but afterwards the same slide went on."));
        story->has_cause = true;
    } else if (child && is_misplaced) {
        blame(story, event, "%s", fault);
    }
    bool is_off_board =
        child && !board_contains(&walk->board, items[child].cell.row, items[child].cell.column);
    if (is_off_board) {
        blame_tests(walk, attempt, true, true);
        blame_tests(walk, &after.opening, true, true);
    }
    if (!is_off_board || story->trace->suspects.count == 0) {
        blame_tests(walk, attempt, false, is_off_board);
        blame_tests(walk, &after.opening, false, is_off_board);
    }
    if (!is_off_board || story->trace->suspects.count == 0) {
        blame(story, event, "%s", fault);
    }
}

/* The cell at which the answer was noted: the visit's own, or one that it was looking at. */
static struct grid_cell end_of_route(const struct route_check *walk, int visit, int origin)
{
    const struct story *story = walk->story;
    struct attempts attempts;
    struct grid_cell own = story->visits.items[visit].cell,
                     goal = {walk->board.goal.row, walk->board.goal.column};
    find_attempts(&attempts, story->recording, &story->visits, &walk->position, visit, origin);
    char letter = direction_between(own, attempts.looked_at);
    if (walk->board.puzzle == THINICE_CURLING && direction_between(own, goal) &&
        (!letter || letter == direction_between(own, goal))) {
        return goal;
    }
    return letter ? attempts.looked_at : own;
}

/* The limit is tested before the first move of the visit that went beyond it. */
static void blame_limit(struct story *story, int origin)
{
    const struct recording *recording = story->recording;
    int visit = story->visits.owners[origin];
    for (int at = story->visits.items[visit].first + 1;
         at < origin && recording->events[at].kind != EVENT_ROUND; at++) {
        if (recording->events[at].kind == EVENT_BRANCH && story->visits.owners[at] == visit &&
            !reads_table(recording, at) && recording->events[at].node->parent->kind == NODE_IF) {
            blame(story, at, "%s", tr("This test let the route go on beyond the limit."));
        }
    }
}

/* False if a call has numbers besides its position, and all are the same as its caller's. */
static bool counts_moves(const struct route_check *walk, int visit)
{
    const struct recording *recording = walk->story->recording;
    const struct visit *items = walk->story->visits.items;
    int own = items[visit].first + 1, callers = items[items[visit].parent].first + 1, others = 0;
    for (; items[visit].parent && own < recording->count &&
           recording->events[own].kind == EVENT_PARAMETER;
         own++, callers++) {
        const struct event *event = &recording->events[own];
        if (has_number(event) && event->site != walk->position.row_site &&
            event->site != walk->position.column_site) {
            if (!same_value(recording, event, &recording->events[callers])) {
                return true;
            }
            others++;
        }
    }
    return others == 0;
}

static void blame_ending(const struct route_check *walk, int origin, int moves, bool at_goal)
{
    struct story *story = walk->story;
    struct buffer fault = {0};
    bool is_too_long =
        at_goal && walk->board.puzzle == THINICE_CURLING && moves > walk->problem->max_throws;
    if (!at_goal) {
        buffer_add_text(&fault,
                        tr("It took this for the end of a route, but it is not at the goal."));
    } else if (walk->board.puzzle == THINICE_BONE) {
        buffer_printf(&fault, tr("It accepted a route of %d step%s here, but T is %ld."), moves,
                      PLURAL(moves), walk->board.steps);
    } else if (is_too_long) {
        buffer_printf(&fault, tr("It accepted a route of %d throws here, but the limit is %d."),
                      moves, walk->problem->max_throws);
    } else {
        buffer_printf(&fault, tr("The answer comes from here, on a route of %d throw%s."), moves,
                      PLURAL(moves));
    }
    int control = control_of(story->recording, origin);
    bool is_fixed_value = inputs_of(story->recording, origin).count == 0;
    int cause = is_fixed_value && control ? control : origin;
    tell_more(story, origin, "%s", buffer_text(&fault));
    blame_bad_values(story, cause, NEAR);
    if (!at_goal) {
        blame_false_goal(walk, story->visits.owners[origin]);
    }
    if (is_too_long) {
        blame_limit(story, origin);
    }
    if (at_goal && !counts_moves(walk, story->visits.owners[origin])) {
        blame(story, story->visits.items[story->visits.owners[origin]].first, "%s",
              tr("This call passes on the same count of moves that it was given."));
    }
    blame(story, cause, "%s", buffer_text(&fault));
    blame_formulas(walk, cause);
    /* The moves are counted from what the first call was given. */
    int root = story->visits.owners[origin];
    while (story->visits.items[root].parent) {
        root = story->visits.items[root].parent;
    }
    struct inputs inputs = inputs_of(story->recording, cause);
    bool has_count = false;
    for (int index = 0; walk->board.puzzle == THINICE_BONE && index < inputs.count; index++) {
        const struct event *input = &story->recording->events[inputs.items[index]];
        has_count |= input->number == moves && input->number != walk->board.steps;
    }
    if (at_goal && !has_count && story->visits.search->kind == NODE_FUNCTION) {
        blame(story, story->visits.items[root].first, "%s",
              tr("The search begins here, and counts its moves from these values."));
    }
    buffer_release(&fault);
}

void tell_false_route(struct route_check *walk)
{
    struct story *story = walk->story;
    struct trace *trace = story->trace;
    int origin = answer_origin(story), last = story->visits.owners[origin];
    if (origin < story->present_case || !origin) {
        if (!blame_bad_values(story, story->print, 0)) {
            blame(story, story->print, "%s",
                  tr("What this printed does not come from any route that the search found."));
            blame_sources(story, story->print, NEAR);
        }
        return;
    }
    store_path(walk, last);
    if (trace->path_length == 0) {
        return;
    }
    int visits[LONGEST_PATH], count = (int)trace->path_length;
    for (int visit = last, index = count; index-- > 0; visit = story->visits.items[visit].parent) {
        visits[index] = visit;
    }
    struct grid_cell end = end_of_route(walk, last, origin),
                     start = {walk->board.start.row, walk->board.start.column};
    if (!same_cell(end, trace->path[count - 1])) {
        trace->path[trace->path_length++] = end;
    }
    tell(story, origin);
    thinice_board board = walk->board;
    struct buffer fault = {0};
    bool can_replay = board.puzzle == THINICE_BONE || !walk->position.visits_each_cell;
    bool is_misplaced = false;
    int move = 1;
    for (; can_replay && same_cell(trace->path[0], start) && move < (int)trace->path_length &&
           fault.size == 0;
         move++) {
        is_misplaced = check_move(&fault, &board, walk, trace->path[move - 1], trace->path[move]);
    }
    if (!same_cell(trace->path[0], start) ||
        story->visits.items[visits[0]].first < story->present_case) {
        tell_no_start(walk);
    } else if (fault.size > 0 && (board_is_complete(&board) ||
                                  same_cell(end, (struct grid_cell){walk->board.goal.row,
                                                                    walk->board.goal.column}))) {
        int child = move - 1 < count ? visits[move - 1] : 0;
        blame_move(walk, visits[move - 2], child, child ? move_into(walk, child) : origin,
                   buffer_text(&fault), is_misplaced);
    } else if (can_replay) {
        blame_ending(walk, origin, move - 1, !board_is_complete(&board) && fault.size == 0);
    }
    tell(story, control_of(story->recording, origin));
    tell_way(walk, last);
    buffer_release(&fault);
}
