/* The textbook method for bone, a depth-first search, with a switch for each known mistake.
 * This is C89 and needs nothing else, so that it can be pasted into a program for any judge. */

/* A program may make several: add them. */
enum bone_mistake {
    BONE_NO_MISTAKE = 0,
    BONE_AT_MOST_T = 1,
    BONE_SHORTEST_ONLY = 2,
    BONE_START_REUSED = 4,
    BONE_THROUGH_DOOR = 8,
    BONE_ANSWER_SPELLING = 16,
    BONE_NO_PARITY_CUT = 32,
    BONE_NO_UNDO = 64,
    BONE_ROWS_COLUMNS_SWAPPED = 128,
    BONE_STALE_STATE = 256
};

/* Ways in which people's programs differ. None changes a right program's answers, but they do
 * change how a mistake shows. With none, this is the plain search with the parity cut. */
enum bone_style {
    BONE_COUNTS_CELLS = 1,  /* refuses a T that the open cells cannot hold */
    BONE_STOPS_AT_DOOR = 2, /* ends a route that reaches the door early */
    BONE_SKIPS_PARITY = 4,
    BONE_SKIPS_DISTANCE = 8, /* ends a route only once its time has run out */
    BONE_OVERRUNS = 16,      /* likewise, but a step later still */
    BONE_MARKS_FIRST = 32,   /* marks a cell before it looks at it */
    BONE_KEEPS_LOOKING = 64, /* searches on after it has found a route */
    BONE_START_FREELY = 128, /* start-reused: not just twice, but again and again */
    BONE_DOOR_FREELY = 256,  /* through-door: likewise */
    BONE_SEARCHES_ON = 512,  /* goes on with a route after its time has run out */
    BONE_SPARES_DOOR = 1024, /* with BONE_MARKS_FIRST: but never marks the door */

    BONE_PRUNED = BONE_COUNTS_CELLS | BONE_STOPS_AT_DOOR
};

enum { BONE_MOST_CELLS = 100 };

/* Zero this, set the first three or four members, and keep it from one case to the next. */
struct bone_model {
    int mistake, style;
    const char *order; /* of the directions, such as "UDLR" */
    long node_cap;     /* the search is abandoned once `nodes` is past this; 0 is no cap */
    long nodes;

    int rows, columns, door_row, door_column, found;
    int row_step[4], column_step[4];
    int entries[BONE_MOST_CELLS]; /* how many more times each cell may be entered */
};

static int bone_makes(const struct bone_model *model, int mistake)
{
    return (model->mistake & mistake) != 0;
}

static int bone_gap(int a, int b)
{
    return a > b ? a - b : b - a;
}

/* Whether a route that stands here with `left` seconds to go is not worth following. */
static int bone_hopeless(const struct bone_model *model, int row, int column, int left)
{
    int slack = left - bone_gap(row, model->door_row) - bone_gap(column, model->door_column);

    if (slack % 2 != 0 && !(model->style & BONE_SKIPS_PARITY) &&
        !bone_makes(model, BONE_NO_PARITY_CUT)) {
        return 1;
    }
    if (model->style & BONE_SEARCHES_ON) {
        return 0;
    }
    if (model->style & BONE_OVERRUNS) {
        return left < 0;
    }
    return model->style & BONE_SKIPS_DISTANCE ? left <= 0 : slack < 0;
}

static void bone_walk(struct bone_model *model, int row, int column, int left)
{
    int *entries = &model->entries[row * model->columns + column];
    int at_door = row == model->door_row && column == model->door_column;
    int ends =
        at_door && (model->style & BONE_STOPS_AT_DOOR) && !bone_makes(model, BONE_THROUGH_DOOR);
    int way;

    if (++model->nodes > model->node_cap && model->node_cap) {
        return;
    }
    if (at_door && (left == 0 || (left > 0 && bone_makes(model, BONE_AT_MOST_T)))) {
        model->found = 1;
        return;
    }
    if (ends || bone_hopeless(model, row, column, left)) {
        if (bone_makes(model, BONE_NO_UNDO) && (model->style & BONE_MARKS_FIRST) &&
            !(at_door && (model->style & BONE_SPARES_DOOR))) {
            --*entries;
        }
        return;
    }
    --*entries;
    for (way = 0; way < 4 && (!model->found || (model->style & BONE_KEEPS_LOOKING)); way++) {
        int next_row = row + model->row_step[way], next_column = column + model->column_step[way];

        if (next_row >= 0 && next_row < model->rows && next_column >= 0 &&
            next_column < model->columns &&
            model->entries[next_row * model->columns + next_column] > 0) {
            bone_walk(model, next_row, next_column, left - 1);
        }
    }
    if (!bone_makes(model, BONE_NO_UNDO)) {
        ++*entries;
    }
}

/* The fewest steps from `start` to the door, by breadth-first search, or -1. */
static int bone_shortest(const struct bone_model *model, int start)
{
    int queue[BONE_MOST_CELLS], distance[BONE_MOST_CELLS];
    int head, tail = 0, cell, way;

    for (cell = 0; cell < BONE_MOST_CELLS; cell++) {
        distance[cell] = -1;
    }
    distance[start] = 0;
    queue[tail++] = start;
    for (head = 0; head < tail; head++) {
        for (way = 0; way < 4; way++) {
            int row = queue[head] / model->columns + model->row_step[way];
            int column = queue[head] % model->columns + model->column_step[way];

            cell = row * model->columns + column;
            if (row >= 0 && row < model->rows && column >= 0 && column < model->columns &&
                model->entries[cell] > 0 && distance[cell] < 0) {
                distance[cell] = distance[queue[head]] + 1;
                queue[tail++] = cell;
            }
        }
    }
    return distance[model->door_row * model->columns + model->door_column];
}

static int bone_entries(const struct bone_model *model, char cell)
{
    if (cell == 'S' && bone_makes(model, BONE_START_REUSED)) {
        return model->style & BONE_START_FREELY ? BONE_MOST_CELLS : 2;
    }
    if (cell == 'D' && bone_makes(model, BONE_THROUGH_DOOR)) {
        return model->style & BONE_DOOR_FREELY ? BONE_MOST_CELLS : 2;
    }
    return cell != 'X';
}

/* Answers one case: 1 for YES and 0 for NO. The numbers are its header's, and `cells` holds its
 * rows * columns letters in reading order, with nothing between them. */
static int bone_model_solve(struct bone_model *model, int rows, int columns, int steps,
                            const char *cells)
{
    int swapped = bone_makes(model, BONE_ROWS_COLUMNS_SWAPPED);
    int start = 0, open = 0, cell, way;

    model->rows = swapped ? columns : rows;
    model->columns = swapped ? rows : columns;
    for (way = 0; way < 4; way++) {
        model->row_step[way] = (model->order[way] == 'D') - (model->order[way] == 'U');
        model->column_step[way] = (model->order[way] == 'R') - (model->order[way] == 'L');
    }
    for (cell = 0; cell < rows * columns; cell++) {
        model->entries[cell] = bone_entries(model, cells[cell]);
        open += cells[cell] != 'X';
        if (cells[cell] == 'S') {
            start = cell;
        } else if (cells[cell] == 'D') {
            model->door_row = cell / model->columns;
            model->door_column = cell % model->columns;
        }
    }
    if (bone_makes(model, BONE_SHORTEST_ONLY)) {
        return bone_shortest(model, start) == steps;
    }
    if (!bone_makes(model, BONE_STALE_STATE)) {
        model->found = 0;
    }
    if (steps < open || !(model->style & BONE_COUNTS_CELLS)) {
        bone_walk(model, start / model->columns, start % model->columns, steps);
    }
    return model->found;
}

/* The line to print for an answer. */
static const char *bone_model_spell(const struct bone_model *model, int answer)
{
    if (bone_makes(model, BONE_ANSWER_SPELLING)) {
        return answer ? "Yes" : "No";
    }
    return answer ? "YES" : "NO";
}
