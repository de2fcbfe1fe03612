/* All that testing one program asks of a platform. The command line starts processes, and the
 * playground runs WebAssembly. Every call blocks. */
#ifndef THINICE_RUN_HOST_H
#define THINICE_RUN_HOST_H

#include "core/string_list.h"
#include "source/outline.h"

#include <stdint.h>

/* A host keeps the latest program of each kind. */
enum build_kind {
    BUILD_OPTIMISED, /* as a judge builds it */
    BUILD_PLAIN,     /* C and C++ with no optimisation */
    BUILD_CHECKED,   /* the same, with whatever sanitizers there are */
    BUILD_SCHEMATA,  /* the mutant schemata, compiled as fast as can be */
    BUILD_CANDIDATE, /* the source with a few lines changed */
    BUILD_TRACED,    /* the source with a recorder in it */
    BUILD_KINDS
};

/* The kind's own folder, inside the host's. */
static inline const char *build_folder_name(enum build_kind kind)
{
    static const char *const NAMES[] = {"optimised", "plain",     "checked",
                                        "schemata",  "candidate", "traced"};
    return NAMES[kind];
}

#define PRELUDE_FILE "thinice-prelude.h"

/* The host writes the files into the kind's folder, and runs the command there. */
struct compilation {
    enum build_kind kind;
    const struct string_list *command;
    const char *file;
    const struct buffer *text;
    const struct buffer *prelude; /* the text of PRELUDE_FILE; may be empty */
    double seconds;

    /* What the command asks for, for a host that has its own compiler and flags. */
    enum language language;
    const char *standard; /* such as "gnu++17" */
    bool optimises;
};

enum compile_result {
    COMPILE_DONE,
    COMPILE_REFUSED,
    COMPILE_ABANDONED /* out of time or memory, crashed or called off: nothing more is tried */
};

/* A file that the host writes into its folder before a run. A list ends in one with no name. */
struct launch_file {
    const char *name;
    const struct buffer *contents;
};

struct launch {
    enum build_kind kind;
    const struct string_list *command;
    const struct buffer *input;
    const char *setting; /* NAME=VALUE for its environment, or NULL. A host that has
                            AddressSanitizer adds SANITIZER_SETTING for the checked build */
    double seconds;
    uint64_t memory_bytes;
    size_t output_bytes;
    const struct launch_file *files; /* may be NULL; only a checker needs any */
    const char *message_file; /* may be NULL; if it leaves such a file, that joins its errors */
};

/* How a run ended. A host stores RUN_OK, or RUN_FLOODED or a later one. The two between them come
 * from comparing the output. The earlier of two failures is the easier to explain. */
enum run_end {
    RUN_OK,
    RUN_WRONG_ANSWER, /* there is an answer for each case, but one is wrong or misspelt */
    RUN_MALFORMED,    /* there are too few answers or too many, or text that is no answer */
    RUN_FLOODED,      /* there is far more output than any answers need */
    RUN_CRASHED,
    RUN_OUT_OF_TIME,
    RUN_OUT_OF_MEMORY
};

/* All zeros is an empty run. */
struct run {
    enum run_end end;
    int signal;
    int exit_code;
    double seconds;
    struct buffer output, errors;
    bool paused; /* the prompt of system("pause") was cut from the end of the output */
};

static inline void run_release(struct run *run)
{
    buffer_release(&run->output);
    buffer_release(&run->errors);
}

enum stage {
    STAGE_TESTING,   /* the count is of runs */
    STAGE_CHECKING,  /* with sanitizers */
    STAGE_PREPARING, /* the search for edits */
    STAGE_SEARCHING, /* the count is of edits */
    STAGE_CONFIRMING
};

struct host {
    void *context;
    const char *folder; /* commands name what is built by paths under this */
    bool is_windows;

    /* Adds the full path of an installed program. False if there is none. */
    bool (*find_tool)(void *context, const char *name, struct string_list *command);

    /* Stores what the compiler said in `messages`, which is empty. */
    enum compile_result (*compile)(void *context, const struct compilation *compilation,
                                   struct buffer *messages);

    /* Runs the command afresh, and fills `run`, whose buffers are empty. What was printed before a
     * crash or a limit is kept. False calls the test off. */
    bool (*run)(void *context, const struct launch *launch, struct run *run);

    /* Seconds since any fixed moment. */
    double (*clock)(void *context);

    /* Called often. False calls the test off. */
    bool (*progress)(void *context, enum stage stage, size_t count);

    /* Adds words for a run's `signal`. */
    void (*describe_crash)(struct buffer *out, int signal);

    /* Unless NULL, calls the job on both arguments at once, and both may compile, or both run. */
    void (*run_both)(void *(*job)(void *argument), void *first, void *second);
};

#endif
