/* Runs one build of the program under assessment, within the judge's limits. */
#ifndef THINICE_TESTER_RUNNING_H
#define THINICE_TESTER_RUNNING_H

#include "tester/assessment.h"

struct running {
    struct assessment *assessment;
    thinice_puzzle puzzle;
    enum build_kind kind;
    const char *setting;       /* NAME=VALUE for its environment, or NULL */
    struct buffer *last_input; /* unless NULL, keeps a copy of each input */
};

/* For the exam's puzzle. */
struct running running_of(struct assessment *assessment, enum build_kind kind);

uint64_t running_memory(const struct running *running);

/* A `runner`, whose context is a struct running. */
old_runner run_build;

/* The program as examine takes it. `running` must outlive that. */
struct tested_program running_program(struct running *running);

/* Judges one run, under the time limit times `factor`, and replaces `trial` by it. If it could not
 * be made, the assessment's status says so, and the fault is RUN_OK. */
enum run_end running_try(struct running *running, struct batch batch, double factor,
                         struct trial *trial);

/* Builds the source in this way too, unless that is done. */
bool ensure_build(struct assessment *assessment, enum build_kind kind);

bool is_native_source(const struct assessment *assessment);

bool same_output(const struct trial *a, const struct trial *b);

#endif
