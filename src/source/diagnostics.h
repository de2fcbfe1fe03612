/* The one reader of what gcc, clang, cl, javac and Python say of a source that they compile. */
#ifndef THINICE_SOURCE_DIAGNOSTICS_H
#define THINICE_SOURCE_DIAGNOSTICS_H

#include "source/source.h"

enum severity { SEVERITY_NOTE, SEVERITY_WARNING, SEVERITY_ERROR };

enum { LONGEST_DIAGNOSTIC = 512, LONGEST_QUOTED_NAME = 64 };

struct diagnostic {
    enum severity severity;
    int line;                      /* in the copy; 0 if it is about another file, or none */
    char text[LONGEST_DIAGNOSTIC]; /* what follows the severity; cl's begins with its number */
};

/* Kinds of complaint, as phrases for `mentions`. gcc and clang are made to speak English. cl speaks
 * the language that it was installed in, so it is known by its numbers alone. */
#define SAYS_MAIN_TYPE "main' must return|type specifier|with no type|C4430:"
#define SAYS_NO_HEADER                                                                             \
    "No such file|file not found|#include expects|#include' expects|expected \"FILENAME\"|"        \
    "empty filename|C1083:|C2006:|C2012:"
#define SAYS_AMBIGUOUS "' is ambiguous|C2872:"
#define SAYS_NAME_TAKEN                                                                            \
    "different kind of|reference to '|conflicting types|conflicting declaration|redefinition of|"  \
    "ambiguating|conflicts with|exception specifi|follows non-static|only in their return type|"   \
    "C2040:|C2084:|C2365:|C2371:|C2373:|C2375:|C2382:|C2556:|C2872:"
#define SAYS_UNDECLARED "not declared|undeclared|name lookup of|C2065:"
#define SAYS_NO_TEMPLATE "not name a t|no template named|C7568:"
#define SAYS_UNKNOWN_NAME                                                                          \
    SAYS_UNDECLARED                                                                                \
    "|" SAYS_NO_TEMPLATE "|not been declared|not a member of|unknown type|"                        \
    "undefined reference|undefined symbol|no member named|no type named|no matching function|"     \
    "signature mismatch|incomplete type|undefined "                                                \
    "template|C2039:|C2061:|C2079:|C2653:|C3861:|LNK2001:|LNK2019:"
#define SAYS_NO_RETURN                                                                             \
    "reaches end of non-void|no return statement|does not return a value|C4715:|C4716:"

/* Reads the next one at or after `*at`, and moves past it. False at the end. */
bool next_diagnostic(const struct source *source, const char **at, struct diagnostic *diagnostic);

/* The same, for a file of this name or ending that has at most `lines` lines. */
bool next_diagnostic_in(const char *file, size_t lines, const char **at,
                        struct diagnostic *diagnostic);

/* Whether the text holds one of the phrases, which have bars between them. */
bool mentions(const char *text, const char *phrases);

/* Whether any error in the messages does. */
bool errors_mention(const struct source *source, const char *messages, const char *phrases);

struct error_count {
    int count;
    int first_line; /* of the first error that lies in the copy, or 0 */
};

struct error_count count_errors(const struct source *source, const char *messages);

/* Stores the first name in quotes, or "". Of a declaration such as 'int y1 [10]', that is y1. */
void quoted_name(const char *text, char name[LONGEST_QUOTED_NAME]);

#define PYTHON_JOINT "\", line "

/* The line in the next mention of the copy that has `joint` between name and number, or 0. Moves
 * `*at` past the mention, or makes it NULL. */
int next_mention(const struct source *source, const char **at, const char *joint);

#endif
