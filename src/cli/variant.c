#include "cli/variant.h"

#include "cli/report.h"
#include "messages/messages.h"

#include <stdlib.h>

const struct flag variant_flags[] = {
    {"max-throws", "N", TR_LATER("set curling with this limit on throws, up to 15 (default: 10)"),
     0},
    {"max-size", "ROWSxCOLS",
     TR_LATER("set the problem on boards of up to this size: at most 10x10 for bone, where T then "
              "runs up to the number of cells, and 50x50 for curling (default: 6x6 and 20x20)"),
     0},
    {0}};

static bool parse_size(const struct arguments *arguments, struct problem *problem)
{
    enum { LEAST_SIDE = 4 }; /* smaller boards cannot tell the known mistakes apart */
    const char *text = flag_text(arguments, "max-size");
    if (!text) {
        return true;
    }
    bool bone = problem->puzzle == THINICE_BONE;
    int most = bone ? VARIANT_BONE_MAX_SIDE : VARIANT_CURLING_MAX_SIDE;
    char *end = NULL;
    long rows = strtol(text, &end, 10);
    long columns = *end == 'x' || *end == 'X' ? strtol(end + 1, &end, 10) : 0;
    if (*end != '\0' || rows < LEAST_SIDE || rows > most || columns < LEAST_SIDE ||
        columns > most) {
        report_usage(arguments,
                     tr("--max-size takes ROWSxCOLS, each from %d to %d in %s, not '%s'"),
                     LEAST_SIDE, most, puzzle_name(problem->puzzle), text);
        return false;
    }
    *problem = resized_problem(problem->puzzle, (int)rows, (int)columns);
    return true;
}

bool flag_problem(const struct arguments *arguments, thinice_puzzle puzzle, struct problem *problem)
{
    enum { LEAST_THROWS = 3 };
    *problem = judge_problem(puzzle);
    if (puzzle == THINICE_BONE && flag_given(arguments, "max-throws")) {
        report_usage(arguments, "%s", tr("--max-throws belongs to curling; bone has no throws"));
        return false;
    }
    uint64_t throws = (uint64_t)problem->max_throws;
    bool valid =
        parse_size(arguments, problem) &&
        flag_number(arguments, "max-throws", LEAST_THROWS, VARIANT_CURLING_MAX_THROWS, &throws);
    problem->max_throws = (int)throws;
    return valid;
}
