/* The languages that a source may be in, and how they differ. Other code asks for a trait and does
 * not name a language. How each is built and run is in run/languages/languages.c. */
#ifndef THINICE_SOURCE_LANGUAGE_H
#define THINICE_SOURCE_LANGUAGE_H

#include "core/buffer.h"

enum language {
    LANGUAGE_COMMAND, /* a program without a source; its traits are placeholders */
    LANGUAGE_C,
    LANGUAGE_CPP,
    LANGUAGE_PYTHON,
    LANGUAGE_JAVA,
    LANGUAGE_COUNT
};

/* The words for writing a small piece of code. */
struct language_spelling {
    const char *both, *either, *negation, *truth, *falsehood;
    const char *if_open, *if_close, *end; /* as in "if (", ") " and ";" */
};

/* Lists of words have single blanks between them. */
struct language_traits {
    const char *id;        /* such as "cpp" */
    const char *endings;   /* of its files' names, without the dot */
    const char *telltales; /* words that a text in it has, and others seldom do */

    const char *line_comment;
    const char *operators;       /* of two characters or more, besides those that all share */
    const char *scope_separator; /* as in std::vector or java.util.List */
    const char *lambda_arrow;    /* what comes before a lambda's braces, if anything must */
    struct language_spelling spelling;

    bool is_native;             /* it becomes machine code, which checks no index or unset value */
    bool is_interpreted;        /* it runs from its first line, with no `main` and no compiling */
    bool has_preprocessor;      /* #define and #if */
    bool indents_blocks;        /* lines and their indentation stand for semicolons and braces */
    bool declares_variables;    /* if not, assigning makes a variable for the whole function */
    bool lives_in_classes;      /* every function and every global is a member of a class */
    bool has_block_comments;    /* like this one */
    bool has_triple_quotes;     /* round a string of several lines */
    bool has_characters;        /* 'x' is a character, and not a string */
    bool labels_loops;          /* `break` may name a loop by its label */
    bool has_new;               /* `new` is a keyword */
    bool has_strict_booleans;   /* a number is no condition, and a condition is no number */
    bool arrays_are_references; /* the elements of a constant array can still be written */
};

const struct language_traits *traits_of(enum language language);

#endif
