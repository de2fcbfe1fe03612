/* Turns a user's file or command line into something that can be run. */
#ifndef THINICE_CLI_TESTER_PREPARE_H
#define THINICE_CLI_TESTER_PREPARE_H

#include "cli/tester/program.h"

/* Whether the file is a source in a language that we know, or a program that is already built. */
bool is_testable_file(const char *path);

/* These fill an empty build on an open program. If it cannot be run, and the program's `exit_code`
 * is EXIT_DONE, it did not compile or we were interrupted. `path` is the file that has `main`.
 * Unless NULL, `files` are the only others that it may include, import or be linked with; else it
 * may use those near it. */
void prepare_file(struct program *program, struct build *build, const char *path,
                  const struct string_list *files);
void prepare_command(struct program *program, struct build *build, char *const *words);

#endif
