/* The small changes that might mend a program. */
#ifndef THINICE_REPAIR_MUTATIONS_EDITS_H
#define THINICE_REPAIR_MUTATIONS_EDITS_H

#include "generate/cases/cases.h"
#include "source/syntax/roles.h"

enum patch_kind {
    PATCH_REPLACE, /* some tokens */
    PATCH_DELETE,  /* a statement */
    PATCH_BEFORE,  /* adds a statement next to one */
    PATCH_AFTER
};

struct patch {
    enum patch_kind kind;
    const struct node *node;
    struct phrase phrase;    /* within the node */
    size_t text;             /* where it begins in the list's `texts` */
    const struct node *site; /* whose switch makes it; NULL if none does */
};

/* How readily an edit is believed. Where several pass the test, the likeliest slip is most often
 * the real one, and the others merely make up for it or switch it off. */
enum edit_cost {
    COST_PLAIN = 6,   /* the text is suspect even without a failure */
    COST_LIKELY = 10, /* an off-by-one, a neighbouring name */
    COST_COMMON = 14, /* a forgotten statement */
    COST_UNUSUAL = 18,
    COST_RARE = 22,
    COST_MASKING = 26, /* it hides a fault more often than it mends one */
    COST_REMOVAL = 30
};

/* What a fix by this edit says of the mistake. */
enum edit_purpose {
    PURPOSE_OTHER,
    PURPOSE_GUARD,        /* tests the bounds before a cell is used */
    PURPOSE_MARK,         /* marks a cell in a search that marks none */
    PURPOSE_SKIP_NEWLINE, /* passes over line ends in the input */
    PURPOSE_REMOVE,       /* takes out a statement or a test */
    PURPOSE_ENLARGE       /* makes arrays larger */
};

enum { MOST_PATCHES = 8 };

struct edit {
    int cost;
    enum edit_purpose purpose;
    bool standalone; /* no switch can make it, so it takes a compilation of its own */
    int patch_count;
    struct patch patches[MOST_PATCHES]; /* the first is on the line to blame */
};

struct edit_list {
    const struct tree *tree;
    struct roles roles;
    thinice_puzzle puzzle;
    struct edit *items; /* the cheapest first */
    size_t count, capacity;
    struct buffer texts;
    bool failed; /* memory ran out */
};

/* Lists the edits of a program, each once. The tree must outlive the list. */
void edits_list(struct edit_list *list, const struct tree *tree, thinice_puzzle puzzle);
void edits_release(struct edit_list *list);

/* Adds, at the end, an edit that deletes these statements. False if there are too many. */
bool edits_add_removal(struct edit_list *list, const struct node *const *statements, int count);

const char *patch_text(const struct edit_list *list, const struct patch *patch);
int patch_line(const struct patch *patch);

/* Whether they touch the same text, or need the same switch. */
bool edits_clash(const struct edit_list *list, const struct edit *a, const struct edit *b);

#endif
