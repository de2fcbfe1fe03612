/* How to talk to the built schemata. A job is one run of one mutant on one input.
 *
 * The program reads the size of a request in ten digits, the request, and then the first job's
 * input, which lasts to the end of the file. A request is a list of numbers: those of struct
 * job_settings, how many jobs there are, and then for each job:
 *   - how many switches it sets, and each switch with its mutation;
 *   - 0 if it has the first job's input; or else one more than its input's size, and each byte.
 *
 * For each job, the program prints what the user's would, with records mixed in. A record is the
 * bytes 1 and 2, a letter, four numbers and the byte 3. The record with an E ends the job. The
 * program may stop after any job, and is then started again for the rest. */
#ifndef THINICE_REPAIR_SCHEMATA_JOBS_H
#define THINICE_REPAIR_SCHEMATA_JOBS_H

#include "repair/schemata/schemata.h"

enum { MOST_JOBS = 400 };

/* Which indices outside an array end a job. */
enum strictness { ALLOW_ALL, ALLOW_READS, ALLOW_NONE };

struct job_settings {
    int steps; /* the most that a job may take */
    enum strictness strictness;
    bool watching;   /* the job prints every kind of record, and not just the last */
    int logged_case; /* the case whose reads are recorded, from 1; or 0 */
};

struct job {
    struct mutant mutant;
    const struct buffer *input;
};

/* Stores the program's input for as many of the jobs as fit in one request, which is at least one.
 * Returns how many. */
size_t write_jobs(struct buffer *out, const struct mutation_list *mutations,
                  struct job_settings settings, const struct job *jobs, size_t count);

enum ending { ENDED_WELL, ENDED_OUT_OF_STEPS, ENDED_TOO_DEEP, ENDED_OUTSIDE, ENDED_CRASHING };

/* A site is the number of a switch, and in Python a line. A place is twice the index of the array's
 * token, and one more for a write. */
enum record_kind {
    RECORD_END = 'E',     /* the ending, the steps, and the outcome's `reached` and `outside` */
    RECORD_LAST = 'L',    /* the last site that was reached */
    RECORD_HITS = 'H',    /* a site, and how often it was reached */
    RECORD_PRINTS = 'P',  /* the site that prints what follows */
    RECORD_OUTSIDE = 'O', /* the place, row and column of the first index outside an array */
    RECORD_READ = 'R'     /* a place, a row, a column and the value there */
};

struct record {
    int kind;
    int numbers[4];
    size_t offset; /* how much had been printed */
};

/* All zeros is an empty one. */
struct outcome {
    enum ending ending;
    int steps;
    int reached; /* how many different sites */
    int outside; /* bits that stand for the arrays which were read or written outside their ends */
    struct buffer output;
    struct buffer records; /* a struct record for each record but the one that ends the job */
};

void outcome_release(struct outcome *outcome);

/* Reads the job that begins at `*offset`, and moves that past it. False if it has no end. */
bool read_outcome(const struct buffer *printed, size_t *offset, struct outcome *outcome);

/* The first record of this kind after `previous`, which may be NULL; NULL if there is none. */
const struct record *next_record(const struct outcome *outcome, enum record_kind kind,
                                 const struct record *previous);

#endif
