/* The CaDiCaL SAT solver, held to a budget. Only builds with THINICE_HAVE_CADICAL define these.
 *
 * A literal is a variable from 1 up, or its negative. Once memory has been refused the solver is
 * broken: every call does nothing, and cadical_solve returns CADICAL_UNDECIDED. */
#ifndef THINICE_BONE_LONGEST_CADICAL_H
#define THINICE_BONE_LONGEST_CADICAL_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

struct cadical;

enum cadical_answer { CADICAL_UNDECIDED, CADICAL_SATISFIED, CADICAL_REFUTED };

/* Hears of the conflicts since its last call, which may be none. False stops the solving. */
typedef bool cadical_pulse(void *context, int conflicts);

/* NULL if out of memory. */
struct cadical *cadical_new(cadical_pulse *pulse, void *context);

/* Accepts NULL. */
void cadical_free(struct cadical *solver);

bool cadical_is_broken(const struct cadical *solver);

/* Adds a literal to the clause in the making; 0 ends the clause. */
void cadical_add(struct cadical *solver, int literal);

/* For the next cadical_solve only. */
void cadical_assume(struct cadical *solver, int literal);

/* From now on the solver tries the literal before its negative. */
void cadical_prefer(struct cadical *solver, int literal);

enum cadical_answer cadical_solve(struct cadical *solver, int most_conflicts);

/* After CADICAL_SATISFIED, and before any change. */
bool cadical_is_true(struct cadical *solver, int literal);

/* After CADICAL_REFUTED, and before any change: whether the proof needed that assumption. */
bool cadical_blames(struct cadical *solver, int literal);

/* An estimate of the bytes that it holds. */
size_t cadical_memory(const struct cadical *solver);

#ifdef __cplusplus
}
#endif

#endif
