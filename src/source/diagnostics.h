/* Reads what gcc, clang, cl and javac say, a line at a time. */
#ifndef THINICE_SOURCE_DIAGNOSTICS_H
#define THINICE_SOURCE_DIAGNOSTICS_H

#include "source/source.h"

enum severity { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR };

enum { LONGEST_DIAGNOSTIC = 512, LONGEST_QUOTED_NAME = 64 };

struct diagnostic {
    enum severity severity;
    int line;                      /* in the copy; 0 if it is about another file, or none */
    char text[LONGEST_DIAGNOSTIC]; /* what follows the severity */
};

/* Reads the next one at or after `*at`, and moves past it. False at the end. */
bool next_diagnostic(const struct source *source, const char **at, struct diagnostic *diagnostic);

/* Whether the text holds one of the phrases, which have bars between them. */
bool mentions(const char *text, const char *phrases);

/* Whether any error in the messages does. */
bool errors_mention(const struct source *source, const char *messages, const char *phrases);

/* Stores the first name in quotes, or "". Of a declaration such as 'int y1 [10]', that is y1. */
void quoted_name(const char *text, char name[LONGEST_QUOTED_NAME]);

/* The line in the next mention of the copy that has `joint` between name and number, or 0. Moves
 * `*at` past the mention, or makes it NULL. */
int next_mention(const struct source *source, const char **at, const char *joint);

#endif
