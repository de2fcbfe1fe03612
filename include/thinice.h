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

/* The version of the library in use, as "MAJOR.MINOR.PATCH". */
const char *thinice_version(void);

/* What a call came to. Errors are negative. */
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

/* Writes the case as the judge would give it, header included and terminator not. Like snprintf,
 * it stores at most `size` bytes, the last a NUL, and returns the length of the whole text.
 * `text` may be NULL if `size` is 0. */
size_t thinice_board_format(const thinice_board *board, char *text, size_t size);

/* ---- Replaying a route ----------------------------------------------------------------------- */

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

/* ---- Reading cases --------------------------------------------------------------------------- */

/* Turns bytes into boards. The bytes may arrive in pieces of any size, cut anywhere. */
typedef struct thinice_reader thinice_reader;

enum thinice_reader_flag {
    THINICE_READ_STRICT = 1,   /* only the judge's limits and exact layout, byte for byte */
    THINICE_READ_PORTABLE = 2, /* use no vector instructions */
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

/* After THINICE_ERROR_INPUT, the cause of the fault in English, and its place. Lines and columns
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

/* Holds options and the latest result. Reuse it: at the judges' sizes a solve allocates nothing.
 * A result depends only on the board and the options, unless the callback cancels it. */
typedef struct thinice_solver thinice_solver;

#define THINICE_UNLIMITED UINT64_MAX

typedef enum thinice_option {
    THINICE_OPTION_MAX_THROWS = 1,   /* curling's limit, or THINICE_UNLIMITED; at first 10 */
    THINICE_OPTION_WORK_LIMIT = 2,   /* for each call, in units of work; at first unlimited */
    THINICE_OPTION_MEMORY_LIMIT = 3, /* bytes that a search may hold; at first 1 GiB */
    THINICE_OPTION_ROUTE = 4,        /* 1: keep the route; at first 0 */
    THINICE_OPTION_REASON = 5,       /* 1: say why there is no route or no answer; at first 0 */
    THINICE_OPTION_PORTABLE = 6,     /* 1: use no vector instructions; at first 0 */
    /* 1: on reaching the memory limit give THINICE_UNKNOWN at once, where the search would have
     * gone on with smaller tables. Any other result is then the same under every higher limit.
     * At first 0. */
    THINICE_OPTION_RIGID_MEMORY = 7,
    THINICE_OPTION_LANGUAGE = 8 /* a thinice_language, for reasons and stages; at first English */
} thinice_option;

/* NULL if out of memory. */
thinice_solver *thinice_solver_new(void);

/* Accepts NULL. */
void thinice_solver_free(thinice_solver *solver);

/* THINICE_ERROR_ARGUMENT for an option that this release does not know, or a bad value. */
thinice_status thinice_solver_set(thinice_solver *solver, thinice_option option, uint64_t value);

/* Called every millisecond or so of a long search, and never in a very short one. It may read the
 * work, stage and bounds of `solver`. A return of anything but 0 cancels the search. */
typedef int thinice_progress_callback(void *context, const thinice_solver *solver);

/* `callback` may be NULL, for none. */
void thinice_solver_set_callback(thinice_solver *solver, thinice_progress_callback *callback,
                                 void *context);

/* Returns THINICE_SOLVED, THINICE_IMPOSSIBLE, THINICE_UNKNOWN or an error. A curling board is
 * solved only by a shortest route, and is impossible if that needs more throws than the limit. */
thinice_status thinice_solve(thinice_solver *solver, const thinice_board *board);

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
 * (the manual lists them), and a sentence in English. Impossible boards have these only with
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

#ifdef __cplusplus
}
#endif

#endif
