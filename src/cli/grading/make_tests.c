#include "cli/grading/make_tests.h"

#include "cli/report.h"
#include "messages/messages.h"
#include "os/entropy.h"
#include "os/error.h"
#include "puzzles/export/suite/stale_door.h"

/* A rare seed gives tests that fail their audit, and many give tests that miss a stale door. A
 * seed's tests may never change, so a seed that we picked is picked again instead. */
enum { MOST_PICKS = 12 };

/* Whether some case has another answer under the judge's limit on throws. */
static bool tells_limits_apart(const struct suite *suite)
{
    thinice_solver *solver = thinice_solver_new();
    bool differs = !solver;
    for (const struct suite_test *test = suite->tests; test < suite->tests + suite->count; test++) {
        for (size_t i = 0; i < test->case_count && !differs; i++) {
            bool solved = thinice_solve(solver, &test->boards[i]) == THINICE_SOLVED;
            differs = solved != (test->answers[i] > 0);
        }
    }
    thinice_solver_free(solver);
    return differs;
}

/* A teacher sets a variant so that a published solution fails, and must hear if it would not. */
static int check_variant(const struct problem *problem, const struct suite *suite)
{
    const struct problem judges = judge_problem(problem->puzzle);
    bool is_larger =
        problem->max_rows > judges.max_rows || problem->max_columns > judges.max_columns;
    if (problem->max_throws != judges.max_throws && !tells_limits_apart(suite)) {
        return report(EXIT_BAD_INPUT,
                      tr("on boards of up to %dx%d, --max-throws %d changes no answer, so a "
                         "solution to the original problem would pass; allow larger boards with "
                         "--max-size"),
                      problem->max_rows, problem->max_columns, problem->max_throws);
    }
    if (problem->max_throws == judges.max_throws && problem_is_resized(problem) && !is_larger) {
        report(EXIT_DONE, "%s",
               tr("note: this --max-size only makes the problem easier, so a solution to the "
                  "original problem passes"));
    }
    return EXIT_DONE;
}

int check_variant_alone(const struct problem *problem)
{
    /* A row of blocks takes a throw for each cell but two, so a long enough board settles it. */
    int judges = judge_problem(problem->puzzle).max_throws;
    int deciding = (problem->max_throws < judges ? problem->max_throws : judges) + 1;
    if (problem->max_throws == judges || problem->max_rows >= deciding + 2 ||
        problem->max_columns >= deciding + 2) {
        return EXIT_DONE;
    }
    struct suite suite = {0};
    thinice_status status =
        suite_make(&(struct suite_request){.problem = *problem, .seed = 1}, &suite);
    /* Tests that failed their audit still show what the limit changes. */
    int code = status == THINICE_OK || status == THINICE_ERROR_INTERNAL
                   ? check_variant(problem, &suite)
                   : report_status(status);
    suite_release(&suite);
    return code;
}

int pick_secret_seed(uint64_t *seed)
{
    int error = entropy_read(seed);
    return error ? report(EXIT_SYSTEM, tr("cannot pick a seed: %s; give one with --seed"),
                          error_text(error))
                 : EXIT_DONE;
}

void tell_secret_seed(uint64_t seed)
{
    report(EXIT_DONE, tr("these tests come from --seed %llu (keep it secret; it makes them again)"),
           (unsigned long long)seed);
}

int make_tests(struct suite_request *request, struct suite *suite)
{
    thinice_status status = THINICE_ERROR_INTERNAL;
    bool is_weak = true;
    for (int picks = request->has_seed ? 1 : MOST_PICKS; picks > 0 && is_weak; picks--) {
        if (!request->has_seed && pick_secret_seed(&request->seed) != EXIT_DONE) {
            return EXIT_SYSTEM;
        }
        suite_release(suite);
        progress_show("%s", tr("making and auditing the tests"));
        status = suite_make(request, suite);
        is_weak = status == THINICE_ERROR_INTERNAL ||
                  (status == THINICE_OK && picks > 1 && request->problem.puzzle == THINICE_BONE &&
                   !catches_stale_door(suite, &request->problem));
        progress_clear();
    }
    if (status == THINICE_ERROR_INTERNAL) {
        return report(EXIT_SYSTEM, "%s",
                      tr("the tests failed their own audit, so none were written; try another "
                         "--seed, and please report this one"));
    }
    int code =
        status == THINICE_OK ? check_variant(&request->problem, suite) : report_status(status);
    if (code == EXIT_DONE && !request->has_seed) {
        tell_secret_seed(request->seed);
    }
    return code;
}
