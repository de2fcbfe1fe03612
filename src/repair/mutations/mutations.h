/* Mutations: the small changes that might mend a program. Each is made of a few patches. */
#ifndef THINICE_REPAIR_MUTATIONS_MUTATIONS_H
#define THINICE_REPAIR_MUTATIONS_MUTATIONS_H

#include "problem/task.h"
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
    const struct node *site; /* the node whose switch applies the patch, or NULL */
};

enum mutation_operator {
#define OPERATOR(name, cost, purpose, reason) OP_##name,
#include "repair/mutations/operators.def"
#undef OPERATOR
};

/* The schedule tries mutations in bands. Each of these is the highest cost in its band. */
enum cost_band {
    COST_SUSPECT = 6, /* the text looks wrong even without a failure */
    COST_LIKELY = 10, /* the commonest slips */
    COST_USUAL = 18,  /* other slips, and forgotten statements */
    COST_RARE = 23,
    COST_MASKING = 26, /* these hide a fault more often than they mend one */
    COST_ANY = 99,     /* of those that stand for a slip */
    COST_BLIND = 110   /* see blind.c */
};

/* What a fix by a mutation says about the fault. */
enum mutation_purpose {
    PURPOSE_OTHER,
    PURPOSE_GUARD,   /* it tests the bounds before a cell is used */
    PURPOSE_MARK,    /* it marks a cell in a search that marks none */
    PURPOSE_NEWLINE, /* it passes over line ends in the input */
    PURPOSE_REMOVE,  /* it takes out a statement or a test */
    PURPOSE_ENLARGE  /* it makes arrays larger */
};

enum { MOST_PATCHES = 8 };

struct mutation {
    enum mutation_operator op;
    int cost; /* a mutation is offered with any surcharge here, and its operator's cost is added */
    enum mutation_purpose purpose; /* its operator's, unless it is offered with one */
    bool standalone;               /* no switch can make it, so it takes a compilation of its own */
    int patch_count;
    struct patch patches[MOST_PATCHES]; /* the first is on the line to blame */
};

struct mutation_list {
    const struct tree *tree;
    struct roles roles;
    const struct task_constants *constants;
    struct tree *reference; /* its own; NULL if the task has none that can be parsed */
    struct mutation *items; /* the cheapest first */
    size_t count, capacity;
    struct buffer texts;
    bool failed; /* memory ran out */
};

/* Lists the mutations of a program, each once. The tree and the constants must outlive the list. */
void mutations_list(struct mutation_list *list, const struct tree *tree,
                    const struct task_constants *constants);
void mutations_release(struct mutation_list *list);

/* Adds, at the end, a mutation that deletes these statements. False if there are too many. */
bool mutations_add_removal(struct mutation_list *list, const struct node *const *statements,
                           int count);

const char *patch_text(const struct mutation_list *list, const struct patch *patch);
int patch_line(const struct patch *patch);

/* Whether two mutations touch the same text or need the same switch, and so cannot be combined. */
bool mutations_clash(const struct mutation_list *list, const struct mutation *a,
                     const struct mutation *b);

#endif
