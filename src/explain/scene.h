/* A scene is everything that a picture of one case shows, as data: the board, a route on it, marked
 * cells and the words that go with them. draw/draw.h renders it. */
#ifndef THINICE_EXPLAIN_SCENE_H
#define THINICE_EXPLAIN_SCENE_H

#include "board/board.h"
#include "core/buffer.h"
#include "engine/reason.h"

/* What the scene's route is. Each superlative is proven. */
enum scene_role {
    SCENE_NO_ROUTE,
    SCENE_SOLUTION,
    SCENE_GIVEN,      /* someone's own, which may be illegal; see `verdict` */
    SCENE_SHORTEST,   /* bone: T is too small */
    SCENE_LONGEST,    /* bone: T is too large */
    SCENE_NEAR_MISS,  /* bone: it reaches the door, but at another second than T */
    SCENE_OVER_LIMIT, /* curling: it wins, but with more throws than the limit */
    SCENE_BEST_SO_FAR /* curling: it wins, but a shorter one may exist */
};

enum scene_mark {
    SCENE_UNMARKED,
    /* Where the goal is out of reach: a cell that the player can get to, or a block that the stone
     * can break. If any cell has this mark, so has every such cell. */
    SCENE_IN_REACH,
    SCENE_IDLE /* a wall or block that the level could do without; only text pictures show it */
};

/* All zeros is an empty scene. Filling a scene again reuses its memory. */
struct scene {
    thinice_language language; /* of its words and pictures; set it before filling the scene */
    thinice_board board;

    /* THINICE_SOLVED, THINICE_IMPOSSIBLE or THINICE_UNKNOWN; THINICE_OK if nothing was solved. */
    thinice_status status;
    enum reason reason_kind;
    long lower, upper; /* as thinice_result_lower */

    struct buffer headline;    /* a few words that begin with the answer, as "YES, in 7 steps" */
    struct buffer explanation; /* whole sentences on one line; may be empty */

    bool unsolved; /* it shows the task alone */
    enum scene_role role;
    struct buffer route; /* the letters of `moves` */
    thinice_move *moves; /* the legal moves, in order */
    size_t move_count, move_capacity;
    thinice_verdict verdict; /* of the route, unless there is none */
    char illegal_letter;     /* the U, D, L or R that could not be played after them, or 0 */

    bool chessboard;      /* the argument rests on the cells' two colours */
    unsigned char *marks; /* an enum scene_mark for each cell, row by row; NULL if none is marked */
};

struct scene_limits {
    uint64_t max_throws; /* as THINICE_OPTION_MAX_THROWS */
    uint64_t work_limit; /* as THINICE_OPTION_WORK_LIMIT, for the search that gives the answer */
    /* Tells how to lift the limit on throws, where that hides a route: a sentence such as "Add
     * --max-throws none to allow it." NULL for none. */
    const char *lift_advice;
};

/* Solves the board and explains the result, which may take a few more searches under a small work
 * limit. It uses the solver's callback and memory limit, and leaves its options as they were.
 * Returns the scene's status, or an error. */
thinice_status scene_solve(struct scene *scene, const thinice_board *board, thinice_solver *solver,
                           const struct scene_limits *limits);

/* Plays any text as a route, up to its first illegal move. Returns THINICE_OK or an error. */
thinice_status scene_replay(struct scene *scene, const thinice_board *board, const char *route);

/* The board and its task, with nothing given away. Its start and goal may be missing. */
thinice_status scene_unsolved(struct scene *scene, const thinice_board *board);

void scene_release(struct scene *scene);

/* A fixed word for each role: "none", "solution", "given", "shortest", "longest", "near-miss",
 * "over-limit" or "best-so-far". */
const char *scene_role_name(enum scene_role role);

/* Where the player stands after the first `moves` moves. */
static inline struct place scene_place_after(const struct scene *scene, size_t moves)
{
    if (moves == 0) {
        return scene->board.start;
    }
    return (struct place){scene->moves[moves - 1].row, scene->moves[moves - 1].column};
}

/* The cell that the illegal move ran into, which may lie just off the board. There must be one. */
struct place scene_fault_place(const struct scene *scene);

static inline enum scene_mark scene_mark_at(const struct scene *scene, int row, int column)
{
    return scene->marks ? scene->marks[row * scene->board.columns + column] : SCENE_UNMARKED;
}

bool scene_has_mark(const struct scene *scene, enum scene_mark mark);

#endif
