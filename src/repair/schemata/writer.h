/* What the files that write the schemata share. */
#ifndef THINICE_REPAIR_SCHEMATA_WRITER_H
#define THINICE_REPAIR_SCHEMATA_WRITER_H

#include "repair/schemata/runtimes.h"

/* Begins the name of a macro's copy that has no switches. Mutations use that, as each would
 * otherwise hold all the mutations of the macro. */
#define PLAIN_MACRO "ti_plain_"

enum { DEEPEST_REWRITE = 32 };

/* A closing bracket, and what is written in its place. */
struct bracket_rewrite {
    const struct token *close;
    const char *text;
    bool takes_next; /* the opening bracket after it goes too */
};

struct code_writer {
    struct schemata *schemata;
    const struct tree *tree;
    const struct schemata_runtime *runtime;

    struct line_origin origin; /* of the line that is being written */
    bool in_macro; /* a #define is being written, so each line must end in a backslash */
    bool checks_indices;
    const char *dropped_words; /* are left out of what is copied, such as "const" */

    int last_setter; /* the number of the latest function that sets a global of C, or 0 */

    struct bracket_rewrite rewrites[DEEPEST_REWRITE];
    int rewrite_count;
    const struct token *written; /* a rewrite has taken in the tokens up to this one; or NULL */
};

void write_code(struct code_writer *writer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Ends the line, and says which mutation the next belongs to. */
void write_break(struct code_writer *writer, int mutation);

/* Copies tokens of the program, with its indices checked and its loops counted. */
void write_tokens(struct code_writer *writer, const struct token *first, const struct token *end);

/* The same for text that is to stand at `place`. */
void write_text(struct code_writer *writer, const struct buffer *text, const struct token *place);

/* Writes the whole program with its switches, but without its runtime. */
void write_switches(struct code_writer *code);

#endif
