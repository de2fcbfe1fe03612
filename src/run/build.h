/* How one source is compiled and run, once a way has been found. */
#ifndef THINICE_RUN_BUILD_H
#define THINICE_RUN_BUILD_H

#include "run/host.h"
#include "source/source.h"

/* What does the running, which decides the allowances of time and memory. */
enum runtime { RUNTIME_NATIVE, RUNTIME_SCRIPT, RUNTIME_JVM, RUNTIME_INTERPRETER };

enum { COMPILE_SECONDS = 60, MOST_ATTEMPTS = 16 };

/* The caller sets the members above `runtime` that it needs, and leaves the rest as zeros. */
struct build {
    struct source source;
    const struct host *host;
    struct string_list header_folders; /* where the user's own headers or modules are */
    struct string_list other_sources;  /* the paths of those that are compiled with it */
    bool doubts_tools; /* a compiler that refuses the source must then pass a trivial program */
    bool starts_often; /* it will be started thousands of times, which is worth a slower link */

    enum runtime runtime;
    struct string_list commands[BUILD_KINDS]; /* each is empty until that kind is built */
    enum build_kind ordinary;                 /* the kind that gives the verdict */
    bool exits_freely; /* `void main` leaves any exit code at all, and judges have accepted it */

    /* The way that worked. */
    enum language compiled_as; /* judges take C++ in a file called .c */
    const char *dialect;       /* a standard of C or C++, or a release of Java */
    struct string_list tools;
    bool targets_msvc; /* the compiler is a clang that uses Visual Studio's linker and libraries */
    struct buffer prelude;
    struct string_list refused_flags[BUILD_KINDS];

    bool can_fall_off;    /* a C++ function can end without its `return` */
    bool lacks_catch_all; /* bits/stdc++.h, which the prelude then stands in for */
    bool may_rebuild;     /* a crash may yet show that it needs another tool: see build_again */
    bool lacks_old_tool;  /* its compile error is that it needs Python 2, which is not installed */
    int pause_line;       /* of a system("pause"), which is left out of what is compiled; or 0 */

    struct buffer missing; /* if a tool is absent or broken, sentences that say so */
};

void build_release(struct build *build);

/* Adds the first of these programs, which have blanks between them, that is installed. */
bool build_find_tool(const struct build *build, const char *names, struct string_list *command);

/* Has the host compile. The kind cannot be run until its command is stored. */
enum compile_result build_compile(struct build *build, const struct compilation *compilation,
                                  struct buffer *messages);

/* Adds the path of the kind's folder, followed by `rest`. */
void build_add_path(const struct build *build, enum build_kind kind, const char *rest,
                    struct string_list *command);

#endif
