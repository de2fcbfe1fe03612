#include "puzzles/walk/follow.h"

#include "messages/messages.h"
#include "puzzles/plan/batch.h"
#include "puzzles/walk/walk.h"
#include "source/syntax/roles.h"

#include <stdlib.h>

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

/* Blames the input of a single character that put a line end into a table. */
static bool blame_line_end(struct story *story)
{
    const struct recording *recording = story->recording;
    for (int at = 1; at < recording->count; at++) {
        const struct event *event = &recording->events[at];
        int write = event->kind == EVENT_READ ? event->source : at;
        /* A program that skips line ends compares with one. */
        if (event->type == TYPE_CHARACTER && event->number == '\n' &&
            !node_mentions(recording->tree->nodes, "'\\n' isspace") &&
            event->node->kind == NODE_INDEX && event->node->child->kind == NODE_INDEX &&
            recording->events[write].size == 1 && is_from_input(recording, write)) {
            tell_more(story, write, "%s", tr("What it got was a line end."));
            blame(story, write, "%s", tr("This took a line end for a cell."));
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
    if (blame_line_end(story) || (failure->end == RUN_WRONG_ANSWER && blame_unfound_cell(story))) {
        return;
    }
    struct route_check walk = {.story = story, .problem = problem};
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
