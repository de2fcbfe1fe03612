/* The program whose search `show --program` draws. It is built and run as `test` would. */
#ifndef THINICE_CLI_TESTER_SHOWN_PROGRAM_H
#define THINICE_CLI_TESTER_SHOWN_PROGRAM_H

#include "cli/command.h"
#include "cli/tester/program.h"
#include "puzzles/walk/census.h"

/* All zeros is an empty one. It must not move once it is open. */
struct shown_program {
    struct program program;
    struct build build;
    struct sandbox *sandbox;
    struct census_taker taker;
    bool has_scratch, has_taker;
};

/* Both return an exit code, and have reported the cause of any but EXIT_DONE. Close the program
 * whatever they return, and release the census's answer. */
int shown_program_open(struct shown_program *shown, const struct arguments *arguments,
                       const char *path);
int shown_program_run(struct shown_program *shown, const thinice_board *board,
                      struct census *census);
void shown_program_close(struct shown_program *shown);

#endif
