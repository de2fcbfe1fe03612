/* Clues to a failure that only the source and the runtime can give. None changes the verdict. */
#ifndef THINICE_CLI_TESTER_CRASH_CLUES_H
#define THINICE_CLI_TESTER_CRASH_CLUES_H

#include "cli/tester/program.h"

struct clues {
    int line;           /* in the source, or 0 */
    struct buffer text; /* lines, which may quote the source and the program as they are */
};

/* Looks for a forgotten freopen, the line of a crash and, if `deep`, stray memory accesses. */
void find_clues(struct program *program, const struct trial *failure, bool deep,
                struct clues *clues);

#endif
