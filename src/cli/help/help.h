/* The command tables as help, as a man page and as shell completion. */
#ifndef THINICE_CLI_HELP_HELP_H
#define THINICE_CLI_HELP_HELP_H

#include "cli/command.h"
#include "core/buffer.h"

extern const char PROGRAM_SUMMARY[];
extern const char *const PROGRAM_DESCRIPTION;
extern const char *const EXIT_CODE_MEANINGS[EXIT_SYSTEM + 1];

void write_overview(struct buffer *out);
void write_command_help(struct buffer *out, const struct command *command);
void write_man_page(struct buffer *out);
void write_bash_completion(struct buffer *out);
void write_zsh_completion(struct buffer *out);

/* Writes each line of `lines` between `before` and `after`. */
void write_each_line(struct buffer *out, const char *before, const char *lines, const char *after);

#endif
