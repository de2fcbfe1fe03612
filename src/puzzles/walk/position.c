/* On a board of ours, the position is the value or the two that begin at the start, and then move
 * as the puzzle allows. */
#include "puzzles/walk/position.h"

#include "source/syntax/roles.h"

#include <stdlib.h>

/* The start's row and column differ from each other and from the usual small numbers, whether they
 * count from 0 or 1. The boards are square, so that a swapped header does no harm. */
enum { START_ROW = 2, START_COLUMN = 4, SIDE = 6 };
static const char BONE_BOARD[] = "6 6 7\nXXXXXX\nXXX..X\nXX..S.\nXX...X\nXD..XX\nXXXXXX\n0 0 0\n";
static const char CURLING_BOARD[] = "6 6\n0 0 0 0 1 0\n0 0 0 0 0 0\n1 0 0 0 2 0\n0 0 0 0 0 0\n"
                                    "0 3 0 0 0 0\n0 0 0 0 1 0\n0 0\n";

enum { MOST_CANDIDATES = 6, VISITS_TRIED = 60, FARTHEST = 1 << 20 };

char direction_between(struct grid_cell from, struct grid_cell to)
{
    if ((from.row == to.row) == (from.column == to.column)) {
        return 0;
    }
    return (char)(to.row < from.row         ? 'U'
                  : to.row > from.row       ? 'D'
                  : to.column < from.column ? 'L'
                                            : 'R');
}

bool sites_match(const struct tree *tree, int one, int other)
{
    if (one == other || one >= tree->node_count || other >= tree->node_count) {
        return one == other;
    }
    const struct node *a = &tree->nodes[one], *b = &tree->nodes[other];
    return nodes_equal(a, b) && enclosing(a, NODE_FUNCTION) == enclosing(b, NODE_FUNCTION);
}

bool read_pair(const struct recording *recording, const struct event *event, int pair[2])
{
    const char *at = recording->texts.bytes + event->text;
    for (int index = 0; index < 2; index++) {
        char *end;
        long number =
            *at && strchr(index == 0 ? "([" : ",", *at) ? strtol(at + 1, &end, 10) : FARTHEST;
        if (number >= FARTHEST || number <= -FARTHEST || end == at + 1) {
            return false;
        }
        pair[index] = (int)number;
        at = end;
    }
    return true;
}

static bool read_cell(const struct recording *recording, const struct position_source *position,
                      const int events[2], int columns, struct grid_cell *cell)
{
    const struct event *row = &recording->events[events[0]],
                       *column = &recording->events[events[1]];
    int pair[2] = {(int)(row->number % FARTHEST), (int)(column->number % FARTHEST)};
    bool is_pair = position->form == POSITION_PAIR || position->form == POSITION_SWAPPED_PAIR;
    if (is_pair ? !read_pair(recording, row, pair) : !has_number(row) || !has_number(column)) {
        return false;
    }
    bool swapped = position->form == POSITION_SWAPPED_PAIR;
    *cell = position->form == POSITION_ONE_NUMBER
                ? (struct grid_cell){pair[0] / columns, pair[0] % columns}
                : (struct grid_cell){pair[swapped] - position->origin,
                                     pair[!swapped] - position->origin};
    return true;
}

static bool holds_value(const struct event *event)
{
    return has_value(event) && (event->kind == EVENT_READ || is_write(event));
}

/* Gives the first so many visits their cells, and rounds their parents. */
static void place_first(struct visits *visits, const struct recording *recording,
                        const struct position_source *position, int columns, int most)
{
    bool is_loop = visits->search->kind == NODE_LOOP;
    visits->items[0].first_child = is_loop ? 0 : visits->items[0].first_child;
    for (int index = 1; index < visits->count && index <= most; index++) {
        struct visit *visit = &visits->items[index];
        int found[2] = {0, 0};
        for (int at = visit->first; at <= visit->last && !(found[0] && found[1]); at++) {
            const struct event *event = &recording->events[at];
            bool counts = visits->owners[at] == index && holds_value(event);
            found[0] =
                !found[0] && counts && sites_match(recording->tree, event->site, position->row_site)
                    ? at
                    : found[0];
            found[1] = !found[1] && counts &&
                               sites_match(recording->tree, event->site, position->column_site)
                           ? at
                           : found[1];
        }
        visit->has_cell = read_cell(recording, position, found, columns, &visit->cell);
        if (is_loop) {
            visit->parent = visit->first_child = 0;
        }
        if (is_loop && visit->has_cell) {
            adopt_round(visits, recording, found[0]);
        }
    }
}

bool place_visits(struct visits *visits, const struct recording *recording,
                  const struct position_source *position, int columns)
{
    if (!visits_find(visits, recording, position->search)) {
        visits_release(visits);
        return false;
    }
    place_first(visits, recording, position, columns, visits->count);
    return true;
}

/* How well a guess fits: the cells that it reaches by moves along a row or a column. */
static int score_position(struct visits *visits, const struct recording *recording,
                          struct position_source *position)
{
    place_first(visits, recording, position, SIDE, VISITS_TRIED);
    if (!visits->items[1].has_cell ||
        !same_cell(visits->items[1].cell, (struct grid_cell){START_ROW, START_COLUMN})) {
        return 0;
    }
    uint64_t reached = 0;
    int score = 1, longest = 0;
    for (int index = 2; index < visits->count && index <= VISITS_TRIED; index++) {
        const struct visit *visit = &visits->items[index], *parent = &visits->items[visit->parent];
        struct grid_cell cell = visit->cell;
        if (visit->has_cell && parent->has_cell && direction_between(parent->cell, cell) &&
            cell.row >= 0 && cell.row < SIDE && cell.column >= 0 && cell.column < SIDE) {
            uint64_t bit = UINT64_C(1) << (cell.row * SIDE + cell.column);
            int length = abs(cell.row - parent->cell.row) + abs(cell.column - parent->cell.column);
            score += !(reached & bit);
            reached |= bit;
            longest = length > longest ? length : longest;
        }
    }
    position->visits_each_cell = longest == 1;
    return score;
}

struct guessing {
    const struct recording *recording;
    struct visits visits;
    struct position_source best;
    int best_score;
};

static void try_position(struct guessing *guessing, struct position_source position)
{
    position.search = guessing->visits.search;
    int score = score_position(&guessing->visits, guessing->recording, &position);
    bool takes = node_mentions(position.search, "pop popleft poll"), branches = false;
    for (int index = 1; index < guessing->visits.count && index <= VISITS_TRIED; index++) {
        branches |=
            guessing->visits.items[index].parent && guessing->visits.items[index].next_sibling;
    }
    /* A loop that neither branches nor takes from a queue is a slide. Of two guesses that stand
     * still, the one that is inside the other is the search. */
    bool is_search = position.search->kind == NODE_FUNCTION || takes || branches;
    bool is_inside = score == 1 && guessing->best.search != position.search &&
                     guessing->best_score == 1 &&
                     (position.search->kind == NODE_LOOP
                          ? node_holds(guessing->best.search, position.search)
                          : is_recursive(guessing->recording->tree, position.search));
    if (is_search && (score > guessing->best_score || is_inside)) {
        guessing->best = position;
        guessing->best_score = score;
    }
}

/* Lists the sites at which the first visit has this number. */
static int sites_holding(const struct guessing *guessing, int number, int sites[MOST_CANDIDATES])
{
    const struct visit *first = &guessing->visits.items[1];
    int count = 0;
    for (int at = first->first; at <= first->last && count < MOST_CANDIDATES; at++) {
        const struct event *event = &guessing->recording->events[at];
        bool holds = guessing->visits.owners[at] == 1 && holds_value(event) &&
                     (number < 0 ? event->text > 0 : event->number == number);
        for (int index = 0; index < count; index++) {
            holds = holds && !sites_match(guessing->recording->tree, sites[index], event->site);
        }
        if (holds) {
            sites[count++] = event->site;
        }
    }
    return count;
}

static void try_search(struct guessing *guessing)
{
    int rows[MOST_CANDIDATES], columns[MOST_CANDIDATES];
    for (int origin = 0; origin < 2; origin++) {
        int row_count = sites_holding(guessing, START_ROW + origin, rows);
        int column_count = sites_holding(guessing, START_COLUMN + origin, columns);
        for (int pair = 0; pair < row_count * column_count; pair++) {
            try_position(guessing, (struct position_source){
                                       NULL, POSITION_TWO_NUMBERS, rows[pair / column_count],
                                       columns[pair % column_count], origin, false});
        }
        for (int index = 0, count = sites_holding(guessing, -1, rows); index < 2 * count; index++) {
            try_position(guessing, (struct position_source){
                                       NULL, index % 2 ? POSITION_SWAPPED_PAIR : POSITION_PAIR,
                                       rows[index / 2], rows[index / 2], origin, false});
        }
    }
    for (int index = 0, count = sites_holding(guessing, START_ROW * SIDE + START_COLUMN, rows);
         index < count; index++) {
        try_position(guessing, (struct position_source){NULL, POSITION_ONE_NUMBER, rows[index],
                                                        rows[index], 0, false});
    }
}

thinice_status find_position(struct run_tracer *tracer, thinice_puzzle puzzle,
                             struct position_source *position)
{
    struct buffer input = {0};
    struct recording recording;
    struct guessing guessing = {.recording = &recording};
    buffer_add_text(&input, puzzle == THINICE_BONE ? BONE_BOARD : CURLING_BOARD);
    bool *tried = calloc((size_t)tracer->tree.node_count, sizeof *tried);
    thinice_status status = tracer_record(tracer, &input, true, &recording);
    status = tried ? status : THINICE_ERROR_MEMORY;
    /* The outermost function or loop is met first. */
    for (int at = 1; status == THINICE_OK && at < recording.count && guessing.best_score <= 1;
         at++) {
        const struct event *event = &recording.events[at];
        if ((event->kind == EVENT_ENTER || event->kind == EVENT_ROUND) && !tried[event->site]) {
            tried[event->site] = true;
            status = visits_find(&guessing.visits, &recording, event->node) ? THINICE_OK
                                                                            : THINICE_ERROR_MEMORY;
            if (status == THINICE_OK && !reads_input(&tracer->tree, event->node)) {
                try_search(&guessing);
            }
            visits_release(&guessing.visits);
        }
    }
    *position = guessing.best;
    free(tried);
    recording_release(&recording);
    buffer_release(&input);
    return status == THINICE_OK && !position->search ? THINICE_UNKNOWN : status;
}
