/* --help. */
#include "cli/help/help.h"

#include <string.h>

enum { PAGE_WIDTH = 80, FLAG_HELP_COLUMN = 28, COMMAND_HELP_COLUMN = 12 };

const char PROGRAM_SUMMARY[] = "solve, draw and test the bone and curling grid puzzles";

const char PROGRAM_DESCRIPTION[] =
    "Thin Ice solves two grid puzzles exactly, shows why each answer holds, and finds a tiny input "
    "on which a wrong program fails. In bone (HDU 1010) you reach the door in exactly T steps, "
    "never reusing a cell. In curling (POJ 3009) you slide a stone to the goal in the fewest "
    "throws, and each block that it hits vanishes.\n"
    "A missing FILE, or -, is standard input. The puzzle is told from the first case.";

const char *const EXIT_CODE_MEANINGS[] = {"done, or the check held", "the check failed",
                                          "bad usage or bad input", "some case is UNKNOWN",
                                          "a read, a write or memory failed"};

void write_each_line(struct buffer *out, const char *before, const char *lines, const char *after)
{
    while (*lines != '\0') {
        size_t length = strcspn(lines, "\n");
        buffer_printf(out, "%s%.*s%s", before, (int)length, lines, after);
        lines += length + (lines[length] == '\n');
    }
}

/* Goes on from `column`, and starts later lines at `indent`. */
static void write_wrapped(struct buffer *out, const char *text, int column, int indent)
{
    if (column > 0 && column + 2 > indent) {
        buffer_add_char(out, '\n');
        column = 0;
    }
    while (*text != '\0') {
        int length = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + length > PAGE_WIDTH) {
            buffer_add_char(out, '\n');
            column = 0;
        }
        int gap = column > indent ? 1 : indent - column;
        buffer_printf(out, "%*s%.*s", gap, "", length, text);
        column += gap + length;
        text += length;
        if (*text == '\n') {
            buffer_add_text(out, "\n\n");
            column = 0;
        }
        text += strspn(text, " \n");
    }
    buffer_add_char(out, '\n');
}

void write_overview(struct buffer *out)
{
    buffer_add_text(out, "Usage: thinice COMMAND [ARGUMENT...]\n"
                         "       thinice < FILE       (the same as thinice solve)\n\n");
    write_wrapped(out, PROGRAM_DESCRIPTION, 0, 0);
    buffer_add_text(out, "\nCommands:\n");
    for (const struct command *const *command = commands; *command; command++) {
        buffer_printf(out, "  %s", (*command)->name);
        write_wrapped(out, (*command)->summary, 2 + (int)strlen((*command)->name),
                      COMMAND_HELP_COLUMN);
    }
    buffer_add_text(out, "\nExit codes:\n");
    for (int code = EXIT_DONE; code <= EXIT_SYSTEM; code++) {
        buffer_printf(out, "  %d  %s\n", code, EXIT_CODE_MEANINGS[code]);
    }
    buffer_add_text(out, "\nExamples:\n"
                         "  thinice solve --route boards.in\n"
                         "  thinice test bone mine.cpp\n"
                         "\n'thinice COMMAND --help' tells more, and 'thinice --version' gives the "
                         "version.\n");
}

static void write_flag(struct buffer *out, const struct flag *flag)
{
    size_t start = out->size;
    buffer_add_text(out, "  ");
    if (flag->letter) {
        buffer_printf(out, "-%c, ", flag->letter);
    }
    buffer_printf(out, "--%s", flag->name);
    if (flag->value) {
        buffer_printf(out, " %s", flag->value);
    }
    write_wrapped(out, flag->help, (int)(out->size - start), FLAG_HELP_COLUMN);
}

void write_command_help(struct buffer *out, const struct command *command)
{
    const char *lead = "Usage:";
    for (const char *form = command->operands; *form != '\0'; lead = "      ") {
        size_t length = strcspn(form, "\n");
        buffer_printf(out, "%s thinice %s [FLAG...] %.*s\n", lead, command->name, (int)length,
                      form);
        form += length + (form[length] == '\n');
    }
    buffer_add_char(out, '\n');
    write_wrapped(out, command->description, 0, 0);
    buffer_add_text(out, "\nFlags:\n");
    const struct flag *flag = NULL;
    for (int index = 0; (flag = command_flag(command, index)); index++) {
        write_flag(out, flag);
    }
    buffer_add_text(out, "\nExamples:\n");
    write_each_line(out, "  ", command->examples, "\n");
}
