/* The statements that print, in one form for every language: texts with a value between each two.
 * printf("%d:%02d\n", h, m) has the texts "", ":" and "\n". */
#ifndef THINICE_REPAIR_MUTATIONS_PRINTS_H
#define THINICE_REPAIR_MUTATIONS_PRINTS_H

#include "source/syntax/roles.h"

enum { MOST_PRINTS = 64, MOST_VALUES = 8, LONGEST_TEXT = 120, LONGEST_FORMAT = 12 };

/* The letters that follow a backslash in a string, and what each stands for. */
#define ESCAPE_NAMES "ntbr\\\"'"
#define ESCAPED_LETTERS "\n\t\b\r\\\"'"

struct printed_value {
    const char *code; /* in the source; NULL once the value is dropped */
    int size;
    char format[LONGEST_FORMAT]; /* as printf takes it, without the %; or empty */
    bool is_real;
};

/* What a print says. This is the part that a mutation changes. */
struct wording {
    char texts[MOST_VALUES + 1][LONGEST_TEXT];
    struct printed_value values[MOST_VALUES];
    int value_count;
    char separator[LONGEST_TEXT]; /* follows the last text, except in the loop's last round */
};

enum print_style { STYLE_PRINTF, STYLE_STREAM, STYLE_JAVA, STYLE_PYTHON };

struct print {
    const struct node *statement;
    bool is_added; /* it says nothing yet, and would go after the statement */
    enum print_style style;
    struct phrase stream; /* such as `cout` or `System.out`; empty for C's and Python's own */
    struct wording wording;
    char more_rounds[LONGEST_TEXT]; /* code that tests whether its loop will go on; or empty */
};

struct prints {
    struct print items[MOST_PRINTS]; /* in the order in which they end in the source */
    int count;
};

/* Lists the prints that it can follow, and an added one after each loop or `if` that prints. */
void find_prints(const struct tree *tree, struct prints *prints);

/* Adds the expression that prints this wording in the print's own style. */
void write_wording(struct buffer *out, const struct tree *tree, const struct print *print,
                   const struct wording *wording);

/* The prompt in Python's input("..."), if the node is such a call; else NULL. */
const struct node *prompt_of(const struct node *node);

/* The length of the conversion, such as "5.2lf", that follows a %. It is 0 if there is none. */
size_t conversion_size(const char *text);

#endif
