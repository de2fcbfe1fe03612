#include "source/diagnostics.h"

#include <stdio.h>
#include <stdlib.h>

static int next_line_number(const char *file, size_t lines, const char **at, const char *joint)
{
    while (*file && (*at = strstr(*at, file))) {
        *at += strlen(file);
        long line = starts_with(*at, joint) ? strtol(*at + strlen(joint), NULL, 10) : 0;
        if (line > 0 && (size_t)line <= lines) {
            return (int)line;
        }
    }
    *at = NULL;
    return 0;
}

/* A text's size stands in for its number of lines, which is never greater. */
int next_mention(const struct source *source, const char **at, const char *joint)
{
    return next_line_number(buffer_text(&source->copy), source->text.size, at, joint);
}

/* The line in a place such as "a.c:7:2", cl's "a.c(7)" or Python's `File "a.py", line 7`. */
static int line_in_place(const char *file, size_t lines, const char *place)
{
    static const char *const JOINTS[] = {":", "(", PYTHON_JOINT};
    int line = 0;
    for (size_t index = 0; index < COUNT_OF(JOINTS) && !line; index++) {
        const char *at = place;
        line = next_line_number(file, lines, &at, JOINTS[index]);
    }
    return line;
}

/* Where a number of cl's, as in " C2065:" or " LNK2019:", begins in the line; or NULL. */
static char *find_number(char *line)
{
    for (char *at = line; (at = strchr(at, ' ')); at++) {
        size_t letters = starts_with(at, " LNK") ? strlen("LNK") : at[1] == 'C';
        const char *digits = at + 1 + letters;
        if (letters > 0 && strspn(digits, "0123456789") == 4 && digits[4] == ':') {
            return at + 1;
        }
    }
    return NULL;
}

/* cl quotes a name as its language does, with "x" or curly quotes. This stores them all as 'x'. */
static void store_with_plain_quotes(char text[LONGEST_DIAGNOSTIC], const char *at)
{
    while (*at) {
        bool curly = starts_with(at, "“") || starts_with(at, "”");
        *text++ = (char)(curly || *at == '"' ? '\'' : *at);
        at += curly ? strlen("“") : 1;
    }
    *text = '\0';
}

/* Stores the severity and the text, and cuts the line short so that only its place is left. */
static bool split_line(char *line, struct diagnostic *diagnostic)
{
    static const struct {
        const char *mark;
        enum severity severity;
    } MARKS[] = {{": error", SEVERITY_ERROR},
                 {": fatal error", SEVERITY_ERROR},
                 {": warning", SEVERITY_WARNING},
                 {": note", SEVERITY_NOTE},
                 {": undefined", SEVERITY_ERROR}}; /* the linker's, which has no severity */
    char *number = find_number(line);
    if (number) {
        store_with_plain_quotes(diagnostic->text, number);
        *number = '\0';
        /* Numbers from 4000 to 5999 are warnings, unless it calls them errors. */
        bool warns =
            strchr("45", *strpbrk(diagnostic->text, "0123456789")) && !strstr(line, " error ");
        diagnostic->severity = warns ? SEVERITY_WARNING : SEVERITY_ERROR;
        return true;
    }
    for (size_t index = 0; index < COUNT_OF(MARKS); index++) {
        char *mark = strstr(line, MARKS[index].mark);
        if (mark) {
            const char *colon = starts_with(mark, ": undefined") ? NULL : strchr(mark + 1, ':');
            snprintf(diagnostic->text, sizeof diagnostic->text, "%s",
                     skip_blanks((colon ? colon : mark) + 1));
            *mark = '\0';
            diagnostic->severity = MARKS[index].severity;
            return true;
        }
    }
    return false;
}

bool next_diagnostic_in(const char *file, size_t lines, const char **at,
                        struct diagnostic *diagnostic)
{
    while (**at) {
        char line[LONGEST_DIAGNOSTIC];
        snprintf(line, sizeof line, "%s%.*s", starts_with(*at, "error") ? ": " : "",
                 (int)strcspn(*at, "\r\n"), *at);
        *at = next_line_start(*at);
        if (starts_with(line, "  File \"")) { /* Python quotes the code, and then gives the error */
            while (**at == ' ') {
                *at = next_line_start(*at);
            }
            diagnostic->severity = SEVERITY_ERROR;
            snprintf(diagnostic->text, sizeof diagnostic->text, "%.*s", (int)strcspn(*at, "\r\n"),
                     *at);
        } else if (*line == ' ' || !split_line(line, diagnostic)) {
            continue;
        }
        diagnostic->line = line_in_place(file, lines, line);
        return true;
    }
    return false;
}

bool next_diagnostic(const struct source *source, const char **at, struct diagnostic *diagnostic)
{
    return next_diagnostic_in(buffer_text(&source->copy), source->text.size, at, diagnostic);
}

struct error_count count_errors(const struct source *source, const char *messages)
{
    struct error_count errors = {0};
    for (struct diagnostic said; next_diagnostic(source, &messages, &said);) {
        if (said.severity == SEVERITY_ERROR) {
            errors.count++;
            errors.first_line = errors.first_line ? errors.first_line : said.line;
        }
    }
    return errors;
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
