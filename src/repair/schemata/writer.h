/* What the files that write a switched C, C++ or Java program share. */
#ifndef THINICE_REPAIR_SCHEMATA_WRITER_H
#define THINICE_REPAIR_SCHEMATA_WRITER_H

#include "repair/schemata/schemata.h"

/* The files of ../programs/, which the build compiles in. */
extern const char embedded_programs_runtime_h[], embedded_programs_runtime_java[],
    embedded_programs_runtime_py[];

/* The file name that the compiler gives in its messages. */
#define SWITCHED_NAME "switched"

/* Begins the name of a macro's copy that has no switches. Edits use that, as each would otherwise
 * hold all the edits of the macro. */
#define PLAIN_MACRO "ti_plain_"

enum { DEEPEST_REWRITE = 32 };

/* A closing bracket, and what is written in its place. */
struct bracket_rewrite {
    const struct token *close;
    const char *text;
    bool takes_next; /* the opening bracket after it goes too */
};

struct code_writer {
    struct switched *program;
    const struct tree *tree;
    const char *runtime; /* what the runtime's names begin with */

    struct line_origin origin; /* of the line that is being written */
    bool in_macro;             /* so lines must be joined */
    bool checks_indices;
    const char *dropped_words; /* such as "const" */

    struct bracket_rewrite rewrites[DEEPEST_REWRITE];
    int rewrite_count;
    const struct token *written; /* a rewrite has taken in the tokens up to this one; or NULL */
};

void write_code(struct code_writer *writer, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds text that has line ends in it. */
void write_lines(struct code_writer *writer, const char *text, size_t size);

/* Ends the line, and says which edit the next belongs to. */
void write_break(struct code_writer *writer, int edit);

/* Copies tokens of the program, with its indices checked and its loops counted. */
void write_tokens(struct code_writer *writer, const struct token *first, const struct token *end);

/* The same for text that is to stand at `place`. */
void write_text(struct code_writer *writer, const struct buffer *text, const struct token *place);

/* The whole program, without its runtime. False if memory ran out. */
bool write_switched_tree(struct code_writer *writer);

#endif
