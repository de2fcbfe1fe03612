#include "puzzles/export/formats/solution.h"

#include "curling/small/small.h"
#include "puzzles/export/files/sources.h"
#include "puzzles/export/formats/format.h"

bool solution_has_fast_source(const struct problem *problem)
{
    if (problem->puzzle == THINICE_BONE) {
        return problem->max_rows * (problem->max_columns + 1) <= 64;
    }
    return problem->max_rows <= BOARD_LANES && problem->max_columns <= BOARD_LANE_CELLS &&
           problem->max_throws <= SMALL_CURLING_MAX_THROWS;
}

static void write_solution(struct package *package, const struct export_content *content)
{
    const struct problem *problem = &content->request->problem;
    write_accepted_source(package_add(package, "short.c"), problem);
    if (solution_has_fast_source(problem)) {
        write_fast_source(package_add(package, "fast.c"), problem);
    }
}

const struct export_format solution_format = {.write = write_solution, .has_no_tests = true};
