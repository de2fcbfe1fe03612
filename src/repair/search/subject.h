/* The program under study, its switched build, and the time that is left. */
#ifndef THINICE_REPAIR_SEARCH_EXPERIMENT_H
#define THINICE_REPAIR_SEARCH_EXPERIMENT_H

#include "repair/locate.h"
#include "repair/search/inputs.h"

/* It must not move once it is open. */
struct experiment {
    const struct locate_request *request;
    const struct locate_host *host;
    struct location *location;
    double deadline;
    thinice_status status;
    enum locate_stage stage;

    struct tree tree;
    struct edit_list edits;
    struct switched program;
    struct samples samples;
    struct search_sample *failure;
    enum strictness strictness;

    size_t jobs_in_a_run; /* that the host's programs have been seen to do, and one more */
    struct buffer input;
    struct run run;
    struct outcome outcome;
};

/* Parses the source, and lists its edits. False if there is nothing to try. Close it either way. */
bool experiment_open(struct experiment *experiment, const struct locate_request *request,
                     const struct locate_host *host, struct location *location);
thinice_status experiment_close(struct experiment *experiment);

/* False once time has run out, the host has called the search off, or an error has occurred. */
bool experiment_goes_on(struct experiment *experiment);
double experiment_seconds_left(const struct experiment *experiment);

/* Builds the switched program with the next round of edits. False if there is none, or no build. */
bool experiment_build(struct experiment *experiment);

/* Runs each change on the sample, and stores its score. Returns how many there was time for. */
size_t experiment_score(struct experiment *experiment, const struct search_sample *sample,
                        const struct change *changes, size_t count, struct score *scores);

/* The same for one change, which fails if there was no time. */
struct score experiment_score_one(struct experiment *experiment, const struct search_sample *sample,
                                  struct change change);

/* Runs one change, and returns what happened; NULL if there was no time. It lasts until the next
 * run. */
const struct outcome *experiment_watch(struct experiment *experiment,
                                       const struct search_sample *sample, struct change change,
                                       struct job_settings settings);

/* Fills the sample's record of what the unchanged program gets right. */
void experiment_measure(struct experiment *experiment, struct search_sample *sample);

/* Stores how often each node was reached: for a function's body, how often it was called. Only
 * statements and sites with edits count. The caller frees it; NULL if memory ran out. */
int *experiment_hits(struct experiment *experiment, const struct outcome *watched);

/* The statement that a record's site belongs to, or NULL. */
const struct node *experiment_statement(const struct experiment *experiment, int site);

#endif
