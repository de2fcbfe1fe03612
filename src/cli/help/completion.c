/* Completion for bash and zsh. */
#include "cli/help/help.h"

#include <string.h>

static bool takes_puzzle_first(const struct command *command)
{
    return strstr(command->operands, "PUZZLE") != NULL;
}

static bool is_path(const char *value)
{
    return strcmp(value, "FILE") == 0 || strcmp(value, "DIR") == 0 || strcmp(value, "PATH") == 0 ||
           strcmp(value, "OUT") == 0;
}

/* The lower-case alternatives are words to type; those in capitals stand for something. */
static void write_choices(struct buffer *out, const char *value)
{
    while (*value != '\0') {
        size_t length = strcspn(value, "|");
        if (*value >= 'a' && *value <= 'z') {
            buffer_printf(out, "%.*s ", (int)length, value);
        }
        value += length + (value[length] == '|');
    }
}

static void write_bash_command(struct buffer *out, const struct command *command)
{
    const struct flag *flag = NULL;
    buffer_printf(out, "    %s)\n        flags='", command->name);
    for (int index = 0; (flag = command_flag(command, index)); index++) {
        buffer_printf(out, "--%s ", flag->name);
    }
    buffer_add_text(out, "'\n        case $previous in\n");
    if (takes_puzzle_first(command)) {
        buffer_printf(out, "        %s) words='bone curling' ;;\n", command->name);
    }
    for (int index = 0; (flag = command_flag(command, index)); index++) {
        if (flag->value && !is_path(flag->value)) {
            buffer_printf(out, "        --%s) words=' ", flag->name);
            write_choices(out, flag->value);
            buffer_add_text(out, "' ;;\n");
        }
    }
    buffer_add_text(out, "        esac\n        ;;\n");
}

void write_bash_completion(struct buffer *out)
{
    buffer_add_text(out, "# shellcheck shell=bash\n"
                         "_thinice() {\n"
                         "    local current=$2 previous=$3 flags='--help --version' words=''\n"
                         "    case ${COMP_WORDS[1]} in\n");
    for (const struct command *const *command = commands; *command; command++) {
        write_bash_command(out, *command);
    }
    buffer_add_text(out, "    esac\n    if ((COMP_CWORD == 1)); then\n        words='");
    for (const struct command *const *command = commands; *command; command++) {
        buffer_printf(out, "%s ", (*command)->name);
    }
    buffer_add_text(out, "'\n    fi\n"
                         "    if [[ $current == -* ]]; then\n        words=$flags\n    fi\n"
                         "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
                         "}\n"
                         "complete -o default -F _thinice thinice\n");
}

/* For use between single quotes, and inside the brackets that _arguments reads. */
static void write_zsh_text(struct buffer *out, const char *text)
{
    for (; *text != '\0'; text++) {
        if (*text == '\'') {
            buffer_add_text(out, "'\\''");
        } else {
            buffer_printf(out, "%s%c", strchr("[]:\\", *text) ? "\\" : "", *text);
        }
    }
}

static void write_zsh_command(struct buffer *out, const struct command *command)
{
    buffer_printf(out, "%s)\n    _arguments -S", command->name);
    const struct flag *flag = NULL;
    for (int index = 0; (flag = command_flag(command, index)); index++) {
        buffer_printf(out, " \\\n        '--%s[", flag->name);
        write_zsh_text(out, flag->help);
        buffer_add_char(out, ']');
        if (flag->value && is_path(flag->value)) {
            buffer_add_text(out, ":path:_files");
        } else if (flag->value) {
            buffer_printf(out, ":%s:(", flag->value);
            write_choices(out, flag->value);
            buffer_add_char(out, ')');
        }
        buffer_add_char(out, '\'');
    }
    buffer_printf(out, " \\\n        %s'*:file:_files'\n    ;;\n",
                  takes_puzzle_first(command) ? "'1:puzzle:(bone curling)' " : "");
}

void write_zsh_completion(struct buffer *out)
{
    buffer_add_text(out, "#compdef thinice\nif ((CURRENT == 2)); then\n    _values command");
    for (const struct command *const *command = commands; *command; command++) {
        buffer_printf(out, " \\\n        '%s[", (*command)->name);
        write_zsh_text(out, (*command)->summary);
        buffer_add_text(out, "]'");
    }
    buffer_add_text(out, "\n    return\nfi\nshift words\n((CURRENT--))\ncase $words[1] in\n");
    for (const struct command *const *command = commands; *command; command++) {
        write_zsh_command(out, *command);
    }
    buffer_add_text(out, "esac\n");
}
