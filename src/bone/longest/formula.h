/* Hard clauses, and soft ones that each forbid a literal at a weight. A model pays the weights of
 * the soft clauses that it breaks, and may pay at most `allowed`.
 *
 * The search is guided by cores. It assumes that every soft clause holds; a refutation names a set
 * of which one must break. The least of their weights is then charged at once, and taken off each,
 * while new soft clauses weigh every further member that breaks. No model's total changes, and the
 * formula is refuted once the charges pass what is allowed. */
#ifndef THINICE_BONE_LONGEST_FORMULA_H
#define THINICE_BONE_LONGEST_FORMULA_H

#include "bone/longest/cadical.h"
#include "bone/maze/engines.h"

struct soft_clause {
    int literal, weight;
};

struct formula {
    struct budget *budget;
    struct cadical *solver;
    int variables;
    int allowed; /* less the charges so far */
    struct soft_clause *soft_clauses;
    int soft_count, soft_capacity;
    int assumed; /* soft clauses; the newer ones wait until these have a model */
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

/* A literal may be in only one soft clause. */
void formula_add_soft(struct formula *formula, int literal, int weight);

/* Demands one of the literals, and weighs each further `step` of them that are true. The list is
 * overwritten. */
void formula_weigh_surplus(struct formula *formula, int *literals, int count, int step, int weight);

/* Finds a model that breaks none of the assumed soft clauses. Once there is none within what is
 * allowed, it returns THINICE_IMPOSSIBLE. */
thinice_status formula_solve(struct formula *formula, uint64_t until);

#endif
