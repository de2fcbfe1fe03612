/* Clauses with fines: each model pays for its fined literals, and may pay at most `allowed`.
 *
 * The search is guided by cores. It assumes that no fine is paid; a refutation names a set of fines
 * of which one must be paid. The least of them is then charged at once, and taken off each, while
 * new literals fine every further member that is true. No model's total changes, and the formula
 * is refuted once the charges pass what is allowed. */
#ifndef THINICE_BONE_LONGEST_FORMULA_H
#define THINICE_BONE_LONGEST_FORMULA_H

#include "bone/engines.h"
#include "bone/longest/cadical.h"

struct soft_clause {
    int literal, amount;
};

struct formula {
    struct budget *budget;
    struct cadical *solver;
    int variables;
    int allowed; /* less the charges so far */
    struct soft_clause *soft_clauses;
    int soft_count, soft_capacity;
    int assumed; /* fines; the newer ones wait until these have a model */
    size_t claimed;
    bool failed; /* memory was refused */
};

bool formula_open(struct formula *formula, struct budget *budget, int variables, int allowed);
void formula_close(struct formula *formula);

static inline int formula_new_variable(struct formula *formula)
{
    return ++formula->variables;
}

/* Adds a literal to the clause in the making; 0 ends the clause. */
void formula_add(struct formula *formula, int literal);

/* A clause of up to three literals; a 0 is left out. */
void formula_add_clause(struct formula *formula, int first, int second, int third);

/* A literal may be fined only once. */
void formula_add_soft(struct formula *formula, int literal, int amount);

/* Demands one of the literals, and fines each further `step` of them that are true. The list is
 * overwritten. */
void formula_weigh_surplus(struct formula *formula, int *literals, int count, int step, int amount);

/* Finds a model that pays none of the assumed fines. Once there is none within what is allowed,
 * it returns THINICE_IMPOSSIBLE. */
thinice_status formula_solve(struct formula *formula, uint64_t until);

#endif
