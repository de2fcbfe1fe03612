/* A revision is the source after some changes. The search goes from one to the next, so each knows
 * where its lines and changes lie in the user's own file. */
#ifndef THINICE_REPAIR_SEARCH_REVISION_H
#define THINICE_REPAIR_SEARCH_REVISION_H

#include "repair/mutations/mutant.h"

/* What one mutation did. */
struct change {
    int line, last_line; /* of its first and last patches, in the user's file */
    enum patch_kind kind;
    enum mutation_purpose purpose;
    bool moves_statement;
    bool is_copy; /* it repeats an earlier change, in another copy of a pasted block */
};

enum { MOST_CHANGES = 12 };

/* All zeros is an empty one. */
struct revision {
    struct buffer text;    /* it has failed if memory ran out for any part */
    struct buffer origins; /* an int for each line: the user's line that it is, or stands before */
    struct change changes[MOST_CHANGES];
    int change_count;
    int changed_lines; /* more than MOST_CHANGED_LINES if it is too large to be a fix */
    int cost;
    int guesses; /* changes that are as apt to hide a fault, or to fit one input, as to mend */
};

void revision_release(struct revision *revision);

/* Fills an empty revision with the text as it is. */
void revision_begin(struct revision *revision, const struct buffer *text);

/* Replaces `out` by `from` with a mutant of its text. */
void revise(struct revision *out, const struct revision *from, const struct mutation_list *list,
            struct mutant mutant);

/* Fills an empty revision with `from`, less one change: its lines are as in `original` again. False
 * if another change touches those lines. */
bool revise_back(struct revision *out, const struct revision *from, const struct buffer *original,
                 int dropped);

/* The user's line for one of the revision's. */
int users_line(const struct revision *revision, int line);

int mutant_cost(const struct mutation_list *list, struct mutant mutant);

/* Stores the user's own text with the revision's changes, and none of our repairs. */
void revision_as_written(const struct revision *revision, const struct source *source,
                         struct buffer *out);

#endif
