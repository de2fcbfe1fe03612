#include "bone/longest/formula.h"

#ifdef THINICE_HAVE_CADICAL

#include "core/bits.h"

enum {
    CONFLICT_WORK = 1500,
    PULSE_WORK = 50,
    LITERAL_WORK = 4,
    CONFLICTS_PER_CALL = 2000, /* between estimates of memory */
    CONFLICTS_PER_TRIAL = 30   /* to show that a core needs a literal */
};

static bool on_pulse(void *context, int conflicts)
{
    struct formula *formula = context;
    return budget_spend(formula->budget, PULSE_WORK + (uint64_t)conflicts * CONFLICT_WORK);
}

/* Brings the claim on the budget up to date. False if the solver cannot go on. */
static bool check_health(struct formula *formula)
{
    if (cadical_is_broken(formula->solver)) {
        budget_halt(formula->budget, BUDGET_SYSTEM_FAILED);
    }
    size_t held = cadical_memory(formula->solver);
    if (held > formula->claimed && !formula->failed) {
        formula->failed = !budget_try_claim(formula->budget, held - formula->claimed);
        formula->claimed = formula->failed ? formula->claimed : held;
    }
    return !formula->failed && !budget_stopped(formula->budget);
}

bool formula_open(struct formula *formula, struct budget *budget, int variables, int allowed)
{
    *formula = (struct formula){.budget = budget, .variables = variables, .allowed = allowed};
    formula->solver = cadical_new(on_pulse, formula);
    if (!formula->solver) {
        budget_halt(budget, BUDGET_SYSTEM_FAILED);
        return false;
    }
    return check_health(formula);
}

void formula_close(struct formula *formula)
{
    if (formula->solver) {
        cadical_free(formula->solver);
        budget_free(formula->budget, formula->soft_clauses);
        budget_unclaim(formula->budget, formula->claimed);
        formula->solver = NULL;
    }
}

/* After a failure nothing more is added, and formula_solve will not use what there is. */
void formula_add(struct formula *formula, int literal)
{
    if (!formula->failed && !budget_stopped(formula->budget)) {
        budget_spend(formula->budget, LITERAL_WORK);
        cadical_add(formula->solver, literal);
        if (literal == 0) {
            check_health(formula);
        }
    }
}

void formula_add_clause(struct formula *formula, int first, int second, int third)
{
    const int literals[] = {first, second, third};
    for (size_t i = 0; i < COUNT_OF(literals); i++) {
        if (literals[i] != 0) {
            formula_add(formula, literals[i]);
        }
    }
    formula_add(formula, 0);
}

void formula_add_soft(struct formula *formula, int literal, int weight)
{
    if (formula->soft_count == formula->soft_capacity) {
        int capacity = 2 * formula->soft_capacity + 64;
        struct soft_clause *soft_clauses = budget_try_resize(
            formula->budget, formula->soft_clauses, (size_t)capacity, sizeof *soft_clauses);
        if (!soft_clauses) {
            formula->failed = true;
            return;
        }
        formula->soft_clauses = soft_clauses;
        formula->soft_capacity = capacity;
    }
    formula->soft_clauses[formula->soft_count++] = (struct soft_clause){literal, weight};
}

/* A totalizer. Afterwards literals[i], for i below `most`, is true if more than i of the original
 * ones are. Runs that are already in that form are merged in pairs. */
static void count_in_unary(struct formula *formula, int *literals, int count, int most)
{
    for (int run = 1; run < count; run *= 2) {
        for (int first = 0; first + run < count; first += 2 * run) {
            int *left = literals + first;
            int *right = left + run;
            int left_size = min_int(run, most);
            int right_size = min_int(min_int(run, count - first - run), most);
            int size = min_int(left_size + right_size, most);
            int before_sums = formula->variables;
            formula->variables += size;
            for (int i = 0; i <= left_size; i++) {
                for (int j = i == 0; j <= right_size && i + j <= size; j++) {
                    formula_add_clause(formula, i ? -left[i - 1] : 0, j ? -right[j - 1] : 0,
                                       before_sums + i + j);
                }
            }
            for (int i = 0; i < size; i++) {
                left[i] = before_sums + i + 1;
            }
        }
    }
}

void formula_weigh_surplus(struct formula *formula, int *literals, int count, int step, int weight)
{
    for (int i = 0; i < count; i++) {
        formula_add(formula, literals[i]);
    }
    formula_add(formula, 0);
    int affordable = formula->allowed / weight;
    int most = min_int(count, 2 + affordable * step);
    count_in_unary(formula, literals, count, most);
    for (int surplus = 1, weighed = 0; surplus < most; surplus += step, weighed++) {
        if (weighed < affordable) {
            formula_add_soft(formula, literals[surplus], weight);
        } else {
            formula_add_clause(formula, -literals[surplus], 0, 0);
        }
    }
}

/* Forgets the soft clauses that have no weight left, and forbids the literals that cost too much.
 */
static void review_soft_clauses(struct formula *formula)
{
    int kept = 0;
    int assumed = 0;
    for (int i = 0; i < formula->soft_count; i++) {
        struct soft_clause soft = formula->soft_clauses[i];
        if (soft.weight > formula->allowed) {
            formula_add_clause(formula, -soft.literal, 0, 0);
        } else if (soft.weight > 0) {
            formula->soft_clauses[kept++] = soft;
            assumed += i < formula->assumed;
        }
    }
    formula->soft_count = kept;
    formula->assumed = assumed;
}

/* Solves with the first `count` soft clauses held. */
static enum cadical_answer solve_assuming(struct formula *formula, int count, int most_conflicts)
{
    if (!budget_spend(formula->budget, (uint64_t)formula->variables / 2) ||
        !check_health(formula)) {
        return CADICAL_UNDECIDED;
    }
    for (int i = 0; i < count; i++) {
        cadical_assume(formula->solver, -formula->soft_clauses[i].literal);
    }
    return cadical_solve(formula->solver, most_conflicts);
}

static void swap_soft_clauses(struct formula *formula, int i, int j)
{
    struct soft_clause soft = formula->soft_clauses[i];
    formula->soft_clauses[i] = formula->soft_clauses[j];
    formula->soft_clauses[j] = soft;
}

/* Moves to the front, in order, those of the first `count` soft clauses that the refutation needed,
 * and returns their number. */
static int gather_core(struct formula *formula, int count)
{
    int size = 0;
    for (int i = 0; i < count; i++) {
        if (cadical_blames(formula->solver, -formula->soft_clauses[i].literal)) {
            swap_soft_clauses(formula, size++, i);
        }
    }
    return size;
}

/* Leaves out each soft clause in turn, for good if the rest are still quickly refuted. */
static int shrink_core(struct formula *formula, int size)
{
    for (int i = size - 1; i >= 0 && size > 1 && check_health(formula); i = min_int(i, size) - 1) {
        swap_soft_clauses(formula, i, size - 1);
        if (solve_assuming(formula, size - 1, CONFLICTS_PER_TRIAL) == CADICAL_REFUTED) {
            size = gather_core(formula, size - 1);
        }
    }
    return size;
}

static void charge_core(struct formula *formula, int size)
{
    int *literals = budget_try_alloc(formula->budget, (size_t)size, sizeof *literals);
    if (!literals) {
        formula->failed = true;
        return;
    }
    int charge = INT_MAX;
    for (int i = 0; i < size; i++) {
        charge = min_int(charge, formula->soft_clauses[i].weight);
    }
    for (int i = 0; i < size; i++) {
        formula->soft_clauses[i].weight -= charge;
        literals[i] = formula->soft_clauses[i].literal;
    }
    formula->allowed -= charge;
    formula_weigh_surplus(formula, literals, size, 1, charge);
    budget_free(formula->budget, literals);
}

/* No weight left after the review is more than allowed, so the charges never pass that: the formula
 * is refuted outright first. */
thinice_status formula_solve(struct formula *formula, uint64_t until)
{
    formula->assumed = formula->soft_count;
    while (formula->budget->work < until && check_health(formula)) {
        review_soft_clauses(formula);
        enum cadical_answer answer = solve_assuming(formula, formula->assumed, CONFLICTS_PER_CALL);
        if (answer == CADICAL_SATISFIED) {
            return THINICE_SOLVED;
        }
        if (answer == CADICAL_REFUTED) {
            int size = shrink_core(formula, gather_core(formula, formula->assumed));
            if (!check_health(formula)) {
                break;
            }
            if (size == 0) {
                return THINICE_IMPOSSIBLE;
            }
            charge_core(formula, size);
        }
    }
    return THINICE_UNKNOWN;
}

#endif
