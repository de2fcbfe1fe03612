// CaDiCaL throws when memory runs out, and no exception may cross into C.
#include "bone/longest/cadical.h"

#include <cadical.hpp>

struct cadical final : CaDiCaL::Terminator, CaDiCaL::Learner {
    CaDiCaL::Solver *inner = nullptr;
    cadical_pulse *pulse = nullptr;
    void *context = nullptr;
    int conflicts = 0;

    bool terminate() override
    {
        int heard = conflicts;
        conflicts = 0;
        return !pulse(context, heard);
    }

    bool learning(int) override
    {
        conflicts++;
        return false;
    }

    void learn(int) override
    {
    }
};

// A solver that has thrown may be half way through moving its clauses, so it is not safe even to
// destroy. It is abandoned.
template <typename Call> static int guarded(cadical *solver, Call call)
{
    try {
        return solver->inner ? call(*solver->inner) : 0;
    } catch (...) {
        solver->inner = nullptr;
        return 0;
    }
}

cadical *cadical_new(cadical_pulse *pulse, void *context)
{
    cadical *solver = nullptr;
    try {
        solver = new cadical;
        solver->pulse = pulse;
        solver->context = context;
        solver->inner = new CaDiCaL::Solver;
        solver->inner->set("quiet", 1);
        // These are meant for one long call, and we make thousands of short ones.
        solver->inner->set("inprocessing", 0);
        solver->inner->set("lucky", 0);
        solver->inner->set("walk", 0);
        // Factoring adds variables of the solver's own. While it is on, as it is by default in
        // 3.0.0, a variable that we have not declared aborts the process. Versions before 2.2.0
        // ignore the name.
        solver->inner->set("factor", 0);
        solver->inner->connect_terminator(solver);
        solver->inner->connect_learner(solver);
        return solver;
    } catch (...) {
        delete solver;
        return nullptr;
    }
}

void cadical_free(cadical *solver)
{
    if (solver) {
        delete solver->inner;
        delete solver;
    }
}

bool cadical_is_broken(const cadical *solver)
{
    return !solver->inner;
}

void cadical_add(cadical *solver, int literal)
{
    guarded(solver, [=](CaDiCaL::Solver &inner) {
        inner.add(literal);
        return 0;
    });
}

void cadical_assume(cadical *solver, int literal)
{
    guarded(solver, [=](CaDiCaL::Solver &inner) {
        inner.assume(literal);
        return 0;
    });
}

void cadical_prefer(cadical *solver, int literal)
{
    guarded(solver, [=](CaDiCaL::Solver &inner) {
        inner.phase(literal);
        return 0;
    });
}

cadical_answer cadical_solve(cadical *solver, int most_conflicts)
{
    enum { SATISFIABLE = 10, UNSATISFIABLE = 20 };
    int answer = guarded(solver, [=](CaDiCaL::Solver &inner) {
        inner.limit("conflicts", most_conflicts);
        return inner.solve();
    });
    if (answer == SATISFIABLE) {
        return CADICAL_SATISFIED;
    }
    return answer == UNSATISFIABLE ? CADICAL_REFUTED : CADICAL_UNDECIDED;
}

bool cadical_is_true(cadical *solver, int literal)
{
    return guarded(solver, [=](CaDiCaL::Solver &inner) { return inner.val(literal) > 0; });
}

bool cadical_blames(cadical *solver, int literal)
{
    return guarded(solver, [=](CaDiCaL::Solver &inner) { return inner.failed(literal); });
}

size_t cadical_memory(const cadical *solver)
{
    enum { FIXED = 200000, PER_VARIABLE = 400, PER_CLAUSE = 150, PER_LEARNT_CLAUSE = 500 };
    CaDiCaL::Solver *inner = solver->inner;
    return !inner ? 0
                  : static_cast<size_t>(FIXED + int64_t{PER_VARIABLE} * inner->vars() +
                                        PER_CLAUSE * inner->irredundant() +
                                        PER_LEARNT_CLAUSE * inner->redundant());
}
