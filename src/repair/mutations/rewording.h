/* Mends the printed text. A probe, which is the program with a mark in place of each text, shows
 * which texts and values make up its output. The texts are then the unknowns of an equation whose
 * other side is the expected output, and solving that takes no further run. */
#ifndef THINICE_REPAIR_MUTATIONS_REWORDING_H
#define THINICE_REPAIR_MUTATIONS_REWORDING_H

#include "repair/mutations/mutations.h"
#include "repair/mutations/prints.h"

/* The probe prints TEXT_MARK, then '0' plus the index of the print, then '0' plus that of the text.
 * MORE_MARK follows a print's last text if its loop will go on. */
enum { TEXT_MARK = 1, MORE_MARK = 2, MOST_TRANSCRIPTS = 12 };

/* What the probe printed for some cases. No text has carriage returns. */
struct transcripts {
    struct transcript {
        struct buffer input, marked, expected;
    } items[MOST_TRANSCRIPTS];
    int count;
    bool ends_are_free; /* the judge passes over blanks and blank lines at the ends */
};

/* Stores the source of the probe. */
void write_text_probe(const struct tree *tree, const struct prints *prints, struct buffer *out);

/* Adds, at the end of the list, the standalone mutations that the transcripts call for. */
void mutations_add_rewordings(struct mutation_list *list, const struct prints *prints,
                              const struct transcripts *transcripts);

/* ---- Solving --------------------------------------------------------------------------------- */

enum fit {
    FIT_NONE,
    FIT_ROUGH, /* some numbers or cases stay wrong, so there is another fault */
    FIT_EXACT
};

struct rewording {
    struct wording wordings[MOST_PRINTS];
    bool ran[MOST_PRINTS];
    int changes[MOST_PRINTS]; /* how many of the print's texts and values differ */
};

/* Finds the least change that makes the prints give the expected outputs. A new word must be in
 * `known_words`, or in the expected output of two cases and not in their input. */
enum fit solve_wordings(const struct prints *prints, const struct transcripts *transcripts,
                        const char *known_words, struct rewording *best);

/* Where the text has this word as a whole one, or NULL. */
const char *find_word(const char *text, const char *word, size_t size, bool any_case);

#endif
