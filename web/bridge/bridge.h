/* What the page may ask of the library. src/engine/library.ts is the other side.
 *
 * Each call returns THINICE_OK or an error, and hands its results to the page as JSON objects,
 * whose shapes are in src/engine/types.ts. A negative limit stands for none. */
#ifndef THINICE_WEB_BRIDGE_H
#define THINICE_WEB_BRIDGE_H

#include "board/board.h"
#include "core/buffer.h"

#define EXPORTED(name) __attribute__((export_name(#name))) name
#define IMPORTED(name) __attribute__((import_module("page"), import_name(#name))) name

void IMPORTED(page_receive)(const char *json, size_t size);
void IMPORTED(page_receive_move)(int row, int column, int broken_row, int broken_column);

/* One for each instance of the module, and as long-lived. */
struct bridge {
    thinice_board *board; /* what the calls below are about; see bridge_load */
    thinice_solver *solver;
    struct buffer reply;
};

/* ---- exchange.c ------------------------------------------------------------------------------ */

/* NULL if out of memory. */
struct bridge *EXPORTED(bridge_new)(void);

/* For the words of all later replies. `tag` is "en" or "zh". */
thinice_status EXPORTED(bridge_set_language)(struct bridge *bridge, const char *tag);

/* `cells` has a digit, its thinice_cell, for each cell, row by row. */
thinice_status EXPORTED(bridge_load)(struct bridge *bridge, thinice_puzzle puzzle, int rows,
                                     int columns, long steps, const char *cells);

/* The members of a reply. Names need no escapes, and a NULL text is null. */
void reply_key(struct bridge *bridge, const char *name);
void reply_number(struct bridge *bridge, const char *name, long long value);
void reply_flag(struct bridge *bridge, const char *name, bool value);
void reply_text(struct bridge *bridge, const char *name, const char *text);
void reply_buffer(struct bridge *bridge, const char *name, const struct buffer *text);
void reply_board(struct bridge *bridge, const thinice_board *board);
thinice_status reply_send(struct bridge *bridge);

uint64_t limit_from_page(double limit);

/* Sets the solver's limits, and switches routes on and reasons off. */
void set_limits(struct bridge *bridge, double max_throws, double work_limit);

/* Takes bytes that are all of the input. NULL if out of memory. */
thinice_reader *reader_for(const char *bytes, size_t size);

/* ---- cases.c --------------------------------------------------------------------------------- */

/* A reply for each case, then one on the input as a whole. */
thinice_status EXPORTED(bridge_read)(struct bridge *bridge, const char *bytes, size_t size);

/* The board in the judge's layout, and the line that ends a file of such boards. */
thinice_status EXPORTED(bridge_format)(struct bridge *bridge);

thinice_status EXPORTED(bridge_answer)(struct bridge *bridge, double max_throws, double work_limit);
thinice_status EXPORTED(bridge_explain)(struct bridge *bridge, double max_throws,
                                        double work_limit);
thinice_status EXPORTED(bridge_picture)(struct bridge *bridge, double max_throws, double work_limit,
                                        bool unsolved);

/* ---- play.c ---------------------------------------------------------------------------------- */

/* Gives each legal move to page_receive_move, and then replies with the verdict. It uses
 * up the board. */
thinice_status EXPORTED(bridge_replay)(struct bridge *bridge, const char *route);

/* How to go on and win after `route`, whose moves are legal. */
thinice_status EXPORTED(bridge_hint)(struct bridge *bridge, const char *route, double max_throws);

/* ---- design.c -------------------------------------------------------------------------------- */

thinice_status EXPORTED(bridge_rate)(struct bridge *bridge, double max_throws);

/* These two reply with their progress, with each level, and last with the generator's message. */
thinice_status EXPORTED(bridge_make_levels)(struct bridge *bridge, thinice_puzzle puzzle, int rows,
                                            int columns, int moves, int last_moves, int count,
                                            bool unique, uint32_t seed);
thinice_status EXPORTED(bridge_make_unique)(struct bridge *bridge);

/* ---- judge.c --------------------------------------------------------------------------------- */

/* `kind` is "traps", for boards that tell the known mistakes apart, "edge" or "random". */
thinice_status EXPORTED(bridge_make_test)(struct bridge *bridge, thinice_puzzle puzzle,
                                          const char *kind, uint32_t seed);

/* Judges `output` by the judge's rules, as a program's answers to those cases of a valid input that
 * follow the first `skipped`. */
thinice_status EXPORTED(bridge_check)(struct bridge *bridge, const char *input, size_t skipped,
                                      const char *output);

#endif
