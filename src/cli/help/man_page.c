/* The man page, in roff. */
#include "cli/help/help.h"

/* Plain text, made safe for roff. A newline becomes `newline`. */
static void write_roff(struct buffer *out, const char *text, const char *newline)
{
    buffer_add_text(out, "\\&");
    for (; *text != '\0'; text++) {
        if (*text == '\n' && text[1] != '\0') {
            buffer_printf(out, "%s\\&", newline);
        } else if (*text == '-' || *text == '\\' || *text == '\'') {
            buffer_add_text(out, *text == '-' ? "\\-" : *text == '\\' ? "\\e" : "\\(aq");
        } else if (*text != '\n') {
            buffer_add_char(out, *text);
        }
    }
}

static void write_flag(struct buffer *out, const struct flag *flag)
{
    buffer_add_text(out, ".TP\n\\fB");
    if (flag->letter) {
        buffer_printf(out, "\\-%c, ", flag->letter);
    }
    buffer_add_text(out, "\\-\\-");
    write_roff(out, flag->name, "");
    buffer_add_text(out, "\\fR \\fI");
    write_roff(out, flag->value ? flag->value : "", "");
    buffer_add_text(out, "\\fR\n");
    write_roff(out, flag->help, " ");
    buffer_add_char(out, '\n');
}

static void write_command(struct buffer *out, const struct command *command)
{
    buffer_printf(out, ".SS thinice %s ", command->name);
    write_roff(out, command->operands, " | ");
    buffer_add_char(out, '\n');
    write_roff(out, command->description, "\n.PP\n");
    buffer_add_char(out, '\n');
    for (int index = 0; command_flag(command, index + 2); index++) { /* all but the common two */
        write_flag(out, command_flag(command, index));
    }
    buffer_add_text(out, ".PP\n.EX\n");
    write_roff(out, command->examples, "\n");
    buffer_add_text(out, "\n.EE\n");
}

void write_man_page(struct buffer *out)
{
    buffer_printf(out,
                  ".TH THINICE 1 \"\" \"Thin Ice %s\"\n.nh\n.ad l\n"
                  ".SH NAME\nthinice \\- %s\n"
                  ".SH SYNOPSIS\n.B thinice\n.I COMMAND\n.RI [ ARGUMENT ...]\n.br\n"
                  ".B thinice\n.RI \"< \" FILE\n"
                  ".SH DESCRIPTION\n",
                  thinice_version(), PROGRAM_SUMMARY);
    write_roff(out, PROGRAM_DESCRIPTION, "\n.PP\n");
    buffer_add_text(out,
                    "\nWith no command, it solves. With a source file, it tests that.\n"
                    "Every command takes \\fB\\-\\-help\\fR and \\fB\\-\\-lang\\fR \\fIen|zh\\fR.\n"
                    ".SH COMMANDS\n");
    for (const struct command *const *command = commands; *command; command++) {
        write_command(out, *command);
    }
    buffer_add_text(out, ".SH EXIT STATUS\n");
    for (int code = EXIT_DONE; code <= EXIT_SYSTEM; code++) {
        buffer_printf(out, ".TP\n.B %d\n%s\n", code, EXIT_CODE_MEANINGS[code]);
    }
    buffer_add_text(
        out,
        ".SH ENVIRONMENT\n"
        ".TP\n.B LANGUAGE, LC_ALL, LC_MESSAGES, LANG\nThe first that is set chooses the language.\n"
        ".TP\n.B NO_COLOR\nIf not empty, turns colour off.\n"
        ".TP\n.B THINICE_NO_SIMD\nIf 1, forces the portable code.\n");
}
