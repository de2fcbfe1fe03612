/* The groups of cases on which mutants are tried. A small group rejects most mutants in a moment,
 * and the large ones let few wrong mutants through. */
#ifndef THINICE_REPAIR_SEARCH_GROUPS_H
#define THINICE_REPAIR_SEARCH_GROUPS_H

#include "repair/locate.h"
#include "repair/schemata/jobs.h"

struct case_group {
    struct case_group *next; /* in the list that owns it */
    struct cases cases;      /* the array is its own, but the texts are not */
    struct cases kept;       /* owns those texts, where nothing else does */

    /* There is one input file if the task can join the cases, and else one for each case. */
    struct buffer *files;
    size_t file_count;
    int steps; /* enough for any sane program on any one of the files */

    bool too_slow;       /* the group was made because a mutant ran out of time on it */
    bool forbids_strays; /* a mutant fails if it leaves an array that the user's program keeps to */

    /* Once the group is measured, these say how the user's own program does on it. */
    bool measured;
    bool *was_right; /* for each case */
    int was_wrong;   /* how many cases */

    bool *is_right; /* for each case, by the revision that was measured last */
};

static inline struct cases cases_of_file(const struct case_group *group, size_t file)
{
    return cases_slice(group->cases, file, group->cases.count / group->file_count);
}

enum {
    MOST_IN_A_GROUP = 100,
    MOST_THOROUGH = 20,
    MORE_STEPS = 4 /* times as many, for a program that turns out to need them */
};

/* How much work a job may be given, which depends on how long a step takes in its language. */
struct step_limits {
    int most;  /* for any one job */
    int spare; /* of each job's steps, for setting up, such as clearing large arrays */
    int slow;  /* within which a mutant must finish an input on which the program was too slow */
    long positions; /* that the slowest right program may visit on a case of a thorough group */
};

struct case_groups {
    const struct task *task;
    const struct step_limits *limits;

    /* In these two, no answer is much commoner than the others. Otherwise a mutant that prints a
     * constant would look like progress. */
    struct case_group *quick, *broad;
    struct case_group
        *thorough[MOST_THOROUGH]; /* their cases are in another order than the test's */
    size_t thorough_count;
    bool has_few_cases; /* so few that a wrong mutant may well pass them all */

    bool guesses_steps; /* the task cannot tell a case's work, and slowness is not the failure */
    int spare_steps;    /* that every job gets, for setting up */

    int own_strays; /* as an outcome's `outside`, for all runs of the user's own program so far */

    struct case_group *all;
    thinice_status status; /* an error once memory has run out, or the task has failed */
};

/* Chooses the quick, broad and thorough groups. Release them whatever the status. */
void groups_choose(struct case_groups *groups, const struct locate_request *request,
                   bool interpreted);
void groups_release(struct case_groups *groups);

/* Makes a group of cases whose texts outlive it. NULL if there are none, or memory ran out. */
struct case_group *groups_add(struct case_groups *groups, struct cases cases);

/* Gives each job of every group so many more steps. */
void groups_add_steps(struct case_groups *groups, int steps);

/* A group like this one, less the files that have a bit in `left_out`. Each holds one case. */
struct case_group *groups_add_rest(struct case_groups *groups, const struct case_group *group,
                                   uint64_t left_out);

/* Does the same as groups_add, but gives each case a file of its own. */
struct case_group *groups_add_apart(struct case_groups *groups, struct cases cases);

#endif
