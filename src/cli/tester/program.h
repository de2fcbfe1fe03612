/* The host on which one program is built and run: a scratch folder, and processes in it. */
#ifndef THINICE_CLI_TESTER_PROGRAM_H
#define THINICE_CLI_TESTER_PROGRAM_H

#include "cli/tester/header_cache.h"
#include "os/sandbox.h"
#include "run/build.h"

/* All zeros, but for the first six members, is an empty one. It must not move once it is open. */
struct program {
    const char *name;                  /* for messages */
    const struct sandbox *sandbox;     /* NULL for none */
    struct header_cache *header_cache; /* NULL for none */
    const struct string_list *secrets; /* resolved paths that it may not include; NULL for none */
    bool shows_progress;
    bool has_spare_core;

    struct host host;
    struct string_list paths; /* owns the host's folder, and the next four paths */
    const char *run_folder, *input_path;
    const char *second_input_path; /* for a run that starts while another holds `input_lock` */
    const char *parts_folder;      /* where its other files were copied to, or NULL; see parts.h */
    struct string_list built_from; /* the user's files that it needed, with links resolved */
    struct string_list settings;   /* for its environment */
    struct string_list readable;   /* the files that a command names, which a sandbox must show */
    struct mutex input_lock;
    double shown; /* the time at which progress was last shown */

    int exit_code;         /* of the first failure of ours, which has been reported */
    struct buffer failure; /* the message that reported it */
};

/* Makes its folder under `scratch`, and fills the host. */
bool program_open(struct program *program, const char *scratch);

/* Removes that folder. */
void program_close(struct program *program);

void program_release(struct program *program);

/* Reports a failure of ours, unless there has been one. Returns false. */
bool program_fail(struct program *program, int exit_code, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Reports the errno of a write in the folder, unless it is 0. Returns whether it is 0. */
bool program_has_written(struct program *program, int error, const char *folder);

#endif
