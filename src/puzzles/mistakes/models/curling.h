/* The textbook method for curling, every line of play to the limit, with a switch for each known
 * mistake. This is C89 and needs nothing else, so that it can be pasted into a program for any
 * judge. */

/* A program may make several: add them. */
enum curling_mistake {
    CURLING_NO_MISTAKE = 0,
    CURLING_START_BLOCKS = 1,
    CURLING_BLOCKS_STAY = 2,
    CURLING_ADJACENT_THROW = 4,
    CURLING_EDGE_STOPS = 8,
    CURLING_GOAL_NEEDS_STOP = 16,
    CURLING_MUST_TURN = 32,
    CURLING_VISITED_CELLS = 64,
    CURLING_FIRST_FOUND = 128,
    CURLING_LIMIT_9 = 256,
    CURLING_LIMIT_11 = 512,
    CURLING_NO_UNDO = 1024,
    CURLING_ROWS_COLUMNS_SWAPPED = 2048,
    CURLING_STALE_STATE = 4096
};

/* Ways in which people's programs differ. None changes a right program's answers, but they do
 * change how a mistake shows. With none, this is the plain search. */
enum curling_style {
    CURLING_PRUNES = 1,           /* drops lines that cannot beat the best so far */
    CURLING_RETURNS_ON_WIN = 2,   /* tries no other throw from a cell that has a winning one */
    CURLING_START_HOLDS = 4,      /* start-blocks: the stone stops on the start; else it is lost */
    CURLING_START_IS_WALL = 8,    /* start-blocks: it stops before the start */
    CURLING_START_BREAKS = 16,    /* start-blocks: and the start then vanishes like a block */
    CURLING_START_IS_NEAR = 32,   /* start-blocks: and may be hit from the next cell */
    CURLING_RIM_HOLDS = 64,       /* goal-needs-stop: the edge stops a stone on the goal */
    CURLING_NO_REVERSE = 128,     /* must-turn: nor does it go back the way it came */
    CURLING_START_UNSEEN = 256,   /* visited-cells: the start is not marked at first */
    CURLING_MARKS_STAY = 512,     /* visited-cells: marks outlast the line that made them */
    CURLING_SOONER_IS_NEW = 1024, /* visited-cells: but a cell may be reached again sooner */
    CURLING_TIE_IS_NEW = 2048,    /* visited-cells: or as soon */
    CURLING_MAY_REPEAT = 4096,    /* must-turn: only going back is ruled out */

    CURLING_START_IS_BLOCK = CURLING_START_IS_WALL | CURLING_START_BREAKS,
    CURLING_KEEPS_DEPTHS = CURLING_MARKS_STAY | CURLING_SOONER_IS_NEW
};

enum { CURLING_ICE, CURLING_BLOCK, CURLING_START, CURLING_GOAL, CURLING_OUTSIDE };
enum { CURLING_LOST, CURLING_WON, CURLING_STOPPED, CURLING_HIT };
enum { CURLING_STRIDE = 52, CURLING_NEVER = 99 };

/* Zero this, set the first three members or more, and keep it from one case to the next. */
struct curling_model {
    int mistake, style;
    const char *order; /* of the directions, such as "UDLR" */
    int max_throws;    /* 0 is the judge's 10 */
    long node_cap;     /* the search is abandoned once `nodes` is past this; 0 is no cap */
    long nodes;

    int limit, best;
    int step[4];
    char cells[CURLING_STRIDE * CURLING_STRIDE]; /* with a rim of CURLING_OUTSIDE */
    int seen[CURLING_STRIDE * CURLING_STRIDE];   /* the throw that starts from a cell, or 0 */
};

static int curling_makes(const struct curling_model *model, int mistake)
{
    return (model->mistake & mistake) != 0;
}

/* What a start cell that was never turned into ice does to a stone that has slid up to it. */
static int curling_meet_start(const struct curling_model *model, int *at, int step, int moved)
{
    if (model->style & CURLING_START_HOLDS) {
        *at += step;
        return CURLING_STOPPED;
    }
    if (!(model->style & CURLING_START_IS_WALL) ||
        (!moved && !(model->style & CURLING_START_IS_NEAR))) {
        return CURLING_LOST;
    }
    return model->style & CURLING_START_BREAKS ? CURLING_HIT : CURLING_STOPPED;
}

/* Moves the stone, and says how the throw ends. After a hit the block is at *at + step. */
static int curling_slide(const struct curling_model *model, int *at, int step)
{
    const char *cells = model->cells;
    int from = *at;

    while (cells[*at + step] == CURLING_ICE ||
           (cells[*at + step] == CURLING_GOAL && curling_makes(model, CURLING_GOAL_NEEDS_STOP))) {
        *at += step;
    }
    switch (cells[*at + step]) {
    case CURLING_GOAL:
        return CURLING_WON;
    case CURLING_START:
        return curling_meet_start(model, at, step, *at != from);
    case CURLING_BLOCK:
        if (*at == from && !curling_makes(model, CURLING_ADJACENT_THROW)) {
            return CURLING_LOST;
        }
        if (cells[*at] == CURLING_GOAL) {
            return CURLING_WON;
        }
        return curling_makes(model, CURLING_BLOCKS_STAY) ? CURLING_STOPPED : CURLING_HIT;
    default:
        if (cells[*at] == CURLING_GOAL && (model->style & CURLING_RIM_HOLDS)) {
            return CURLING_WON;
        }
        return *at != from && curling_makes(model, CURLING_EDGE_STOPS) ? CURLING_STOPPED
                                                                       : CURLING_LOST;
    }
}

/* Whether to give up the line whose throw number `turn` would start from `at`. */
static int curling_gives_up(const struct curling_model *model, int at, int turn)
{
    int seen = model->seen[at];

    if (turn > model->limit || (turn >= model->best && (model->style & CURLING_PRUNES))) {
        return 1;
    }
    if (!curling_makes(model, CURLING_VISITED_CELLS) || !seen) {
        return 0;
    }
    return !((turn < seen && (model->style & CURLING_SOONER_IS_NEW)) ||
             (turn == seen && (model->style & CURLING_TIE_IS_NEW)));
}

static int curling_skips(const struct curling_model *model, int step, int last_step)
{
    if (curling_makes(model, CURLING_MUST_TURN)) {
        return (step == last_step && !(model->style & CURLING_MAY_REPEAT)) ||
               (step == -last_step && (model->style & CURLING_NO_REVERSE));
    }
    return curling_makes(model, CURLING_FIRST_FOUND) && model->best != CURLING_NEVER;
}

static void curling_play(struct curling_model *model, int from, int turn, int last_step)
{
    int way;

    if ((++model->nodes > model->node_cap && model->node_cap) ||
        curling_gives_up(model, from, turn)) {
        return;
    }
    model->seen[from] = turn == 1 && (model->style & CURLING_START_UNSEEN) ? 0 : turn;
    for (way = 0; way < 4; way++) {
        int step = model->step[way], at = from;
        int end =
            curling_skips(model, step, last_step) ? CURLING_LOST : curling_slide(model, &at, step);

        if (end == CURLING_WON) {
            model->best = turn < model->best ? turn : model->best;
            if (model->style & CURLING_RETURNS_ON_WIN) {
                break;
            }
        } else if (end == CURLING_STOPPED) {
            curling_play(model, at, turn + 1, step);
        } else if (end == CURLING_HIT) {
            char broken = model->cells[at + step];

            model->cells[at + step] = CURLING_ICE;
            curling_play(model, at, turn + 1, step);
            if (!curling_makes(model, CURLING_NO_UNDO)) {
                model->cells[at + step] = broken;
            }
        }
    }
    if (!(model->style & CURLING_MARKS_STAY)) {
        model->seen[from] = 0;
    }
}

/* Answers one case: the fewest throws, or -1. The numbers are its header's, and `cells` holds its
 * width * height digits, '0' to '3', in reading order with nothing between them. */
static int curling_model_solve(struct curling_model *model, int width, int height,
                               const char *cells)
{
    int columns = curling_makes(model, CURLING_ROWS_COLUMNS_SWAPPED) ? height : width;
    int rows = width * height / columns, stride = columns + 2;
    int start = 0, cell, way;

    for (way = 0; way < 4; way++) {
        char letter = model->order[way];

        model->step[way] =
            ((letter == 'D') - (letter == 'U')) * stride + (letter == 'R') - (letter == 'L');
    }
    for (cell = 0; cell < (rows + 2) * stride; cell++) {
        model->cells[cell] = CURLING_OUTSIDE;
        model->seen[cell] = 0;
    }
    for (cell = 0; cell < width * height; cell++) {
        int at = (cell / columns + 1) * stride + cell % columns + 1;

        model->cells[at] = (char)(cells[cell] - '0');
        if (model->cells[at] == CURLING_START) {
            start = at;
        }
    }
    if (!curling_makes(model, CURLING_START_BLOCKS)) {
        model->cells[start] = CURLING_ICE;
    }
    model->limit = (model->max_throws ? model->max_throws : 10) -
                   curling_makes(model, CURLING_LIMIT_9) + curling_makes(model, CURLING_LIMIT_11);
    if (!curling_makes(model, CURLING_STALE_STATE) || model->best == 0) {
        model->best = CURLING_NEVER;
    }
    curling_play(model, start, 1, 0);
    return model->best == CURLING_NEVER ? -1 : model->best;
}
