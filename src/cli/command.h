/* A command is a table. The same table drives parsing, --help, the man page and completion. */
#ifndef THINICE_CLI_COMMAND_H
#define THINICE_CLI_COMMAND_H

#include "thinice.h"

#include <stdbool.h>

enum exit_code {
    EXIT_DONE = 0,
    EXIT_CHECK_FAILED = 1,
    EXIT_BAD_INPUT = 2, /* or bad usage */
    EXIT_UNKNOWN = 3,
    EXIT_SYSTEM = 4
};

/* A list of flags ends in one with no name. */
struct flag {
    const char *name;  /* without its dashes */
    const char *value; /* NULL for a switch; else "N", "FILE", "DIR", or choices as "oj|icpc" */
    const char *help;  /* a phrase, with the default if there is one */
    char letter;       /* its short form, or 0 */
};

enum { MAX_FLAG_LISTS = 5, MAX_FLAGS = 32 };

struct arguments;

struct command {
    const char *name;
    const char *operands;    /* as in "PUZZLE SOURCE..."; a newline separates alternatives */
    const char *summary;     /* one short phrase */
    const char *description; /* sentences, which are wrapped; a newline starts a paragraph */
    const char *examples;    /* command lines, one to a line */
    const struct flag *flags[MAX_FLAG_LISTS];
    int least_operands, most_operands; /* those after "--" included; a most of -1 is no limit */
    /* Returns the exit code. The caller flushes standard output and reports a failed write. */
    int (*run)(const struct arguments *arguments);
};

struct arguments {
    const struct command *command;
    char **operands; /* ends in NULL */
    int operand_count;
    int dashes_at; /* how many operands came before "--", or -1 if there was none */
    const char *values[MAX_FLAGS];
};

/* Every command, in the order that help lists them. Ends in NULL. */
extern const struct command *const commands[];

/* The command's flags in order, with --lang and --help last; NULL past that. */
const struct flag *command_flag(const struct command *command, int index);

/* Parses words[1] onward, and reuses `words` to hold the operands. Returns an exit code, and has
 * reported the cause of any but EXIT_DONE. */
int command_parse(const struct command *command, int count, char **words,
                  struct arguments *arguments);

/* The flag's last value, "" for a switch that was given, or NULL if it was not given. */
const char *flag_text(const struct arguments *arguments, const char *name);

/* Changes what flag_text gives for one of the command's flags. The text must outlast the arguments.
 */
void flag_set(struct arguments *arguments, const char *name, const char *text);

static inline bool flag_given(const struct arguments *arguments, const char *name)
{
    return flag_text(arguments, name) != NULL;
}

/* These leave `*value` alone if the flag was not given. On a bad value they say so, and return
 * false: the command then returns EXIT_BAD_INPUT. */
bool flag_number(const struct arguments *arguments, const char *name, uint64_t least, uint64_t most,
                 uint64_t *value);
bool flag_seconds(const struct arguments *arguments, const char *name, double *value);
/* The index among the choices in the flag's table entry. */
bool flag_choice(const struct arguments *arguments, const char *name, int *value);

/* "bone", "curling", or a judge's number with or without its name; else THINICE_ANY_PUZZLE. */
thinice_puzzle puzzle_named(const char *word);

/* Reads the first operand as such a name, or says why not. */
bool operand_puzzle(const struct arguments *arguments, thinice_puzzle *puzzle);

#endif
