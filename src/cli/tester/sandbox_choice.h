/* Whether `test` runs its programs in the sandbox. */
#ifndef THINICE_CLI_TESTER_SANDBOX_CHOICE_H
#define THINICE_CLI_TESTER_SANDBOX_CHOICE_H

#include "cli/command.h"
#include "os/sandbox.h"

/* Stores a new sandbox, or NULL if the programs are to run without one. Sources get one wherever
 * there is one, and several sources must have one; --sandbox and --no-sandbox overrule that.
 * `programs` holds the paths of the files to test, and is empty for a command. Returns an exit
 * code, and has reported the cause of any but EXIT_DONE. Call it after scratch_begin. */
int sandbox_choose(const struct arguments *arguments, const struct string_list *programs,
                   struct sandbox **sandbox);

#endif
