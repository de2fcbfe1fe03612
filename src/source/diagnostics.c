#include "source/diagnostics.h"

#include <stdio.h>
#include <stdlib.h>

int next_mention(const struct source *source, const char **at, const char *joint)
{
    while (source->copy.size > 0 && (*at = strstr(*at, source->copy.bytes))) {
        *at += source->copy.size;
        long line = starts_with(*at, joint) ? strtol(*at + strlen(joint), NULL, 10) : 0;
        if (line > 0 && line <= (long)source->text.size) {
            return (int)line;
        }
    }
    *at = NULL;
    return 0;
}

/* The line that the place at the start of a message names: "a.c:7:2" or, from cl, "a.c(7)". */
static int line_in_place(const struct source *source, const char *place)
{
    const char *at = place;
    int line = next_mention(source, &at, ":");
    return line ? line : next_mention(source, &place, "(");
}

bool next_diagnostic(const struct source *source, const char **at, struct diagnostic *diagnostic)
{
    static const struct {
        const char *mark;
        enum severity severity;
    } MARKS[] = {{": error", SEVERITY_ERROR},
                 {": fatal error", SEVERITY_ERROR},
                 {": warning", SEVERITY_WARNING},
                 {": note", SEVERITY_NOTE},
                 {": undefined", SEVERITY_ERROR}};
    while (**at) {
        char line[LONGEST_DIAGNOSTIC];
        snprintf(line, sizeof line, "%s%.*s", starts_with(*at, "error") ? ": " : "",
                 (int)strcspn(*at, "\r\n"), *at);
        *at = next_line_start(*at);
        for (size_t index = 0; index < COUNT_OF(MARKS) && *line != ' '; index++) {
            char *mark = strstr(line, MARKS[index].mark);
            if (mark) {
                const char *colon = strchr(mark + 1, ':');
                snprintf(diagnostic->text, sizeof diagnostic->text, "%s",
                         skip_blanks(colon && mark[2] != 'u' ? colon + 1 : mark + 1));
                *mark = '\0';
                diagnostic->severity = MARKS[index].severity;
                diagnostic->line = line_in_place(source, line);
                return true;
            }
        }
    }
    return false;
}

bool mentions(const char *text, const char *phrases)
{
    while (*phrases) {
        char phrase[LONGEST_QUOTED_NAME];
        size_t length = strcspn(phrases, "|");
        snprintf(phrase, sizeof phrase, "%.*s", (int)length, phrases);
        if (strstr(text, phrase)) {
            return true;
        }
        phrases += length + (phrases[length] == '|');
    }
    return false;
}

bool errors_mention(const struct source *source, const char *messages, const char *phrases)
{
    struct diagnostic diagnostic;
    while (next_diagnostic(source, &messages, &diagnostic)) {
        if (diagnostic.severity == SEVERITY_ERROR && mentions(diagnostic.text, phrases)) {
            return true;
        }
    }
    return false;
}

void quoted_name(const char *text, char name[LONGEST_QUOTED_NAME])
{
    const char *quote = text + strcspn(text, "'`");
    *name = '\0';
    if (*quote) {
        const char *end = quote + 1 + strcspn(quote + 1, "'[(");
        end -= end[-1] == ' ';
        const char *start = end;
        while (is_word_letter(start[-1])) {
            start--;
        }
        snprintf(name, LONGEST_QUOTED_NAME, "%.*s", (int)(end - start), start);
    }
}
