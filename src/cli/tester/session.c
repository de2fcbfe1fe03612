#include "cli/tester/session.h"

#include "cli/report.h"
#include "cli/tester/prepare.h"
#include "messages/messages.h"
#include "os/encoding.h"
#include "os/error.h"
#include "os/interrupt.h"
#include "os/scratch.h"
#include "os/thread.h"
#include "puzzles/task.h"
#include "tester/assess.h"

#include <stdatomic.h>

enum { MOST_WORKERS = 32 };

struct session_work {
    struct session *session;
    const char *scratch;
    atomic_size_t taken; /* job 0 makes the cases while the others compile */
    struct header_cache header_cache;
    struct mutex planning[2], telling;
};

/* Makes the cases when they are first asked for. NULL if that failed. */
static const struct exam *exam_for(struct session_work *work, thinice_puzzle puzzle)
{
    struct session *session = work->session;
    int which = puzzle == THINICE_CURLING;
    struct session_exam *made = &session->exams[which];
    mutex_lock(&work->planning[which]);
    if (!made->task && made->status == THINICE_OK) {
        const struct problem problem =
            session->problem.puzzle == puzzle ? session->problem : judge_problem(puzzle);
        bool whole = session->exam.given_count == 0 || session->exam.every_file ||
                     session->locate_seconds > 0;
        made->status = puzzle_task_new(&made->task, &problem, session->seed,
                                       whole ? PLAN_WHOLE : PLAN_DIAGNOSIS);
        made->exam = session->exam;
        made->exam.task = made->task;
        made->exam.plan = made->task ? task_plan(made->task) : NULL;
    }
    mutex_unlock(&work->planning[which]);
    return made->task ? &made->exam : NULL;
}

static void tell(struct session_work *work, const struct entrant *entrant, enum session_step step)
{
    if (work->session->on_step) {
        mutex_lock(&work->telling);
        work->session->on_step(work->session->context, entrant, step);
        mutex_unlock(&work->telling);
    }
}

static thinice_puzzle settle_puzzle(struct session_work *work, struct entrant *entrant)
{
    const struct session *session = work->session;
    struct assessment *assessment = &entrant->assessment;
    if (session->problem.puzzle != THINICE_ANY_PUZZLE) {
        return session->problem.puzzle;
    }
    thinice_puzzle puzzle = guess_puzzle(assessment);
    if (assessment->status != THINICE_OK) {
        return THINICE_ANY_PUZZLE;
    }
    if (puzzle == THINICE_ANY_PUZZLE && session->ask_puzzle) {
        mutex_lock(&work->telling);
        puzzle = session->ask_puzzle(session->context, entrant);
        mutex_unlock(&work->telling);
        assessment->puzzle_source = PUZZLE_GIVEN;
    }
    if (puzzle == THINICE_ANY_PUZZLE && !interrupted()) {
        program_fail(&entrant->program, EXIT_BAD_INPUT,
                     tr("%s answers neither puzzle's input, so which is it for? Say 'thinice test "
                        "bone %s' or 'thinice test curling %s'"),
                     entrant->name, entrant->name, entrant->name);
    }
    return puzzle;
}

/* False unless a verdict can follow. */
static bool prepare(struct session_work *work, struct entrant *entrant)
{
    struct program *program = &entrant->program;
    struct build *build = &entrant->assessment.build;
    if (!program_open(program, work->scratch)) {
        return false;
    }
    if (entrant->words) {
        prepare_command(program, build, entrant->words);
    } else {
        prepare_file(program, build, entrant->path, entrant->headers);
    }
    if (program->exit_code != EXIT_DONE || interrupted()) {
        return false;
    }
    bool built = build->commands[build->ordinary].count > 0;
    thinice_puzzle puzzle = built ? settle_puzzle(work, entrant) : work->session->problem.puzzle;
    entrant->assessment.exam = puzzle == THINICE_ANY_PUZZLE ? NULL : exam_for(work, puzzle);
    return entrant->assessment.exam || !built;
}

static void assess_entrant(struct session_work *work, struct entrant *entrant)
{
    struct assessment *assessment = &entrant->assessment;
    assess_verdict(assessment);
    entrant->has_verdict = assessment->status == THINICE_OK && !interrupted() &&
                           entrant->program.exit_code == EXIT_DONE;
    if (entrant->has_verdict) {
        tell(work, entrant, STEP_VERDICT);
        assess_clues(assessment);
        tell(work, entrant, STEP_CLUES);
        assess_search(assessment, work->session->locate_seconds);
    }
    if (assessment->status < 0 && entrant->program.exit_code == EXIT_DONE) {
        entrant->program.exit_code = report_status(assessment->status);
    }
}

static void run_job(struct session_work *work, size_t job)
{
    struct session *session = work->session;
    if (job == 0) {
        if (session->problem.puzzle != THINICE_ANY_PUZZLE) {
            exam_for(work, session->problem.puzzle);
        }
        return;
    }
    struct entrant *entrant = &session->entrants[job - 1];
    if (session->shows_progress && session->count > 1) {
        progress_show(tr("testing %s (%zu of %zu)"), entrant->name, job, session->count);
    } else if (session->shows_progress) {
        progress_show(tr("building %s"), entrant->name);
    }
    entrant->program.header_cache = session->count > 2 ? &work->header_cache : NULL;
    if (prepare(work, entrant)) {
        assess_entrant(work, entrant);
    }
    program_close(&entrant->program);
    tell(work, entrant, STEP_DONE);
}

static void *take_jobs(void *context)
{
    struct session_work *work = context;
    for (size_t job; (job = work->taken++) <= work->session->count && !interrupted();) {
        run_job(work, job);
    }
    return NULL;
}

/* There is a worker more than there are cores, so that even on one a hang holds nobody up. */
static void run_jobs(struct session_work *work)
{
    struct thread workers[MOST_WORKERS];
    size_t started = 0;
    while (started < work->session->count && started < MOST_WORKERS && started < count_cores() &&
           thread_start(&workers[started], take_jobs, work)) {
        started++;
    }
    take_jobs(work);
    while (started > 0) {
        thread_join(&workers[--started]);
    }
}

static void enter(const struct session *session, struct entrant *entrant)
{
    entrant->program.name = entrant->name;
    entrant->program.sandbox = session->sandbox;
    entrant->program.shows_progress = session->shows_progress && session->count == 1;
    entrant->program.has_spare_core = count_cores() >= 2 * session->count;
    entrant->assessment.on_early_verdict = session->on_early_verdict;
    entrant->assessment.context = session->context;
    entrant->assessment.build.host = &entrant->program.host;
    entrant->assessment.build.source.name = entrant->name;
    entrant->assessment.build.source.convert_gbk = convert_gbk;
}

int session_run(struct session *session)
{
    struct session_work work = {.session = session,
                                .planning = {MUTEX_INITIALIZER, MUTEX_INITIALIZER},
                                .telling = MUTEX_INITIALIZER};
    for (size_t index = 0; index < session->count; index++) {
        enter(session, &session->entrants[index]);
    }
    int error = scratch_begin(&work.scratch);
    if (error) {
        return report(EXIT_SYSTEM, tr("cannot write in %s: %s"), scratch_parent(),
                      error_text(error));
    }
    work.header_cache = (struct header_cache){
        .scratch = work.scratch, .sandbox = session->sandbox, .lock = MUTEX_INITIALIZER};
    run_jobs(&work);
    header_cache_release(&work.header_cache);
    scratch_end();
    progress_clear();
    for (size_t index = 0; index < COUNT_OF(session->exams); index++) {
        if (session->exams[index].status != THINICE_OK) {
            return report_status(session->exams[index].status);
        }
    }
    return EXIT_DONE;
}

void session_release(struct session *session)
{
    for (size_t index = 0; session->entrants && index < session->count; index++) {
        assessment_release(&session->entrants[index].assessment);
        program_release(&session->entrants[index].program);
    }
    for (size_t index = 0; index < COUNT_OF(session->exams); index++) {
        puzzle_task_free(session->exams[index].task);
    }
}
