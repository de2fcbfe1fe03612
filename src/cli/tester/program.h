/* The host on which one program is built and run: a scratch folder, and processes in it. */
#ifndef THINICE_CLI_TESTER_PROGRAM_H
#define THINICE_CLI_TESTER_PROGRAM_H

#include "cli/tester/header_cache.h"
#include "os/sandbox.h"
#include "run/build.h"

/* All zeros, but for the first five members, is an empty one. It must not move once it is open. */
struct program {
    const char *name;                  /* for messages */
    const struct sandbox *sandbox;     /* NULL for none */
    struct header_cache *header_cache; /* likewise */
    bool shows_progress;
    bool has_spare_core;

    struct host host;
    struct string_list paths; /* owns the host's, and the next two */
    const char *run_folder, *input_path;
    struct string_list settings; /* for its environment */
    struct string_list readable; /* the files that a command names, which a sandbox must show */
    double shown;                /* when progress last was */

    int exit_code;         /* of the first failure of ours, which has been reported */
    struct buffer failure; /* in these words */
};

/* Makes its folder under `scratch`, and fills the host. */
bool program_open(struct program *program, const char *scratch);

/* Removes that folder. */
void program_close(struct program *program);

void program_release(struct program *program);

/* Reports a failure of ours, unless there has been one. Returns false. */
bool program_fail(struct program *program, int exit_code, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
