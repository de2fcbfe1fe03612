/* A problem that programs are tested on, as the tester and the repair search see it. It is called a
 * task, as at the olympiads, because `struct problem` holds the settings of a built-in one.
 *
 * Several threads may use one task at once. A call that returns a status may run programs of the
 * task's own, such as a reference or a checker. If one of those fails, the task reports that itself
 * and returns an error, which ends the test with no verdict. */
#ifndef THINICE_PROBLEM_TASK_H
#define THINICE_PROBLEM_TASK_H

#include "core/random.h"
#include "problem/cases.h"
#include "problem/matching.h"
#include "problem/verdict.h"
#include "run/runner.h"

/* What it means to run out of time or memory on a file. Any other failure counts on every file. */
enum file_weight {
    FILE_LIGHT,  /* it is a failure */
    FILE_EXTRA,  /* the same, but the file is skipped for a program whose runs are costly */
    FILE_MEDIUM, /* it is a failure for optimised machine code, and else gets a warning */
    FILE_HEAVY   /* it only gets a warning, as judges have accepted such programs */
};

/* The cases of one run. All zeros, but for the cases, is a light file. */
struct test_file {
    const char *name; /* of a file that the user gave, or NULL */
    struct cases cases;

    /* The bytes of the user's file, if they differ from the judge's layout in blanks alone. The
     * verdict rests on the judge's layout, so these can only lead to a warning. */
    struct buffer as_saved;

    enum file_weight weight;
    const struct advice *if_slow; /* the warning, for a medium or heavy file */
    double patience;              /* unless 0, the share of the time limit to wait for */

    unsigned skipped_under; /* a bit for each runtime that starts too slowly to run this file too */
    bool is_public;         /* the statement shows it, so it is no secret even when it is marked */
};

/* Values that a right program is likely to hold. Mutations try them in place of a program's own.
 * Each may be NULL or 0. */
struct task_constants {
    const char *cells;       /* the input's letters for an open cell, a wall, a start and a goal */
    bool cells_are_numbers;  /* they are digits with blanks between them */
    const char *yes, *no;    /* the output where there is a solution, and where there is none */
    int largest_side;        /* of the input's grid */
    int most_moves;          /* a fixed limit on the depth of the search */
    bool moves_are_in_input; /* each case gives the exact length of the route to find */
    bool has_long_numbers;   /* some answer has a number that may not fit 32 bits */

    const struct source *reference; /* a solution to trust, which mutations borrow from */
};

/* How an output compares with what is expected. */
struct comparison {
    enum run_end end;   /* RUN_OK, RUN_WRONG_ANSWER or RUN_MALFORMED */
    size_t answers;     /* how many the output holds, counting those that are garbled */
    bool garbled;       /* some case has text that is no answer at all */
    size_t first_wrong; /* the first case without its right answer, or the number of cases */

    /* These are for the report, where a task has no explainer. */
    struct first_difference mismatch; /* unless a checker has judged */
    bool by_checker;
    char checker_says[200];
};

/* Runs the program on a case that has its answer. */
enum trial_result { TRIAL_PASSES, TRIAL_FAILS, TRIAL_STOP };
typedef enum trial_result case_trial(void *context, const struct test_case *candidate);

struct judge;
struct explainer;

struct task {
    const char *name;     /* that the command line knows it by, or NULL */
    const char *title;    /* for people, with its number on a judge */
    const char *coverage; /* English lines on what its files cover, to be passed to tr */
    struct run_limits limits;
    bool time_is_unstated; /* neither the user nor the problem gave a limit, so we chose one */
    struct task_constants constants;
    size_t cases_in_a_file; /* the most that one run may be given; 1 unless it has `join` */
    struct cases samples;   /* some quick cases, of which the first has a solution */

    /* Stores one of its own files, which lasts as long as the task. They go from small cases to
     * large ones. Returns THINICE_END after the last. */
    thinice_status (*file)(const struct task *task, size_t index, const struct test_file **file);

    /* Compares an output with that of the cases. `right`, unless NULL, hears about each case. */
    thinice_status (*compare)(const struct task *task, struct cases cases,
                              const struct buffer *output, struct comparison *comparison,
                              bool *right);

    /* ---- Each of the rest may be NULL. ---- */

    /* The same task, for outputs that may be any garbage, such as a mutant's or a crashed run's. If
     * its checker fails on one, that output is merely wrong. */
    const struct task *lenient;

    /* Adds what a program of this runtime is tried on, as "your 8 tests and 200 random cases". */
    void (*name_files)(const struct task *task, enum runtime runtime, struct buffer *out);

    /* For a task that leads its own shrinking, in place of `smaller` and `answer`. It offers ever
     * simpler valid cases, and goes on from each that fails. `from` may change during a trial. */
    thinice_status (*shrink)(const struct task *task, const struct test_case *from,
                             case_trial *trial, void *context);

    /* Adds the input file that holds these cases. */
    void (*join)(const struct task *task, struct cases cases, struct buffer *input);

    /* Adds valid cases that are simpler than this one, the simplest first, with no expected output
     * yet. With `random`, which is given when none of those fails, it adds bolder ones. */
    thinice_status (*smaller)(const struct task *task, const struct test_case *from,
                              struct random *random, struct cases *smaller);

    /* Fills in the expected output of such a case, and stores the share of a light file that it
     * takes up. Returns THINICE_UNKNOWN if it is too hard to use. With `for_slowest`, it must be
     * easy even for the slowest right program, as running out of time is to count against one. */
    thinice_status (*answer)(const struct task *task, struct test_case *unanswered,
                             bool for_slowest, double *share);

    /* The positions that the slowest right program visits on the case, or more than `most`. Each
     * costs it at most `steps_for_a_position` statements. */
    long (*positions)(const struct task *task, const struct test_case *measured, long most);
    int steps_for_a_position;

    /* Is called when a program has passed a medium file with little time to spare. Returns true if
     * it then fails a fair, longer file, which is the judge's latest run. */
    bool (*fails_longer_file)(const struct task *task, struct judge *judge, struct cases passed);

    /* Names mistakes and draws failures: see tester/explainer.h. */
    const struct explainer *explainer;
};

static inline const struct task *lenient_task(const struct task *task)
{
    return task->lenient ? task->lenient : task;
}

/* Adds the input of one run. */
static inline void write_input(const struct task *task, struct cases cases, struct buffer *input)
{
    if (task->join) {
        task->join(task, cases, input);
    } else {
        buffer_add_buffer(input, &cases.items[0].input);
    }
}

#endif
