/* The experiments, a file each. Each looks for one kind of cause, adds what it finds to the
 * explanation, and may put a plainer failure in place of the judge's. */
#ifndef THINICE_PUZZLES_EXPERIMENTS_EXPERIMENTS_H
#define THINICE_PUZZLES_EXPERIMENTS_EXPERIMENTS_H

#include "puzzles/experiments/lab.h"

/* Returns whether the failure is explained, so that no other cause need be looked for. */
typedef bool experiment(struct lab *lab);

/* These come before the failure is isolated. If the second explains it, it needs no shrinking. */
experiment explain_never_marks;
experiment explain_slowness;

/* These come after that, once the probes have been asked. */
experiment explain_extra_output;
experiment explain_swapped_header;
experiment explain_stale_state;
experiment explain_original_limit;
experiment explain_by_model;
experiment explain_line_ends;
experiment explain_boards_in_memory;
experiment explain_hang_by_copying;

/* Causes of slowness, for a failure that is copies of one board. */
experiment explain_no_parity_cut;
experiment explain_copied_boards;

/* bone: whether the program is seen to lack the depth cut, and whether that cut would make the
 * search on the failure's first board far smaller. */
bool searches_past_t(struct lab *lab);
bool depth_cut_would_help(const struct lab *lab);
void name_no_depth_cut(struct lab *lab);
void warn_of_no_depth_cut(struct lab *lab);

/* Whether the program is seen to copy boards, and runs out of time on three times these cases. That
 * run is then the latest. */
bool times_out_by_copying(struct lab *lab, struct cases cases);

/* These speak of the failure once it has been shrunk. */
void describe_hang(struct lab *lab);
void describe_original_size(struct lab *lab);
void describe_shared_marks(struct lab *lab);
void find_patterns(struct lab *lab);

#endif
