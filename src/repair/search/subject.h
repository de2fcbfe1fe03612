/* The program under repair: its mutations, its schemata, the cases, and the time that is left. */
#ifndef THINICE_REPAIR_SEARCH_SUBJECT_H
#define THINICE_REPAIR_SEARCH_SUBJECT_H

#include "repair/search/revision.h"
#include "repair/search/score.h"

/* One start of the schemata. */
struct schemata_run {
    struct runner runner;
    double seconds;
    struct buffer input;
    size_t asked; /* how many jobs */
    struct run run;
    thinice_status status;
};

/* It must not move once it is open. */
struct subject {
    const struct locate_request *request;
    struct build *build;
    struct location *location;
    double deadline;
    thinice_status status;
    enum stage stage;
    size_t mutants_tried;

    /* These belong to the revision that is being mutated. */
    struct revision revision;
    struct tree tree;
    struct mutation_list mutations;
    struct buffer copies; /* a struct mutant for each change that fits several statements */
    struct schemata schemata;
    const struct case_group *filter; /* the simplest cases that it is known to fail */
    struct score base;               /* on the broad group, once the schemata have run */

    struct case_groups groups;
    struct case_group *failure; /* the input that is shown to the user */
    enum strictness strictness;
    int handed_cost; /* of the change that the location holds, if it holds one */
    int own_reports; /* by the sanitizers on the user's own program, or -1 until that is known */

    /* How many jobs the next run is asked for. It shrinks where runs stop early, as they do on a
     * platform that takes a process for each job. */
    size_t jobs_in_a_run;
    struct schemata_run runs[2]; /* one for each core */
    struct outcome outcome;
};

/* Parses the source, and lists its mutations. False if there is nothing to try. Close it either
 * way. */
bool subject_open(struct subject *subject, const struct locate_request *request,
                  struct location *location);
thinice_status subject_close(struct subject *subject);

/* Goes on with another revision, which it takes over and empties. False if that cannot be parsed.
 */
bool subject_take(struct subject *subject, struct revision *revision);

/* Replaces `out` by the present revision with the mutant. False if that is too large for a fix. */
bool subject_revise(struct subject *subject, struct mutant mutant, struct revision *out);

/* False once time has run out, the host has called the search off, or an error has occurred. */
bool subject_goes_on(struct subject *subject);
double subject_seconds_left(const struct subject *subject);

/* Makes a judge for another build than the schemata. Ending it passes any error on to the subject.
 */
struct judge subject_judge(const struct subject *subject, enum build_kind kind);
void subject_end_judge(struct subject *subject, struct judge *judge);

/* The user's line that the mutant is chiefly about; 0 for an empty one. */
int first_line(const struct subject *subject, struct mutant mutant);

/* Builds the schemata with the next round of mutations. False if none is left, or that fails. */
bool subject_build(struct subject *subject);

/* Whether the present build can run the mutant. */
bool subject_can_run(const struct subject *subject, struct mutant mutant);

/* Runs each mutant on the group, and stores its score. Returns how many there was time for. */
size_t subject_score(struct subject *subject, const struct case_group *group,
                     const struct mutant *mutants, size_t count, struct score *scores);

/* Does the same for one mutant, which fails every case if there was no time. */
struct score subject_score_one(struct subject *subject, const struct case_group *group,
                               struct mutant mutant);

/* Does the same, and stores for each of the group's cases whether it was right. */
struct score subject_score_cases(struct subject *subject, const struct case_group *group,
                                 struct mutant mutant, bool *right);

/* Scores the present revision. If that is the user's own program, the group records how it did. */
struct score subject_measure(struct subject *subject, struct case_group *group);

/* Runs one mutant on the group's first file, and returns what happened; NULL if there was no time.
 * The outcome lasts until the next run. */
const struct outcome *subject_watch(struct subject *subject, const struct case_group *group,
                                    struct mutant mutant, struct job_settings settings);

/* Returns how often each node was reached; for a function's body, how often it was called. Only
 * statements and sites with mutations count. The caller frees it. NULL if memory ran out. */
int *subject_hits(struct subject *subject, const struct outcome *watched);

/* The statement that a record's site belongs to, or NULL. */
const struct node *subject_statement(const struct subject *subject, int site);

#endif
