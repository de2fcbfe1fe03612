/* The input files that a program is tried on, with their answers. Each is valid for the problem.
 *
 * Accepted programs take seconds on some legal boards, so a file's role says what slowness on it
 * means. A wrong answer or a crash counts on any file. */
#ifndef THINICE_PUZZLES_PLAN_PLAN_H
#define THINICE_PUZZLES_PLAN_PLAN_H

#include "board/problem.h"
#include "generate/cases/cases.h"
#include "puzzles/plan/batch.h"

enum file_role {
    ROLE_LIGHT,      /* quick even for a search with no cut at all, in any language */
    ROLE_EXTRA,      /* more of the same, for programs that start quickly */
    ROLE_MEDIUM,     /* quick for such a search in compiled code */
    ROLE_PARITY,     /* bone: no work with the parity cut, and many seconds without */
    ROLE_CELL_COUNT, /* bone: the same for counting the open cells */
    ROLE_HARD        /* slow even for the textbook method */
};

enum { PLAN_FILE_CASES = JUDGE_CURLING_MAX_CASES, PLAN_MOST_FILES = 100, PLAN_PROBES = 400 };

struct planned_file {
    enum file_role role;
    size_t first, count;
};

struct plan {
    struct problem problem;
    struct case_list cases; /* the first PLAN_PROBES are those of probes_make */
    int expected[PLAN_MOST_FILES * PLAN_FILE_CASES];
    struct planned_file files[PLAN_MOST_FILES]; /* in the order to try them: small boards first */
    size_t file_count;
};

enum plan_scope { PLAN_WHOLE, PLAN_DIAGNOSIS /* only what it takes to name a mistake */ };

/* Stores a new plan, or NULL on an error. */
thinice_status plan_new(struct plan **plan, const struct problem *problem, uint64_t seed,
                        enum plan_scope scope);

/* Accepts NULL. */
void plan_free(struct plan *plan);

struct batch plan_file(const struct plan *plan, size_t index);
struct batch plan_probes(const struct plan *plan);

/* The nodes of model_exhaustive that a light file may take in all. */
long plan_light_nodes(thinice_puzzle puzzle);

#endif
