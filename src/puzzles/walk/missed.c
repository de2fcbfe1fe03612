/* Why not the right answer? Follows a true route down the program's own visits, to the first move
 * that it never makes. */
#include "puzzles/walk/walk.h"

#include "explain/scene_parts.h"
#include "messages/messages.h"

#include <stdlib.h>

enum { ROUTES_TRIED = 200, ROUTE_WORK = 2000000 };

struct true_route {
    char letters[LONGEST_PATH];
    struct grid_cell stops[LONGEST_PATH]; /* the first is the start */
    int length;
    int visit, walked; /* the visit that got furthest along it, and after how many moves */
};

struct route_choice {
    const struct route_check *walk;
    struct true_route best;
};

static bool is_between(struct grid_cell from, struct grid_cell cell, struct grid_cell to)
{
    char letter = direction_between(from, to);
    return direction_between(from, cell) == letter && direction_between(cell, to) == letter;
}

/* Of two that get as far, the later is kept: a search that deepens in rounds ends with its best. */
static void descend(const struct route_check *walk, struct true_route *route, int visit, int walked)
{
    const struct visit *items = walk->story->visits.items;
    if (!route->visit || walked > route->walked ||
        (walked == route->walked && visit > route->visit)) {
        route->visit = visit;
        route->walked = walked;
    }
    for (int child = items[visit].first_child; child && walked < route->length;
         child = items[child].next_sibling) {
        struct grid_cell cell = items[child].cell, stop = route->stops[walked + 1];
        if (items[child].has_cell && same_cell(cell, stop)) {
            descend(walk, route, child, walked + 1);
        } else if (items[child].has_cell && walk->position.visits_each_cell &&
                   is_between(items[visit].cell, cell, stop)) {
            descend(walk, route, child, walked);
        }
    }
}

static int try_route(void *context, const char *letters)
{
    struct route_choice *choice = context;
    const struct story *story = choice->walk->story;
    thinice_board board = choice->walk->board;
    struct true_route route = {.stops = {{board.start.row, board.start.column}}};
    for (; letters[route.length] && route.length + 1 < LONGEST_PATH; route.length++) {
        route.letters[route.length] = letters[route.length];
        play_move(&board, letters[route.length], &route.stops[route.length + 1]);
    }
    for (int root = story->visits.items[0].first_child; root;
         root = story->visits.items[root].next_sibling) {
        const struct visit *visit = &story->visits.items[root];
        if (is_in_case(story, root) && visit->has_cell && same_cell(visit->cell, route.stops[0])) {
            descend(choice->walk, &route, root, 0);
        }
    }
    if (choice->best.length == 0 || route.walked > choice->best.walked) {
        choice->best = route;
    }
    return 0;
}

/* Blames the throw that broke a block, if the next slide stops there as if it still stood. */
static void blame_unbroken(const struct route_check *walk, const struct true_route *route,
                           const struct move_attempt *attempt)
{
    const struct visit *items = walk->story->visits.items;
    struct place seen = {route->stops[route->walked].row, route->stops[route->walked].column};
    for (int step = 0; step < attempt->reach; step++) {
        seen = place_beyond(seen, route->letters[route->walked]);
    }
    for (int move = route->walked, visit = route->visit;
         move > 0 && !walk->position.visits_each_cell; move--) {
        struct place stop = {route->stops[move].row, route->stops[move].column};
        if (same_place(seen, place_beyond(stop, route->letters[move - 1]))) {
            /* A write to a cell just before the throw was meant to break it. */
            const struct event *events = walk->story->recording->events;
            int cause = move_into(walk, visit), parent = items[visit].parent;
            for (int at = cause - 1; at > items[parent].first && events[at].kind != EVENT_BRANCH &&
                                     walk->story->visits.owners[at] == parent;
                 at--) {
                cause = is_write(&events[at]) && events[at].node->kind == NODE_INDEX ? at : cause;
            }
            blame(walk->story, cause,
                  tr("This throw breaks the block at row %d, column %d, but a later one stopped "
                     "there."),
                  seen.row + 1, seen.column + 1);
            walk->story->has_cause = true;
        }
        visit = items[visit].parent;
    }
}

/* Blames the test that ended a slide, if it did not end at the block or the goal. */
static void blame_slide(const struct route_check *walk, const struct true_route *route,
                        const struct move_attempt *attempt)
{
    struct story *story = walk->story;
    struct grid_cell from = route->stops[route->walked], to = route->stops[route->walked + 1];
    int length = abs(to.row - from.row) + abs(to.column - from.column);
    int reach = length + (route->walked + 1 < route->length);
    int until =
        attempt->child ? story->visits.items[attempt->child].first : story->recording->count;
    if (walk->board.puzzle == THINICE_CURLING && attempt->reach > 0 && attempt->reach < reach) {
        blame_unbroken(walk, route, attempt);
    }
    /* Programs test for the goal before they test for a block. */
    for (int turn = 0; walk->board.puzzle == THINICE_CURLING && attempt->reach > reach &&
                       turn < attempt->test_count;
         turn++) {
        int index = reach == length ? turn : attempt->test_count - 1 - turn,
            test = attempt->tests[index];
        if (attempt->distances[index] == reach && test < until &&
            reads_table(story->recording, test)) {
            const char *reason = reach == length ? tr("The stone slid on past the goal here.")
                                                 : tr("The stone slid on through a block here.");
            tell_more(story, test, "%s", reason);
            blame(story, test, "%s", reason);
            story->has_cause = true;
            return;
        }
    }
    for (int index = attempt->test_count;
         walk->board.puzzle == THINICE_CURLING && attempt->reach != reach && index-- > 0;) {
        const struct event *test = &story->recording->events[attempt->tests[index]];
        if (attempt->tests[index] < until && test->node->parent->kind == NODE_LOOP &&
            !test->number) {
            blame(story, deciding_clause(story->recording, attempt->tests[index]), "%s",
                  tr("This ended the slide at the wrong cell."));
            return;
        }
    }
}

/* The event by which an attempt that has no child put something in the queue; or 0. */
static int queuing(const struct route_check *walk, const struct move_attempt *attempt)
{
    const struct event *events = walk->story->recording->events;
    bool may_queue =
        walk->position.search->kind == NODE_LOOP && !attempt->child && attempt->test_count > 0;
    for (int at = attempt->last; may_queue && at > attempt->tests[attempt->test_count - 1]; at--) {
        const struct node *node = events[at].node;
        if (events[at].kind == EVENT_CHANGE ||
            (is_write(&events[at]) && node->kind == NODE_INDEX && node->child->kind == NODE_NAME)) {
            return at;
        }
    }
    return 0;
}

static void tell_left_in_queue(const struct route_check *walk, int queued)
{
    struct story *story = walk->story;
    const struct visit *items = story->visits.items;
    int last = story->visits.owners[queued];
    while (last + 1 < story->visits.count && is_in_case(story, last + 1)) {
        last++;
    }
    tell_more(story, queued, "%s", tr("That was the next move of the right route."));
    const char *reason =
        tr("The search ended here, before it came to the right route's next move.");
    int step = story->recording->events[items[last].last].step;
    if (story->recording->events[step].node->kind == NODE_JUMP) {
        step = story->recording->events[items[last].last].kind == EVENT_RETURN ? items[last].last
                                                                               : step;
        tell_more(story, step, "%s", reason);
        blame(story, step, "%s", reason);
        blame(story, control_of(story->recording, step), "%s", reason);
    }
    tell_way(walk, last);
}

static void tell_refusal(const struct route_check *walk, const struct true_route *route,
                         const struct attempts *attempts)
{
    struct story *story = walk->story;
    char letter = route->letters[route->walked];
    struct grid_cell stop = route->stops[route->walked + 1];
    const struct move_attempt *attempt = attempt_toward(attempts, letter);
    const struct visit *child = &story->visits.items[attempt->child];
    struct buffer reason = {0};
    bool has_moved = false;
    for (int way = 0; way < 4; way++) {
        has_moved |= attempts->ways[way].first > 0;
    }
    for (int index = attempt->test_count;
         index-- > 0 && !blame_bad_values(story, attempt->tests[index], NEAR);) {
    }
    if (child->has_cell && !same_cell(child->cell, stop)) {
        buffer_printf(&reason,
                      tr("This goes to row %d, column %d, but by the rules the move %s ends at row "
                         "%d, column %d."),
                      child->cell.row + 1, child->cell.column + 1, move_name(letter), stop.row + 1,
                      stop.column + 1);
        tell_more(story, move_into(walk, attempt->child), "%s", buffer_text(&reason));
        blame_slide(walk, route, attempt);
        blame(story, move_into(walk, attempt->child), "%s", buffer_text(&reason));
        for (int at = child->first + 1;
             at <= child->last && story->recording->events[at].kind == EVENT_PARAMETER; at++) {
            blame_sources(story, at, 1);
        }
        blame_sources(story, attempt->first, 1);
    } else if (queuing(walk, attempt)) {
        tell_left_in_queue(walk, queuing(walk, attempt));
    } else if (attempt->first || !has_moved) {
        buffer_printf(&reason,
                      tr("So it did not go %s to row %d, column %d, as the right route does."),
                      move_name(letter), stop.row + 1, stop.column + 1);
        blame_slide(walk, route, attempt);
        attempt = attempt->first ? attempt : &attempts->opening;
        if (attempt->child) {
            blame_test(walk, last_test(walk, attempt->child, child->last), buffer_text(&reason));
        } else if (attempt->test_count > 0 && route->walked + 1 == route->length) {
            tell_arrival(walk, route->visit, attempt, buffer_text(&reason));
        } else {
            blame_test(walk,
                       attempt->test_count > 0 ? attempt->tests[attempt->test_count - 1]
                                               : attempt->first,
                       buffer_text(&reason));
        }
    } else {
        buffer_printf(&reason,
                      tr("From row %d, column %d it never went %s, as the right route does."),
                      route->stops[route->walked].row + 1, route->stops[route->walked].column + 1,
                      move_name(letter));
        tell_untried(walk, route->visit, attempts, buffer_text(&reason));
    }
    buffer_release(&reason);
}

void tell_missed_route(struct route_check *walk)
{
    struct story *story = walk->story;
    struct route_choice choice = {.walk = walk};
    thinice_solver *solver = thinice_solver_new();
    if (solver) {
        thinice_solver_set(solver, THINICE_OPTION_WORK_LIMIT, ROUTE_WORK);
        thinice_solver_set(solver, THINICE_OPTION_MAX_THROWS, LONGEST_PATH - 1);
        thinice_count(solver, &walk->board, 0, ROUTES_TRIED, try_route, &choice);
    }
    thinice_solver_free(solver);
    const struct true_route *route = &choice.best;
    if (route->length == 0) {
        return;
    }
    buffer_add(&story->trace->missed_route, route->letters, (size_t)route->length);
    if (!route->visit) {
        tell_no_start(walk);
        return;
    }
    story->trace->path_length = (size_t)route->walked + 1;
    memcpy(story->trace->path, route->stops, story->trace->path_length * sizeof *route->stops);
    struct attempts attempts;
    find_attempts(&attempts, story->recording, &story->visits, &walk->position, route->visit,
                  story->recording->count);
    if (route->walked == route->length) {
        tell_arrival(walk, route->visit, &attempts.opening,
                     tr("The right route ends here, but it was not accepted."));
    } else {
        tell_refusal(walk, route, &attempts);
    }
    tell_way(walk, route->visit);
}
