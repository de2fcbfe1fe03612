/* Why this answer? Replays the route that the printed answer rests on, to its first illegal move.
 * The rest of the search is never blamed: programs step off the board or through the door all the
 * time, to no effect. */
#include "puzzles/walk/follow.h"

#include "messages/messages.h"

#include <stdlib.h>

enum { NEAR = 2 /* dependences */ };

/* Adds why a visit's cell is not where a legal move leads, or else plays that move. Returns true
 * if the fault is that no move ends there. */
static bool check_move(struct buffer *fault, thinice_board *board, const struct walk *walk,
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
        buffer_printf(
            fault,
            tr("This went on from row %d, column %d, but the move %s ends at row %d, column %d."),
            to.row + 1, to.column + 1, move_name(letter), end.row + 1, end.column + 1);
        return true;
    }
    return false;
}

static void blame_tests(struct story *story, const struct attempt *attempt, bool of_tables)
{
    for (int index = attempt->test_count; index-- > 0;) {
        if (reads_table(story->recording, attempt->tests[index]) == of_tables) {
            blame(story, attempt->tests[index], "%s", tr("This test let an illegal move through."));
        }
    }
}

/* Blames the move that `visit` made at this event, to `child` or else straight to the answer. */
static void blame_move(const struct walk *walk, int visit, int child, int event, const char *fault,
                       bool is_misplaced)
{
    struct story *story = walk->story;
    struct attempts before, after = {0};
    find_attempts(&before, story->recording, &story->visits, &walk->position, visit, event);
    if (child) {
        find_attempts(&after, story->recording, &story->visits, &walk->position, child,
                      story->recording->count);
    }
    const struct attempt *attempt = &before.opening;
    for (const struct attempt *way = before.ways; way < before.ways + 4; way++) {
        attempt = way->last > attempt->last ? way : attempt;
    }
    tell_more(story, event, "%s", fault);
    for (int index = attempt->test_count;
         index-- > 0 && !blame_bad_values(story, attempt->tests[index], NEAR);) {
    }
    const struct visit *items = story->visits.items;
    struct grid_cell start = {walk->board.start.row, walk->board.start.column};
    bool is_bone = walk->board.puzzle == THINICE_BONE;
    if (child && is_bone && same_cell(items[child].cell, start)) {
        int root = visit;
        while (items[root].parent) {
            root = items[root].parent;
        }
        blame(story, items[root].first, "%s",
              tr("The search begins here, and its route comes back to the start."));
    }
    /* A move that is off every line, or a throw that stops at the wrong cell, was computed wrongly.
     * Any other should have been refused. */
    if (child && is_misplaced) {
        blame(story, event, "%s", fault);
    }
    blame_tests(story, attempt, true);
    blame_tests(story, &after.opening, true);
    blame(story, event, "%s", fault);
    blame_tests(story, attempt, false);
}

/* The cell at which the answer was noted: the visit's own, or one that it was looking at. */
static struct grid_cell end_of_route(const struct walk *walk, int visit, int origin)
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

static void blame_ending(const struct walk *walk, int origin, int moves, bool at_goal)
{
    struct story *story = walk->story;
    struct buffer fault = {0};
    if (!at_goal) {
        buffer_add_text(&fault,
                        tr("It took this for the end of a route, but it is not at the goal."));
    } else if (walk->board.puzzle == THINICE_BONE) {
        buffer_printf(&fault, tr("It accepted a route of %d step%s here, but T is %ld."), moves,
                      PLURAL(moves), walk->board.steps);
    } else if (moves > walk->problem->max_throws) {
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
    blame(story, cause, "%s", buffer_text(&fault));
    blame_sources(story, cause, 1);
    /* A limit or a time is tested as a visit begins. */
    const struct visit *visit = &story->visits.items[story->visits.owners[origin]];
    for (int at = visit->first; at < origin; at++) {
        if (story->recording->events[at].kind == EVENT_BRANCH &&
            story->visits.owners[at] == story->visits.owners[origin] &&
            !reads_table(story->recording, at) &&
            story->recording->events[at].node->parent->kind == NODE_IF) {
            blame(story, at, "%s", tr("This test let the route go on."));
        }
    }
    buffer_release(&fault);
}

void tell_false_route(struct walk *walk)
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
    } else if (fault.size > 0) {
        int child = move - 1 < count ? visits[move - 1] : 0;
        blame_move(walk, visits[move - 2], child, child ? story->visits.items[child].first : origin,
                   buffer_text(&fault), is_misplaced);
    } else if (can_replay) {
        blame_ending(walk, origin, move - 1, !board_is_complete(&board));
    }
    tell(story, control_of(story->recording, origin));
    tell_way(walk, last);
    buffer_release(&fault);
}
