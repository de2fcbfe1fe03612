/* Someone's program, from its source or command line to something that can be run on a file. */
#ifndef THINICE_CLI_TESTER_PROGRAM_H
#define THINICE_CLI_TESTER_PROGRAM_H

#include "judge/source/source.h"
#include "os/process.h"

/* What does the running, which decides the allowances of time and memory. */
enum runtime { RUNTIME_NATIVE, RUNTIME_SCRIPT, RUNTIME_JVM, RUNTIME_INTERPRETER };

enum native_build {
    BUILD_OPTIMISED,
    BUILD_PLAIN,
    BUILD_TRACED,   /* the plain build, linked so that a crash prints its stack */
    BUILD_SANITIZED /* also checks each access to memory, which takes a compilation of its own */
};

/* All zeros is an empty one. */
struct program {
    const char *name; /* as the user gave it */
    enum language language;
    enum runtime runtime;
    bool has_spare_core; /* set before it is built, if no other program needs that core */

    struct string_list paths;                            /* owns the next four */
    const char *folder, *run_folder, *input_path, *copy; /* the last is a name inside the first */
    struct buffer text;                                  /* of the copy */

    struct string_list command;  /* empty unless it built */
    struct string_list settings; /* for its environment */

    struct string_list compiler; /* C and C++: the command that worked, less what a build adds */
    enum native_build build;
    bool has_plain_object;
    double compile_seconds; /* of the slowest compilation */

    struct buffer messages; /* the compiler's errors, or else its warnings */
    struct buffer repairs;  /* sentences on what was changed in the copy */
    struct buffer notes;    /* a line on each other thing that was forgiven */

    int exit_code; /* of the first failure of ours, which has been reported */
};

void program_release(struct program *program);

/* These fill an empty program, in a new folder under `scratch`, and return whether it can be run.
 * If not, and `exit_code` is EXIT_DONE, it did not compile or we were interrupted. */
bool program_from_source(struct program *program, const char *path, const char *scratch);
bool program_from_command(struct program *program, char *const *words, const char *scratch);

/* Runs a command on the input in the program's own folder. False if that could not be done. */
bool program_run(struct program *program, const struct string_list *command,
                 const struct buffer *input, double seconds, uint64_t memory_bytes,
                 struct run *run);

/* ---- For the files that build each language -------------------------------------------------- */

/* Adds the first of these programs that is installed, or reports that `needs` is missing. */
bool program_find_tool(struct program *program, struct string_list *command, const char *names,
                       const char *needs);

/* Writes a file into the program's folder. */
bool program_write(struct program *program, const char *name, const struct buffer *contents);

/* Runs a compiler there, and returns whether it succeeded. What it said goes to `messages`. */
bool program_compile(struct program *program, const struct string_list *command,
                     struct buffer *messages);

bool build_native(struct program *program);
bool build_python(struct program *program);
bool build_java(struct program *program);

/* Compiles C or C++ that has built once in another way, and stores the command that runs it. */
bool rebuild_native(struct program *program, enum native_build build, struct string_list *command);

#endif
