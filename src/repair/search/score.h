/* Says how well a mutant did. Right answers alone would be too coarse: while one fault hides
 * another, a mutant that mends it may only get further, or print more of what is expected. */
#ifndef THINICE_REPAIR_SEARCH_SCORE_H
#define THINICE_REPAIR_SEARCH_SCORE_H

#include "repair/search/groups.h"

/* A wrong case adds this to the loss, and up to as much again for being far from right. */
enum { LOSS_OF_A_CASE = 100 };

/* How one mutant did on one group. All zeros is the score before any file. */
struct score {
    int wrong;  /* how many cases; a failure that belongs to no case counts for all in its file */
    int broken; /* how many of those the user's own program gets right */
    int mended; /* how many are right that the present revision gets wrong */
    int slow;   /* how many ran out of steps */
    uint64_t slow_files;                /* a bit for each of those among the first 64 files */
    size_t first_wrong, simplest_wrong; /* the indices of two of them, if there are any */
    uint64_t signature;                 /* mutants that print the same have the same signature */
    uint64_t answers;                   /* a bit for each different answer, by its hash */
    int loss;
    int outside; /* as in an outcome, for all the files */
    int reached; /* the most sites that a file reached */
    int steps;   /* the most that a file took which ended well */
};

/* Whether the score shows that the mutant is no fix. Where we cannot foresee a case's work, running
 * out of steps on some does not; the compiled test then decides. */
bool is_refuting(const struct case_groups *groups, const struct case_group *group,
                 const struct score *score);

/* Adds the outcome on one of the group's files to a score. Unless `right` is NULL, it has a place
 * for each of the group's cases, and those of this file are filled. */
void score_outcome(struct case_groups *groups, const struct case_group *group, size_t file,
                   const struct outcome *outcome, struct score *score, bool *right);

#endif
