/* Thin Ice: exact solvers for two grid puzzles whose board breaks as you move.
 *
 *   bone     reach the door in exactly T steps, never reusing a cell
 *   curling  slide a stone to the goal in the fewest throws; each block it hits vanishes
 *
 * The library has no global state, never prints and never exits. A handle belongs to one thread
 * at a time, except that any number of threads may read a board that none of them changes.
 * Pointer arguments may be NULL only where a comment says so. Rows and columns count from 0, from
 * the top left. Later releases may add values to any enumeration, so give a switch a default.
 *
 * SPDX-License-Identifier: MIT */
#ifndef THINICE_H
#define THINICE_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* The version of this header. THINICE_VERSION_NUMBER grows with each release, for use in #if. */
#define THINICE_VERSION_MAJOR 0
#define THINICE_VERSION_MINOR 1
#define THINICE_VERSION_PATCH 0
#define THINICE_VERSION_STRING "0.1.0"
#define THINICE_VERSION_NUMBER                                                                     \
    (THINICE_VERSION_MAJOR * 10000 + THINICE_VERSION_MINOR * 100 + THINICE_VERSION_PATCH)

/* The version of the library in use, as "MAJOR.MINOR.PATCH". */
const char *thinice_version(void);

/* What a call came to. Errors are negative, so test for failure with `status < 0`: a solve never
 * returns THINICE_OK, but THINICE_SOLVED, THINICE_IMPOSSIBLE or THINICE_UNKNOWN. */
typedef enum thinice_status {
    THINICE_OK = 0,
    THINICE_NEED_MORE = 1,       /* the reader has used up the bytes it was fed */
    THINICE_END = 2,             /* the input holds no more cases */
    THINICE_SOLVED = 3,          /* a route exists */
    THINICE_IMPOSSIBLE = 4,      /* it is proven that no route exists */
    THINICE_UNKNOWN = 5,         /* a limit or the callback stopped the search first */
    THINICE_ERROR_INPUT = -1,    /* the text is not a valid case; see thinice_reader_message */
    THINICE_ERROR_ARGUMENT = -2, /* a value is out of range, or a board lacks its start or goal */
    THINICE_ERROR_MEMORY = -3,   /* the system refused an allocation */
    THINICE_ERROR_INTERNAL = -4  /* a route failed its replay and was withheld: please report it */
} thinice_status;

/* A static English phrase for a status, such as "solved" or "out of memory". */
const char *thinice_status_text(thinice_status status);

typedef enum thinice_puzzle {
    THINICE_ANY_PUZZLE = 0, /* not known yet; a reader tells it from the first case */
    THINICE_BONE = 1,
    THINICE_CURLING = 2
} thinice_puzzle;

/* The language of words for people. Every call gives English unless it is asked for another. */
typedef enum thinice_language {
    THINICE_ENGLISH = 0,
    THINICE_CHINESE = 1 /* Simplified, in UTF-8 */
} thinice_language;

/* ---- Boards ---------------------------------------------------------------------------------- */

/* One case: a puzzle, its cells and, for bone, T. */
typedef struct thinice_board thinice_board;

typedef enum thinice_cell {
    THINICE_FLOOR = 0, /* curling's ice */
    THINICE_WALL = 1,  /* curling's block */
    THINICE_START = 2,
    THINICE_GOAL = 3 /* bone's door */
} thinice_cell;

/* A board with no cells, to be filled by thinice_board_reset or a reader. NULL if out of memory. */
thinice_board *thinice_board_new(void);

/* Accepts NULL. */
void thinice_board_free(thinice_board *board);

/* Makes the board all floor, with no start, no goal and T = 0. On an error it is unchanged. */
thinice_status thinice_board_reset(thinice_board *board, thinice_puzzle puzzle, int rows,
                                   int columns);

/* On an error the target is unchanged. */
thinice_status thinice_board_copy(thinice_board *target, const thinice_board *source);

/* A board has one start and one goal: placing either again moves it, and leaves floor behind. */
thinice_status thinice_board_set_cell(thinice_board *board, int row, int column, thinice_cell cell);

/* Sets bone's T. */
thinice_status thinice_board_set_steps(thinice_board *board, long steps);

thinice_puzzle thinice_board_puzzle(const thinice_board *board);
int thinice_board_rows(const thinice_board *board);
int thinice_board_columns(const thinice_board *board);
long thinice_board_steps(const thinice_board *board);

/* A place outside the board reads as THINICE_WALL. */
thinice_cell thinice_board_cell(const thinice_board *board, int row, int column);

/* Each stores the place, or -1 and -1 and returns THINICE_ERROR_ARGUMENT if the board has none. */
thinice_status thinice_board_start(const thinice_board *board, int *row, int *column);
thinice_status thinice_board_goal(const thinice_board *board, int *row, int *column);

/* Reads a text that holds one case of either puzzle, with or without a terminator. `flags` is 0 or
 * a union of thinice_reader_flag. On an error the board is unchanged. `message` gets at most `size`
 * bytes, the last a NUL: "LINE:COLUMN: cause" after THINICE_ERROR_INPUT, and otherwise nothing. It
 * may be NULL if `size` is 0. */
thinice_status thinice_board_parse(thinice_board *board, const char *text, unsigned flags,
                                   char *message, size_t size);

/* Writes the case as the judge would give it, header included and terminator not. Like snprintf,
 * it stores at most `size` bytes, the last a NUL, and returns the length of the whole text.
 * `text` may be NULL if `size` is 0. */
size_t thinice_board_format(const thinice_board *board, char *text, size_t size);

/* ---- Playing --------------------------------------------------------------------------------- */

typedef enum thinice_verdict {
    THINICE_ROUTE_WINS = 0,       /* legal throughout, and its last move wins */
    THINICE_ROUTE_UNFINISHED = 1, /* legal throughout, but it ends short of the goal */
    THINICE_ROUTE_BAD_LETTER = 2, /* a letter other than U, D, L and R */
    THINICE_ROUTE_OFF_BOARD = 3,
    THINICE_ROUTE_BLOCKED = 4,    /* a step into a wall, or a throw at an adjacent block */
    THINICE_ROUTE_REVISITS = 5,   /* bone: a cell is entered twice */
    THINICE_ROUTE_WRONG_TIME = 6, /* bone: it ends on the door, but not at second T */
    THINICE_ROUTE_PAST_GOAL = 7   /* moves follow the one that reached the goal */
} thinice_verdict;

/* One legal move. Only the library makes these, so later releases may add members at the end. */
typedef struct thinice_move {
    size_t number; /* from 1 */
    char letter;
    int row, column;               /* where the move ends */
    int broken_row, broken_column; /* the floor that sank or the block that broke; -1 if none */
} thinice_move;

typedef void thinice_move_callback(void *context, const thinice_move *move);

/* Plays `route`, a string of U, D, L and R, by the rules, and stores how it ends in `verdict`.
 * `on_move`, unless NULL, hears of each legal move in order; the replay stops at the first illegal
 * one. Curling's limit on throws belongs to a solver and plays no part here. */
thinice_status thinice_replay(const thinice_board *board, const char *route,
                              thinice_verdict *verdict, thinice_move_callback *on_move,
                              void *context);

/* Plays one move, U, D, L or R, and leaves the board as the case that remains: the start is where
 * the player now stands, sunken floor is wall, a broken block is ice, and bone's T is one less,
 * down to 0. To undo, keep a copy. An illegal move changes nothing. A legal one is heard by
 * `on_move`, unless that is NULL, as move number 1, and its verdict is THINICE_ROUTE_UNFINISHED,
 * THINICE_ROUTE_WINS or THINICE_ROUTE_WRONG_TIME. The last two end the game: the start then covers
 * the goal, so the board has none. */
thinice_status thinice_board_play(thinice_board *board, char letter, thinice_verdict *verdict,
                                  thinice_move_callback *on_move, void *context);

/* ---- Reading cases --------------------------------------------------------------------------- */

/* Turns bytes into boards. The bytes may arrive in pieces of any size, cut anywhere. */
typedef struct thinice_reader thinice_reader;

enum thinice_reader_flag {
    THINICE_READ_STRICT = 1,   /* only the judge's limits and exact layout, byte for byte */
    THINICE_READ_PORTABLE = 2, /* use no optional instructions, such as AVX2 */
    THINICE_READ_CHINESE = 4   /* give messages and notes in THINICE_CHINESE */
};

/* `flags` is 0 or a union of thinice_reader_flag. NULL if out of memory or `puzzle` is invalid. */
thinice_reader *thinice_reader_new(thinice_puzzle puzzle, unsigned flags);

/* Accepts NULL. */
void thinice_reader_free(thinice_reader *reader);

/* Lends the reader the next piece of input, which must stay in place until thinice_reader_next
 * returns anything but THINICE_OK. It is an error to feed sooner, or after thinice_reader_finish.
 */
thinice_status thinice_reader_feed(thinice_reader *reader, const void *bytes, size_t size);

/* Says that no bytes follow those already fed. */
void thinice_reader_finish(thinice_reader *reader);

/* Stores the next case in `board` and returns THINICE_OK; or returns THINICE_NEED_MORE,
 * THINICE_END or an error, after which the board's contents are unspecified. The end and errors
 * are final: later calls repeat them. */
thinice_status thinice_reader_next(thinice_reader *reader, thinice_board *board);

/* The same, but faster on small boards: stores from one to `count` cases in the first of `boards`,
 * and their number in `stored`, which is 0 unless it returns THINICE_OK. Of those cases only the
 * last can be large. The other boards' contents are then unspecified. `count` is at least 1. */
thinice_status thinice_reader_next_many(thinice_reader *reader, thinice_board *const *boards,
                                        size_t count, size_t *stored);

/* Not 0 once the terminator's line has been read. More bytes can then add only a note, so a caller
 * that would have to wait for them may finish instead. */
int thinice_reader_terminated(const thinice_reader *reader);

/* The puzzle being read; THINICE_ANY_PUZZLE until the input has shown it. */
thinice_puzzle thinice_reader_puzzle(const thinice_reader *reader);

/* After THINICE_ERROR_INPUT, the cause of the fault, and its place. Lines and columns
 * count from 1, and a column is a character. Otherwise the message is empty, and the place is that
 * of the latest case's header. */
const char *thinice_reader_message(const thinice_reader *reader);
uint64_t thinice_reader_line(const thinice_reader *reader);
uint64_t thinice_reader_column(const thinice_reader *reader);

/* Takes the oldest remark on input that was accepted, such as a skipped title, or returns NULL if
 * there is none. Its line goes to `line`, unless that is NULL. The text lasts as the reader does.
 */
const char *thinice_reader_take_note(thinice_reader *reader, uint64_t *line);

/* ---- Solving --------------------------------------------------------------------------------- */

/* Holds options and the latest result. Reuse it: at the judges' sizes a solve with no route and no
 * reason allocates nothing, but for the rare board that needs a long search. A result depends only
 * on the board and the options, unless the callback cancels it. */
typedef struct thinice_solver thinice_solver;

#define THINICE_UNLIMITED UINT64_MAX

typedef enum thinice_option {
    THINICE_OPTION_MAX_THROWS = 1,   /* curling's limit, or THINICE_UNLIMITED; at first 10 */
    THINICE_OPTION_WORK_LIMIT = 2,   /* for each call, in units of work; at first unlimited */
    THINICE_OPTION_MEMORY_LIMIT = 3, /* bytes that a search may hold; at first 1 GiB */
    THINICE_OPTION_ROUTE = 4,        /* 1: keep the route; at first 0 */
    THINICE_OPTION_REASON = 5,       /* 1: say why there is no route or no answer; at first 0 */
    THINICE_OPTION_PORTABLE = 6,     /* 1: use no optional instructions, such as AVX2; at first 0 */
    /* 1: on reaching the memory limit give THINICE_UNKNOWN at once, where the search would have
     * gone on with smaller tables. Any other result is then the same under every higher limit.
     * At first 0. */
    THINICE_OPTION_RIGID_MEMORY = 7,
    THINICE_OPTION_LANGUAGE = 8,  /* a thinice_language, for all its words; at first English */
    THINICE_OPTION_TEXT_WIDTH = 9 /* the columns that a text picture may take; at first 80 */
} thinice_option;

/* NULL if out of memory. */
thinice_solver *thinice_solver_new(void);

/* Accepts NULL. */
void thinice_solver_free(thinice_solver *solver);

/* THINICE_ERROR_ARGUMENT for an option that this release does not know, or a bad value. */
thinice_status thinice_solver_set(thinice_solver *solver, thinice_option option, uint64_t value);

/* THINICE_ERROR_ARGUMENT for an option that this release does not know. A limit too high to matter
 * may read as THINICE_UNLIMITED. */
thinice_status thinice_solver_get(const thinice_solver *solver, thinice_option option,
                                  uint64_t *value);

/* Called every few milliseconds or oftener in a long search, and never in a very short one. It may
 * read the work, stage and bounds of `solver`. A return of anything but 0 cancels the search. */
typedef int thinice_progress_callback(void *context, const thinice_solver *solver);

/* `callback` may be NULL, for none. */
void thinice_solver_set_callback(thinice_solver *solver, thinice_progress_callback *callback,
                                 void *context);

typedef void thinice_job(void *argument, int index);

/* Calls `job(argument, index)` once for each index from 0 to `count` - 1, on at most `threads`
 * threads, and returns when all have ended. Job 0 runs on the calling thread. No job waits for
 * another, so a runner that has no thread to spare may call them one after another. */
typedef void thinice_job_runner(void *context, int threads, int count, thinice_job *job,
                                void *argument);

/* The library starts no thread. This lets a long search or count use up to `threads` of yours, the
 * calling one included, through `runner`. No result depends on their number, and the callbacks
 * still run on the calling thread. A `runner` of NULL, as at first, lends none. */
void thinice_solver_lend_threads(thinice_solver *solver, int threads, thinice_job_runner *runner,
                                 void *context);

/* Returns THINICE_SOLVED, THINICE_IMPOSSIBLE, THINICE_UNKNOWN or an error, and never THINICE_OK. A
 * curling board is solved only by a shortest route, and is impossible if that needs more throws
 * than the limit. */
thinice_status thinice_solve(thinice_solver *solver, const thinice_board *board);

/* What to do next, after the legal moves `played` on the board; "" or NULL for none. They count
 * toward curling's limit on throws. On THINICE_SOLVED a win is possible once the last `*undo` moves
 * are taken back, and no fewer; `*letter` is then the move to make, and thinice_result_moves the
 * fewest left to make, that one included. If `played` has won already, both are 0 and `*letter` is
 * NUL. THINICE_IMPOSSIBLE means that the board itself has no route. `undo` may be NULL if `played`
 * is empty. Otherwise it returns as thinice_solve does. */
thinice_status thinice_hint(thinice_solver *solver, const thinice_board *board, const char *played,
                            char *letter, size_t *undo);

/* A faster way to bare answers for many small boards, which it does not change. It decides them in
 * order, and stores in `moves` what thinice_result_moves would give for each. It stops before the
 * first that is large, hard or incomplete, which is one for thinice_solve, and returns how many it
 * decided. `moves` has room for `count`. Afterwards the only result is their total work. */
size_t thinice_solve_many(thinice_solver *solver, thinice_board *const *boards, size_t count,
                          long *moves);

/* bone: finds every T that works, whatever the board's own; see thinice_result_lengths. Returns
 * THINICE_SOLVED if there is any, THINICE_IMPOSSIBLE if there is none, or as thinice_solve does. */
thinice_status thinice_find_lengths(thinice_solver *solver, const thinice_board *board);

enum thinice_count_flag {
    THINICE_COUNT_ALL_LENGTHS = 1 /* bone: routes of any length, whatever the board's T */
};

/* A return of anything but 0 cancels the count. The route lasts until the callback returns. */
typedef int thinice_route_callback(void *context, const char *route);

/* Counts bone's routes of T steps or curling's shortest routes; see thinice_result_count. It stops
 * at `limit` routes, which is at least 1 or THINICE_UNLIMITED. `on_route`, unless NULL, hears of
 * each route counted. Returns THINICE_SOLVED if there is any, THINICE_IMPOSSIBLE if there is none,
 * or as thinice_solve does. */
thinice_status thinice_count(thinice_solver *solver, const thinice_board *board, unsigned flags,
                             uint64_t limit, thinice_route_callback *on_route, void *context);

/* ---- Results --------------------------------------------------------------------------------- */

/* These describe the solver's latest call. Their pointers last until its next call. */

/* The number of steps or throws in the answer, or -1 unless it was THINICE_SOLVED. */
long thinice_result_moves(const thinice_solver *solver);

/* With THINICE_OPTION_ROUTE: the route of thinice_solve, which has been replayed by the rules.
 * After THINICE_UNKNOWN in curling it is the best found so far. NULL if there is none. */
const char *thinice_result_route(const thinice_solver *solver);

/* Proven bounds, or -1 where there is none. In curling they bound the fewest throws. In bone, when
 * T is not solved, every route from the start to the door has a length between them. */
long thinice_result_lower(const thinice_solver *solver);
long thinice_result_upper(const thinice_solver *solver);

/* Why a board is impossible or unknown, or NULL: a fixed word such as "parity" or "memory-limit"
 * (the manual lists them), and a sentence. Impossible boards have these only with
 * THINICE_OPTION_REASON; unknown ones always do. */
const char *thinice_result_reason_kind(const thinice_solver *solver);
const char *thinice_result_reason_text(const thinice_solver *solver);

/* The lengths that thinice_find_lengths found, ascending. Their number goes to `count`. */
const long *thinice_result_lengths(const thinice_solver *solver, size_t *count);

/* The exact number that thinice_count found, in decimal, or NULL if it did not finish. */
const char *thinice_result_count(const thinice_solver *solver);

/* The work done so far. A unit is about one node of a search, and the same call always takes the
 * same number of them, though not in every release. */
uint64_t thinice_result_work(const thinice_solver *solver);

/* A word or two on what the search is doing, or did last. For people: the words may change. */
const char *thinice_result_stage(const thinice_solver *solver);

/* ---- Pictures -------------------------------------------------------------------------------- */

enum thinice_draw_flag {
    THINICE_DRAW_UNSOLVED = 1,   /* no answer, route or reason, and no search for them */
    THINICE_DRAW_COLOUR = 2,     /* text: add ANSI colours */
    THINICE_DRAW_BOARD_ONLY = 4, /* text: leave out the headline and the explanation */
    THINICE_DRAW_NAME_FLAGS = 8  /* advice may name a flag of the thinice command */
};

/* Each draws the board with its answer, and its route or the reason that it has none, under the
 * solver's limits and in its language, and returns as thinice_solve does. Given a `route` other
 * than NULL it draws those moves instead, up to the first illegal one, and returns THINICE_OK. So
 * it does with THINICE_DRAW_UNSOLVED, which also takes a board that lacks its start or goal.
 * `flags` is 0 or a union of thinice_draw_flag. Unless there is an error, `*picture` is UTF-8 text
 * that lasts until the solver's next picture. The solver's results are then unspecified. */
thinice_status thinice_draw_text(thinice_solver *solver, const thinice_board *board,
                                 const char *route, unsigned flags, const char **picture);
thinice_status thinice_draw_svg(thinice_solver *solver, const thinice_board *board,
                                const char *route, unsigned flags, const char **picture);

/* The same for `count` boards, at least 1, numbered on one SVG sheet of A4. It does not
 * change them. Returns THINICE_OK, THINICE_UNKNOWN if any answer is unknown, or an error. */
thinice_status thinice_draw_sheet(thinice_solver *solver, thinice_board *const *boards,
                                  size_t count, unsigned flags, const char **picture);

/* ---- Rating levels --------------------------------------------------------------------------- */

/* How hard a level is. A solution is a route of T steps in bone, and a shortest one in curling. A
 * legal move is one that thinice_replay accepts, so no throw off the board is one. */
typedef struct thinice_rating thinice_rating;

typedef enum thinice_figure {
    THINICE_FIGURE_MOVES = 1,             /* in a solution */
    THINICE_FIGURE_SOLUTIONS = 2,         /* rounded; thinice_rating_solutions has every digit */
    THINICE_FIGURE_ODDS = 3,              /* the chance that random legal moves make a solution */
    THINICE_FIGURE_DIFFICULTY = 4,        /* -log2 of the odds: the coin tosses that it is worth */
    THINICE_FIGURE_IDLE = 5,              /* how many pieces thinice_rating_piece calls idle */
    THINICE_FIGURE_FIRST_MOVES = 6,       /* how many are legal */
    THINICE_FIGURE_WRONG_FIRST_MOVES = 7, /* how many of those begin no solution */
    /* The most legal moves, up to the moves of a solution, in a game that begins with a wrong one:
     * how late that is punished. 0 if there is no wrong first move. */
    THINICE_FIGURE_TRAP_DEPTH = 8
} thinice_figure;

typedef enum thinice_certainty {
    THINICE_FIGURE_UNKNOWN = 0, /* not found within the limits */
    THINICE_FIGURE_EXACT = 1,
    THINICE_FIGURE_ESTIMATE = 2,
    THINICE_FIGURE_AT_LEAST = 3,
    THINICE_FIGURE_NONE = 4 /* it has no meaning here, as the moves of a level with no solution */
} thinice_certainty;

typedef enum thinice_piece {
    THINICE_PIECE_NONE = 0, /* not a wall or block */
    THINICE_PIECE_NEEDED = 1,
    THINICE_PIECE_IDLE = 2,   /* taking it alone away changes neither moves nor solutions */
    THINICE_PIECE_UNKNOWN = 3 /* not decided within the limits */
} thinice_piece;

typedef enum thinice_rating_option {
    /* The work to spend, as a percentage of the usual, which is a few seconds' worth for all the
     * figures of the hardest board. At first 100. */
    THINICE_RATING_EFFORT = 1
} thinice_rating_option;

/* NULL if out of memory. */
thinice_rating *thinice_rating_new(void);

/* Accepts NULL. */
void thinice_rating_free(thinice_rating *rating);

/* THINICE_ERROR_ARGUMENT for an option that this release does not know, or a bad value. */
thinice_status thinice_rating_set(thinice_rating *rating, thinice_rating_option option,
                                  uint64_t value);

/* Rates the board under the solver's limits, and returns as thinice_solve does. Each figure gets a
 * fixed amount of work, so a hard one is an estimate or unknown, as is any that the callback
 * cancels. The solver's results are then unspecified. */
thinice_status thinice_rate(thinice_solver *solver, const thinice_board *board,
                            thinice_rating *rating);

/* Stores the figure, or 0 where there is none, and says how far it may be trusted. */
thinice_certainty thinice_rating_figure(const thinice_rating *rating, thinice_figure figure,
                                        double *value);

thinice_piece thinice_rating_piece(const thinice_rating *rating, int row, int column);

/* These texts last until the rating is filled again. The first is the exact number in decimal, or
 * NULL. The second is whole lines in the solver's language. The third is the JSON object of the
 * command `thinice rate --json`, without its "case" or a newline. */
const char *thinice_rating_solutions(const thinice_rating *rating);
const char *thinice_rating_text(const thinice_rating *rating);
const char *thinice_rating_json(const thinice_rating *rating);

/* ---- Making levels --------------------------------------------------------------------------- */

/* Holds a request, and the levels made for it so far. The same request gives the same levels in the
 * same order on every platform. The exact solver has verified each, and no two are equal, rotations
 * or mirror images. Curling's limit on throws plays no part. */
typedef struct thinice_generator thinice_generator;

typedef enum thinice_level_option {
    THINICE_LEVEL_MOVES = 1, /* bone's T, or curling's fewest throws; at first 0, for not set */
    /* Unless 0, as at first: make a pack, whose levels climb from THINICE_LEVEL_MOVES to this many
     * moves, and in difficulty. No two of its levels are nearly alike. */
    THINICE_LEVEL_LAST_MOVES = 2,
    THINICE_LEVEL_COUNT = 3, /* the levels in a pack; at first 10 */
    THINICE_LEVEL_ROWS = 4,  /* a side of 0, as at first, becomes one that suits the moves */
    THINICE_LEVEL_COLUMNS = 5,
    THINICE_LEVEL_UNIQUE = 6, /* 1: just one solution; at first 0 */
    THINICE_LEVEL_SEED = 7,   /* at first 0 */
    /* The work to spend on a level before giving up, as a percentage of the usual, which is some
     * seconds' worth. At first 100. */
    THINICE_LEVEL_EFFORT = 8,
    THINICE_LEVEL_PORTABLE = 9,  /* as THINICE_OPTION_PORTABLE; it changes no level */
    THINICE_LEVEL_LANGUAGE = 10, /* a thinice_language, for the message; at first English */

    THINICE_LEVEL_MADE = 11,         /* these three can only be read: the levels so far, */
    THINICE_LEVEL_BOARDS_TRIED = 12, /* the boards tried for the next one, */
    THINICE_LEVEL_PERCENT_SPENT = 13 /* and how much of its effort is spent */
} thinice_level_option;

/* NULL if out of memory, or if `puzzle` is neither bone nor curling. */
thinice_generator *thinice_generator_new(thinice_puzzle puzzle);

/* Accepts NULL. */
void thinice_generator_free(thinice_generator *generator);

/* THINICE_ERROR_ARGUMENT for an option that this release does not know, or a bad value. Setting an
 * option begins the levels again from the first. */
thinice_status thinice_generator_set(thinice_generator *generator, thinice_level_option option,
                                     uint64_t value);
thinice_status thinice_generator_get(const thinice_generator *generator,
                                     thinice_level_option option, uint64_t *value);

/* Called every few milliseconds or oftener. A return of anything but 0 cancels the search. */
typedef int thinice_generator_callback(void *context, const thinice_generator *generator);

/* `callback` may be NULL, for none. */
void thinice_generator_set_callback(thinice_generator *generator,
                                    thinice_generator_callback *callback, void *context);

/* Stores the next level and returns THINICE_OK. Or it returns THINICE_END after a pack's last,
 * THINICE_IMPOSSIBLE if it is proven that no further level meets the request, THINICE_UNKNOWN if it
 * gave up or was cancelled, or an error. Later calls repeat those, and the board's contents are
 * then unspecified. */
thinice_status thinice_generate_level(thinice_generator *generator, thinice_board *level);

/* Stores in `level`, a different board, one that meets the request and differs from `drawn` in as
 * few cells as the search can find: in none, if `drawn` meets it. The size is that of `drawn`, and
 * so are the moves unless they are set. Returns as thinice_generate_level does, but each call
 * stands alone. */
thinice_status thinice_improve_level(thinice_generator *generator, const thinice_board *drawn,
                                     thinice_board *level);

/* What the latest call came to, for people: why it made no level, or which cells it changed. It
 * begins in lower case, has no final stop, may be empty, and lasts until the next call. */
const char *thinice_generator_message(const thinice_generator *generator);

#ifdef __cplusplus
}
#endif

#endif
