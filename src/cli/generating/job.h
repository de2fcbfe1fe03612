/* What `gen` was asked for, and the input file that it writes on standard output. Each call that
 * returns an exit code has reported the cause of any but EXIT_DONE. */
#ifndef THINICE_CLI_GENERATING_JOB_H
#define THINICE_CLI_GENERATING_JOB_H

#include "board/problem.h"
#include "core/buffer.h"

struct gen_job {
    struct problem problem;
    struct board_size size; /* zeros if not given */
    int kind;
    uint64_t seed, count;
    uint64_t moves, last_moves; /* 0 if not given; the second is given for a pack */
    const char *from_path;
    bool unique, count_given;

    thinice_board board;
    struct buffer text; /* added, but not yet printed */
    uint64_t written;
    double next_progress;
};

/* job.c */
void gen_add_board(struct gen_job *job);
int gen_print_added(struct gen_job *job);
/* However the work ended, the cases already written stay a whole input file. */
int gen_end_file(struct gen_job *job, int code);

/* cases.c */
int gen_print_cases(struct gen_job *job);

/* levels.c: new levels, or those of `from_path` improved. */
int gen_print_levels(struct gen_job *job);

#endif
