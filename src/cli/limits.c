#include "cli/limits.h"

#include "board/board.h"
#include "cli/cores.h"
#include "cli/report.h"
#include "messages/messages.h"
#include "os/interrupt.h"

#include <inttypes.h>
#include <string.h>

enum { DEFAULT_MEMORY_MIB = 1024, MOST_MEMORY_MIB = 1 << 30 };

static const double PROGRESS_DELAY = 0.5;
static const double PROGRESS_INTERVAL = 0.2;

const struct flag limit_flags[] = {
    {"max-throws", "N|none", TR_LATER("curling's limit on throws (default: 10)"), 0},
    {"time-limit", "SECONDS",
     TR_LATER("for each case; past it the case is UNKNOWN (default: none)"), 0},
    {"memory-limit", "MIB", TR_LATER("for all searches together (default: 1024)"), 0},
    {"jobs", "N", TR_LATER("the most threads to use (default: every core)"), 0},
    {0}};

static bool parse_max_throws(const struct arguments *arguments, uint64_t *max_throws)
{
    const char *text = flag_text(arguments, "max-throws");
    if (text && strcmp(text, "none") == 0) {
        *max_throws = THINICE_UNLIMITED;
        return true;
    }
    if (text && (text[0] == '\0' || text[strspn(text, "0123456789")] != '\0')) {
        report_usage(arguments, tr("--max-throws takes a whole number or 'none', not '%s'"), text);
        return false;
    }
    return flag_number(arguments, "max-throws", 0, UINT64_MAX, max_throws);
}

bool limits_parse(const struct arguments *arguments, struct limits *limits)
{
    uint64_t mebibytes = DEFAULT_MEMORY_MIB;
    uint64_t jobs = count_cores();
    *limits = (struct limits){.max_throws = JUDGE_CURLING_MAX_THROWS};
    bool valid = parse_max_throws(arguments, &limits->max_throws) &&
                 flag_seconds(arguments, "time-limit", &limits->seconds) &&
                 flag_number(arguments, "memory-limit", 1, MOST_MEMORY_MIB, &mebibytes) &&
                 flag_number(arguments, "jobs", 1, INT32_MAX, &jobs);
    limits->memory_bytes = mebibytes << 20;
    limits->jobs = (int)jobs;
    return valid;
}

static void show_progress(const struct case_timer *timer, const thinice_solver *solver,
                          double elapsed)
{
    char lower[64] = "";
    char upper[64] = "";
    if (thinice_result_lower(solver) >= 0) {
        snprintf(lower, sizeof lower, tr(", at least %ld"), thinice_result_lower(solver));
    }
    if (thinice_result_upper(solver) >= 0) {
        snprintf(upper, sizeof upper, tr(", at most %ld"), thinice_result_upper(solver));
    }
    progress_show(tr("case %" PRIu64 ": %.1f s, %s%s%s"), timer->case_number, elapsed,
                  tr(thinice_result_stage(solver)), lower, upper);
}

int case_timer_poll(void *context, const thinice_solver *solver)
{
    struct case_timer *timer = context;
    double now = clock_seconds();
    if (timer->started == 0) {
        timer->started = now;
    }
    double elapsed = now - timer->started;
    if (elapsed >= PROGRESS_DELAY && now - timer->shown >= PROGRESS_INTERVAL) {
        timer->shown = now;
        show_progress(timer, solver, elapsed);
    }
    timer->timed_out = timer->seconds > 0 && elapsed >= timer->seconds;
    return timer->timed_out || interrupted();
}

thinice_solver *limits_new_solver(const struct limits *limits, struct case_timer *timer)
{
    *timer = (struct case_timer){.seconds = limits->seconds};
    thinice_solver *solver = thinice_solver_new();
    if (solver) {
        thinice_solver_set(solver, THINICE_OPTION_MAX_THROWS, limits->max_throws);
        thinice_solver_set(solver, THINICE_OPTION_MEMORY_LIMIT, limits->memory_bytes);
        thinice_solver_set(solver, THINICE_OPTION_LANGUAGE, user_language());
        thinice_solver_set_callback(solver, case_timer_poll, timer);
        cores_lend(NULL, solver, limits->jobs);
    }
    return solver;
}
