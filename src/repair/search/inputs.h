/* The inputs on which edits are tried, from one that rejects most of them in a moment to many that
 * let few wrong ones through. */
#ifndef THINICE_REPAIR_SEARCH_SAMPLES_H
#define THINICE_REPAIR_SEARCH_SAMPLES_H

#include "puzzles/plan/plan.h"
#include "repair/schemata/jobs.h"

/* One input file, with its own copy of the cases. */
struct search_sample {
    struct search_sample *next; /* in the list that owns it */
    thinice_board *boards;
    int *truths;
    size_t count;
    struct buffer input;
    int steps; /* enough for any sane program */

    bool too_slow; /* it is here because an edited program ran out of time on it */

    bool *was_right; /* for each case: whether the program answers it rightly as it is */
    bool measured;   /* so `was_right` is filled, and the next */
    int was_wrong;
};

static inline struct batch sample_batch(const struct search_sample *sample)
{
    return (struct batch){sample->boards, sample->truths, sample->count};
}

enum { MOST_THOROUGH = 40 };

struct samples {
    const struct problem *problem;
    bool interpreted; /* each step is slow */

    /* These two have as many cases with a route as without, or else an edit that makes the answer
     * constant would look like progress. */
    struct search_sample *quick, *broad;
    struct search_sample *thorough[MOST_THOROUGH]; /* in another order than the test's */
    size_t thorough_count;

    struct search_sample *all;
    bool failed; /* memory ran out */
};

/* Set the first two members, and leave the rest zero. */
void samples_choose(struct samples *samples, const struct plan *plan, size_t thorough_count);
void samples_release(struct samples *samples);

/* The batch is not empty. NULL if memory ran out. */
struct search_sample *samples_add(struct samples *samples, struct batch batch);

/* A few of the cases that the unchanged program gets wrong in a measured sample; NULL if there are
 * none, or memory ran out. */
struct search_sample *samples_add_failures(struct samples *samples,
                                           const struct search_sample *measured);

/* The most steps that a sample is given. */
int samples_most_steps(const struct samples *samples);

/* Those of each sample's steps that are for setting up, such as clearing large arrays. */
int samples_spare_steps(const struct samples *samples);

struct score {
    int wrong;          /* cases; a failure that belongs to no case counts for all */
    int broken;         /* those of them that were right without the edit */
    size_t first_wrong; /* or the number of cases */
    size_t simplest_wrong;
    uint64_t signature; /* the same for the same answers */
    bool outside;       /* some index was outside its array */
};

/* `right`, unless NULL, hears about each case. */
struct score sample_score(struct samples *samples, const struct search_sample *sample,
                          const struct outcome *outcome, bool *right);

#endif
