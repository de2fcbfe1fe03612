#include "puzzles/walk/follow.h"

#include "explain/scene_parts.h"
#include "messages/messages.h"
#include "puzzles/plan/batch.h"
#include "source/syntax/roles.h"

#include <stdlib.h>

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

/* Adds nothing unless every move on the way is known, and there are few. */
static void write_way(struct buffer *out, const struct visits *visits, int visit)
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

void store_path(const struct walk *walk, int visit)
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

void tell_way(const struct walk *walk, int visit)
{
    struct story *story = walk->story;
    const struct visit *items = story->visits.items;
    for (int count = 0; visit && count < CALLS_TOLD; count++, visit = items[visit].parent) {
        const struct visit *at = &items[visit];
        if (at->has_cell && (count == 0 || story->trace->step_count + CALLS_TOLD < MOST_STEPS)) {
            tell_more(story, at->first, tr("The search was now at row %d, column %d."),
                      at->cell.row + 1, at->cell.column + 1);
        }
    }
}

int last_test(const struct walk *walk, int visit, int until)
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

/* Every board has a start and a goal, so a test that picks one out of the input must pass. */
static bool blame_unfound_cell(struct story *story)
{
    const struct tree *tree = story->recording->tree;
    FOR_EACH_NODE (node, tree->nodes) {
        bool assigns = (node->kind == NODE_NAME || node->kind == NODE_MEMBER) &&
                       node_is(node->parent, NODE_ASSIGNMENT, "=") && is_assigned(node);
        const struct node *guard = assigns ? enclosing(node, NODE_IF) : NULL,
                          *loop = enclosing(node, NODE_LOOP);
        const struct symbol *value = guard ? symbol_of(tree, node->next) : NULL;
        bool takes_place =
            value && node->next->kind == NODE_NAME && loop && node_holds(loop, guard) &&
            node_holds(guard->body, node) && node_is(guard->condition, NODE_BINARY, "==") &&
            is_fixed(tree, guard->condition->last_child) && node_is(loop, NODE_LOOP, "for") &&
            reads_input(tree, loop) && loop != find_roles(tree).case_loop;
        int test = takes_place ? never_passed(story, node, story->print) : 0;
        if (test) {
            blame_skipping(story, test, node);
            return true;
        }
    }
    return false;
}

void follow_search(const struct problem *problem, struct story *story)
{
    const struct judged_run *failure = story->failure;
    const struct recording *recording = story->recording;
    size_t wrong = failure->comparison.first_wrong < failure->cases.count
                       ? failure->comparison.first_wrong
                       : 0;
    if (failure->end == RUN_WRONG_ANSWER && blame_unfound_cell(story)) {
        return;
    }
    struct walk walk = {.story = story, .problem = problem};
    if (!case_board(&failure->cases.items[wrong], problem, &walk.board) ||
        find_position(story->tracer, problem->puzzle, &walk.position) != THINICE_OK ||
        !place_visits(&story->visits, recording, &walk.position, walk.board.columns)) {
        return;
    }
    story->write_way = write_way;
    if (failure->end == RUN_CRASHED && !recording->is_cut && failure->cases.count == 1) {
        store_path(&walk, story->visits.owners[recording->count - 1]);
        tell_way(&walk, story->visits.owners[recording->count - 1]);
    }
    /* With several cases, we must know which of the visits are this one's. */
    if (failure->end != RUN_WRONG_ANSWER || !story->print ||
        (wrong > 0 && story->present_case == story->first_case)) {
        return;
    }
    long right = case_answer(&failure->cases.items[wrong]),
         printed = strtol(story->token, NULL, 10);
    bool missed = right > 0 && (problem->puzzle == THINICE_BONE || printed < 0 || printed > right);
    (missed ? tell_missed_route : tell_false_route)(&walk);
}
