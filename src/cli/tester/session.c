#include "cli/tester/session.h"

#include "cli/report.h"
#include "cli/tester/prepare.h"
#include "messages/messages.h"
#include "os/encoding.h"
#include "os/error.h"
#include "os/interrupt.h"
#include "os/scratch.h"
#include "os/thread.h"
#include "puzzles/guess.h"
#include "puzzles/task.h"

#include <stdatomic.h>

enum { MOST_WORKERS = 32 };

static const char OTHER_PROBLEM_STEPS[] = TR_LATER(
    "for any other problem, add --problem FOLDER if you have its tests. If you have an accepted "
    "solution, run 'thinice gen --sample sample.in > shape.txt' on the sample input, and add "
    "--reference SOURCE --shape shape.txt");

struct session_work {
    struct session *session;
    const char *scratch;
    atomic_size_t taken; /* job 0 makes the cases while the others compile */
    struct header_cache header_cache;
    struct mutex planning[2], telling;
};

/* One submission, as the assessment's listener needs it. */
struct session_job {
    struct session_work *work;
    struct testee *submission;
};

static struct run_limits limits_for(const struct session *session, struct run_limits limits)
{
    limits.same_time_for_all = session->time_limit > 0;
    limits.seconds = session->time_limit > 0 ? session->time_limit : limits.seconds;
    limits.memory_mib = session->memory_mib > 0 ? session->memory_mib : limits.memory_mib;
    return limits;
}

/* Makes the cases when they are first asked for. NULL if that failed. */
static const struct test_set *tests_for(struct session_work *work, thinice_puzzle puzzle)
{
    struct session *session = work->session;
    int which = puzzle == THINICE_CURLING;
    struct session_task *made = &session->tasks[which];
    mutex_lock(&work->planning[which]);
    if (session->own) {
        const struct task *task = own_problem_task(session->own);
        if (task && !made->tests.task) {
            made->tests = (struct test_set){task, limits_for(session, task->limits), session->given,
                                            session->given_count, session->every_file};
        }
    } else if (!made->task && made->status == THINICE_OK) {
        const struct problem problem =
            session->problem.puzzle == puzzle ? session->problem : judge_problem(puzzle);
        bool whole =
            session->given_count == 0 || session->every_file || session->locate_seconds > 0;
        made->status = puzzle_task_new(&made->task, &problem, session->seed,
                                       whole ? PLAN_WHOLE : PLAN_DIAGNOSIS);
        made->tests = (struct test_set){made->task, limits_for(session, puzzle_limits(puzzle)),
                                        session->given, session->given_count, session->every_file};
    }
    mutex_unlock(&work->planning[which]);
    return made->tests.task ? &made->tests : NULL;
}

static void tell(void *context, const struct assessment *assessment, enum assessment_step step)
{
    const struct session_job *job = context;
    const struct session *session = job->work->session;
    struct testee *submission = job->submission;
    if (step == STEP_VERDICT && (interrupted() || submission->program.exit_code != EXIT_DONE)) {
        /* A build that we broke off ourselves would pass for a compile error. */
        submission->assessment.has_verdict = false;
    }
    if (assessment->status == THINICE_ERROR_INPUT && session->own) {
        /* The jury's fault has been reported. */
        submission->assessment.has_verdict = false;
        submission->program.exit_code = EXIT_BAD_INPUT;
        buffer_clear(&submission->program.failure);
        buffer_add_text(&submission->program.failure,
                        tr("one of the problem's own programs failed"));
    }
    if (assessment->status < 0 && submission->program.exit_code == EXIT_DONE) {
        submission->program.exit_code = report_status(assessment->status);
    }
    if (session->on_step) {
        mutex_lock(&job->work->telling);
        session->on_step(session->context, submission, step);
        mutex_unlock(&job->work->telling);
    }
    /* A program for some other problem may print YES, or a small number, too. */
    if (step == STEP_DONE && assessment->origin != TASK_GIVEN && assessment->searched &&
        !assessment->location.fixed && session->count == 1 && !interrupted()) {
        report(EXIT_DONE, "%s", tr(OTHER_PROBLEM_STEPS));
    }
}

static thinice_puzzle settle_puzzle(struct session_work *work, struct testee *submission)
{
    const struct session *session = work->session;
    struct assessment *assessment = &submission->assessment;
    if (session->problem.puzzle != THINICE_ANY_PUZZLE) {
        return session->problem.puzzle;
    }
    /* Until the puzzle is known, it gets the more generous limits of the two. */
    const struct puzzle_guess guess =
        guess_puzzle(&assessment->build, limits_for(session, puzzle_limits(THINICE_CURLING)));
    thinice_puzzle puzzle = guess.puzzle;
    assessment->origin = guess.origin;
    assessment->status = guess.status;
    if (assessment->status != THINICE_OK) {
        return THINICE_ANY_PUZZLE;
    }
    if (puzzle == THINICE_ANY_PUZZLE && session->ask_puzzle) {
        mutex_lock(&work->telling);
        puzzle = session->ask_puzzle(session->context, submission);
        mutex_unlock(&work->telling);
        assessment->origin = TASK_GIVEN;
    }
    if (puzzle == THINICE_ANY_PUZZLE && !interrupted()) {
        program_fail(&submission->program, EXIT_BAD_INPUT,
                     tr("%s answers neither puzzle's input, so which is it for? Say 'thinice test "
                        "bone %s' or 'thinice test curling %s'"),
                     submission->name, submission->name, submission->name);
        report(EXIT_DONE, "%s", tr(OTHER_PROBLEM_STEPS));
    }
    return puzzle;
}

/* False unless a verdict can follow. */
static bool prepare(struct session_work *work, struct testee *submission)
{
    struct program *program = &submission->program;
    struct build *build = &submission->assessment.build;
    if (!program_open(program, work->scratch)) {
        return false;
    }
    if (submission->words) {
        prepare_command(program, build, submission->words);
    } else {
        prepare_file(program, build, submission->path, submission->headers);
    }
    if (program->exit_code != EXIT_DONE || interrupted()) {
        return false;
    }
    if (work->session->own) {
        submission->assessment.tests = tests_for(work, THINICE_ANY_PUZZLE);
        return submission->assessment.tests;
    }
    bool built = build->commands[BUILD_OPTIMISED].count > 0;
    thinice_puzzle puzzle = built ? settle_puzzle(work, submission) : work->session->problem.puzzle;
    submission->assessment.tests = puzzle == THINICE_ANY_PUZZLE ? NULL : tests_for(work, puzzle);
    return submission->assessment.tests || !built;
}

static void run_job(struct session_work *work, size_t job)
{
    struct session *session = work->session;
    if (job == 0) {
        if (session->own || session->problem.puzzle != THINICE_ANY_PUZZLE) {
            tests_for(work, session->problem.puzzle);
        }
        return;
    }
    struct testee *submission = &session->submissions[job - 1];
    if (session->shows_progress && session->count > 1) {
        progress_show(tr("testing %s (%zu of %zu)"), submission->name, job, session->count);
    } else if (session->shows_progress) {
        progress_show(tr("building %s"), submission->name);
    }
    submission->program.header_cache = session->count > 2 ? &work->header_cache : NULL;
    struct session_job listening = {work, submission};
    if (prepare(work, submission)) {
        assess(&submission->assessment, session->locate_seconds, tell, &listening);
    } else {
        tell(&listening, &submission->assessment, STEP_DONE);
    }
    program_close(&submission->program);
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

static void enter(const struct session *session, struct testee *submission)
{
    submission->program.name = submission->name;
    submission->program.sandbox = session->sandbox;
    submission->program.secrets = session->own ? own_problem_secrets(session->own) : NULL;
    submission->program.shows_progress = session->shows_progress && session->count == 1;
    submission->program.has_spare_core = count_cores() >= 2 * session->count;
    submission->assessment.wants_early_verdict = session->wants_early_verdict;
    submission->assessment.build.host = &submission->program.host;
    submission->assessment.build.starts_often = session->own != NULL;
    submission->assessment.build.source.name = submission->name;
    submission->assessment.build.source.convert_gbk = convert_gbk;
}

int session_run(struct session *session)
{
    struct session_work work = {.session = session,
                                .planning = {MUTEX_INITIALIZER, MUTEX_INITIALIZER},
                                .telling = MUTEX_INITIALIZER};
    for (size_t index = 0; index < session->count; index++) {
        enter(session, &session->submissions[index]);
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
    for (size_t index = 0; index < COUNT_OF(session->tasks); index++) {
        if (session->tasks[index].status != THINICE_OK) {
            return report_status(session->tasks[index].status);
        }
    }
    return EXIT_DONE;
}

void session_release(struct session *session)
{
    for (size_t index = 0; session->submissions && index < session->count; index++) {
        assessment_release(&session->submissions[index].assessment);
        program_release(&session->submissions[index].program);
    }
    for (size_t index = 0; index < COUNT_OF(session->tasks); index++) {
        puzzle_task_free(session->tasks[index].task);
    }
}
