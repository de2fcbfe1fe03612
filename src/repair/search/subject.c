#include "repair/search/subject.h"

#include "repair/search/copies.h"
#include "run/languages/languages.h"

#include <stdlib.h>

enum {
    MOST_COMPILATIONS = 6,
    RUN_SECONDS = 10,
    FEWEST_SHARED = 16, /* jobs, for which a second run is worth its start */
    FEWEST_SHARED_IF_SLOW = 100
};

static double read_clock(const struct subject *subject)
{
    return subject->build->host->clock(subject->build->host->context);
}

static void release_revision(struct subject *subject)
{
    schemata_release(&subject->schemata);
    buffer_release(&subject->copies);
    mutations_release(&subject->mutations);
    tree_release(&subject->tree);
    revision_release(&subject->revision);
}

bool subject_take(struct subject *subject, struct revision *revision)
{
    bool keeps_headers = subject->schemata.keeps_headers;
    release_revision(subject);
    subject->revision = *revision;
    subject->base = (struct score){0};
    *revision = (struct revision){0};
    thinice_status parsed =
        subject->revision.text.failed
            ? THINICE_ERROR_MEMORY
            : tree_parse(&subject->tree, &subject->revision.text, subject->build->compiled_as);
    if (parsed != THINICE_OK) {
        subject->status = parsed == THINICE_UNKNOWN ? subject->status : parsed;
        return false;
    }
    mutations_list(&subject->mutations, &subject->tree, &subject->request->task->constants);
    list_copies(&subject->mutations, &subject->copies);
    if (!schemata_init(&subject->schemata, &subject->mutations) || subject->copies.failed) {
        subject->status = THINICE_ERROR_MEMORY;
    }
    subject->schemata.keeps_headers = keeps_headers;
    return subject_goes_on(subject);
}

bool subject_open(struct subject *subject, const struct locate_request *request,
                  struct location *location)
{
    *subject = (struct subject){request,           request->runner.build,
                                location,          .stage = STAGE_PREPARING,
                                .own_reports = -1, .jobs_in_a_run = MOST_JOBS};
    subject->deadline = read_clock(subject) + request->seconds;
    if (subject->build->source.language == LANGUAGE_COMMAND || request->failure->cases.count == 0) {
        return false;
    }
    struct revision first = {0};
    revision_begin(&first, &subject->build->source.text);
    if (!subject_take(subject, &first)) {
        return false;
    }
    struct case_groups *groups = &subject->groups;
    groups_choose(groups, request, subject->tree.traits->is_interpreted);
    subject->failure = groups_add(groups, request->failure->cases);
    return subject_goes_on(subject) && groups->quick && groups->broad;
}

bool subject_revise(struct subject *subject, struct mutant mutant, struct revision *out)
{
    revise(out, &subject->revision, &subject->mutations, mutant);
    subject->status = out->text.failed ? THINICE_ERROR_MEMORY : subject->status;
    return !out->text.failed && out->changed_lines <= MOST_CHANGED_LINES;
}

static thinice_status status_of(const struct subject *subject)
{
    if (subject->mutations.failed || subject->location->suspects.failed) {
        return THINICE_ERROR_MEMORY;
    }
    return subject->groups.status == THINICE_OK ? subject->status : subject->groups.status;
}

thinice_status subject_close(struct subject *subject)
{
    thinice_status status = status_of(subject);
    release_revision(subject);
    groups_release(&subject->groups);
    for (size_t index = 0; index < COUNT_OF(subject->runs); index++) {
        buffer_release(&subject->runs[index].input);
        run_release(&subject->runs[index].run);
    }
    outcome_release(&subject->outcome);
    return status;
}

double subject_seconds_left(const struct subject *subject)
{
    return subject->deadline - read_clock(subject);
}

bool subject_goes_on(struct subject *subject)
{
    const struct host *host = subject->build->host;
    subject->status = status_of(subject);
    if (subject->status == THINICE_OK &&
        !host->progress(host->context, subject->stage, subject->mutants_tried)) {
        subject->status = THINICE_UNKNOWN;
    }
    return subject->status == THINICE_OK && subject_seconds_left(subject) > 0;
}

struct judge subject_judge(const struct subject *subject, enum build_kind kind)
{
    struct judge judge = {.task = subject->groups.task,
                          .runner = subject->request->runner,
                          .deadline = subject->deadline};
    judge.runner.kind = kind;
    return judge;
}

void subject_end_judge(struct subject *subject, struct judge *judge)
{
    if (judge->status != THINICE_OK &&
        (judge->status != THINICE_UNKNOWN || subject_seconds_left(subject) > 0)) {
        subject->status = judge->status;
    }
    judge_release(judge);
}

int first_line(const struct subject *subject, struct mutant mutant)
{
    return mutant.count == 0
               ? 0
               : users_line(&subject->revision,
                            patch_line(subject->mutations.items[mutant.mutations[0]].patches));
}

bool subject_build(struct subject *subject)
{
    struct schemata *schemata = &subject->schemata;
    struct buffer messages = {0};
    bool built = false, worth_trying = schemata_choose_mutations(schemata) > 0;
    subject->stage = STAGE_PREPARING;
    for (int attempt = 0; worth_trying && attempt < MOST_COMPILATIONS && subject_goes_on(subject);
         attempt++) {
        if (!schemata_write(schemata)) {
            subject->status = THINICE_ERROR_MEMORY;
            break;
        }
        buffer_clear(&messages);
        built = build_text(subject->build, BUILD_SCHEMATA, &schemata->source,
                           subject_seconds_left(subject), &messages);
        worth_trying = !built && schemata_avoid_errors(schemata, &messages);
    }
    subject->stage = STAGE_SEARCHING;
    buffer_release(&messages);
    return built;
}

bool subject_can_run(const struct subject *subject, struct mutant mutant)
{
    bool included = true;
    for (int index = 0; included && index < mutant.count; index++) {
        included = mutant.mutations[index] < subject->schemata.mutation_count &&
                   subject->schemata.states[mutant.mutations[index]] == MUTATION_INCLUDED;
    }
    return included;
}

/* ---- Running the schemata -------------------------------------------------------------------- */

/* Asks for as many of the jobs as one run can take. */
static void prepare_run(struct subject *subject, struct schemata_run *run,
                        struct job_settings settings, const struct job *jobs, size_t count)
{
    double left = subject_seconds_left(subject);
    run->runner = subject->request->runner;
    run->runner.kind = BUILD_SCHEMATA;
    /* Otherwise every fork would look up anew each library function that it calls. */
    run->runner.setting = subject->tree.traits->is_native ? "LD_BIND_NOW=1" : NULL;
    run->seconds = left < RUN_SECONDS ? left : RUN_SECONDS;
    run->asked = write_jobs(&run->input, &subject->mutations, settings, jobs, count);
}

static void *start_run(void *argument)
{
    struct schemata_run *run = argument;
    run->status = runner_run(&run->runner, &run->input, run->seconds, &run->run);
    return NULL;
}

/* Mutants on one group. There is a job for each mutant on each file, and they are scored in order.
 */
struct scoring {
    const struct case_group *group;
    const struct mutant *mutants;
    struct score *scores;
    bool *right; /* as for score_outcome */
    size_t done; /* jobs */
};

static void prepare_jobs(struct subject *subject, struct schemata_run *run,
                         const struct scoring *scoring, size_t first, size_t count)
{
    const struct case_group *group = scoring->group;
    struct job jobs[MOST_JOBS];
    for (size_t job = first; job < first + count; job++) {
        jobs[job - first] = (struct job){scoring->mutants[job / group->file_count],
                                         &group->files[job % group->file_count]};
    }
    prepare_run(subject, run, (struct job_settings){group->steps, subject->strictness, false, 0},
                jobs, count);
}

/* Returns whether the run did all its jobs. */
static bool score_run(struct subject *subject, const struct schemata_run *run,
                      struct scoring *scoring)
{
    size_t files = scoring->group->file_count, answered = 0, offset = 0;
    subject->status = subject->status == THINICE_OK ? run->status : subject->status;
    /* If even the first job has no end, it has crashed and brought the whole program down. */
    for (; subject->status == THINICE_OK && answered < run->asked &&
           (read_outcome(&run->run.output, &offset, &subject->outcome) || answered == 0);
         answered++, scoring->done++) {
        struct score *score = &scoring->scores[scoring->done / files];
        *score = scoring->done % files == 0 ? (struct score){0} : *score;
        score_outcome(&subject->groups, scoring->group, scoring->done % files, &subject->outcome,
                      score, scoring->right);
    }
    if (answered < run->asked || answered == subject->jobs_in_a_run) {
        subject->jobs_in_a_run = 4 * answered < MOST_JOBS ? 4 * answered : MOST_JOBS;
    }
    return answered == run->asked;
}

/* A spare core takes the second half of the jobs. That is of use only if the first half is done
 * whole, so it is not tried where runs stop early. */
static size_t score_mutants(struct subject *subject, struct scoring scoring, size_t count)
{
    const struct host *host = subject->build->host;
    struct schemata_run *first = &subject->runs[0], *second = &subject->runs[1];
    size_t files = scoring.group->file_count, total = count * files;
    size_t fewest = subject->build->runtime == RUNTIME_JVM ? FEWEST_SHARED_IF_SLOW : FEWEST_SHARED;
    while (scoring.done < total && subject_goes_on(subject)) {
        size_t left = total - scoring.done, most = subject->jobs_in_a_run;
        bool shared = host->run_both && left >= fewest && most == MOST_JOBS;
        size_t share = shared ? left / 2 : left;
        prepare_jobs(subject, first, &scoring, scoring.done, share < most ? share : most);
        if (shared) {
            left -= first->asked;
            prepare_jobs(subject, second, &scoring, scoring.done + first->asked,
                         left < most ? left : most);
            host->run_both(start_run, first, second);
        } else {
            start_run(first);
        }
        if (score_run(subject, first, &scoring) && shared) {
            score_run(subject, second, &scoring);
        }
    }
    return scoring.done == 0 ? 0 : scoring.done / files;
}

size_t subject_score(struct subject *subject, const struct case_group *group,
                     const struct mutant *mutants, size_t count, struct score *scores)
{
    return score_mutants(subject, (struct scoring){group, mutants, scores, NULL, 0}, count);
}

struct score subject_score_cases(struct subject *subject, const struct case_group *group,
                                 struct mutant mutant, bool *right)
{
    int count = (int)group->cases.count;
    struct score score, failed = {count, count, .loss = 2 * LOSS_OF_A_CASE * count};
    struct scoring scoring = {group, &mutant, &score, NULL, 0};
    scoring.right = right;
    return score_mutants(subject, scoring, 1) == 1 ? score : failed;
}

struct score subject_score_one(struct subject *subject, const struct case_group *group,
                               struct mutant mutant)
{
    return subject_score_cases(subject, group, mutant, NULL);
}

struct score subject_measure(struct subject *subject, struct case_group *group)
{
    bool is_new = !group->measured && subject->revision.change_count == 0;
    struct score score = subject_score_cases(subject, group, (struct mutant){0}, group->is_right);
    if (is_new && subject_goes_on(subject)) {
        memcpy(group->was_right, group->is_right, group->cases.count * sizeof *group->is_right);
        group->measured = true;
        group->was_wrong = score.wrong;
        subject->groups.own_strays |= score.outside;
    }
    /* A program may do much work that the task does not foresee, such as copying the grid at each
     * move. Its mutants need the steps for that too. */
    int most = subject->groups.limits->most;
    if (score.steps > group->steps / 2) {
        group->steps = score.steps < most / 2 ? 2 * score.steps : most;
    }
    return score;
}

const struct outcome *subject_watch(struct subject *subject, const struct case_group *group,
                                    struct mutant mutant, struct job_settings settings)
{
    struct schemata_run *run = subject->runs;
    size_t offset = 0;
    if (!subject_goes_on(subject)) {
        return NULL;
    }
    prepare_run(subject, run, settings, &(struct job){mutant, group->files}, 1);
    start_run(run);
    subject->status = run->status;
    return run->status == THINICE_OK && read_outcome(&run->run.output, &offset, &subject->outcome)
               ? &subject->outcome
               : NULL;
}

/* ---- From sites to nodes --------------------------------------------------------------------- */

/* An interpreted program has no switches. Its sites are lines, and the calls of a function are
 * counted at minus its line. */
static int line_site(const struct node *node)
{
    bool is_body = node->kind == NODE_BLOCK && node->parent->kind == NODE_FUNCTION;
    return is_body ? -node->parent->first->line : node->first->line;
}

int *subject_hits(struct subject *subject, const struct outcome *watched)
{
    const struct tree *tree = &subject->tree;
    int *hits = calloc((size_t)tree->node_count, sizeof *hits);
    subject->status = hits ? subject->status : THINICE_ERROR_MEMORY;
    for (const struct record *record = NULL;
         hits && (record = next_record(watched, RECORD_HITS, record));) {
        int site = record->numbers[0], index = site / SWITCHES_FOR_A_NODE;
        if (!tree->traits->is_interpreted) {
            if (index >= 0 && index < tree->node_count) {
                hits[index] = record->numbers[1];
            }
            continue;
        }
        FOR_EACH_NODE (node, tree->nodes) {
            if (is_statement(node) && line_site(node) == site) {
                hits[node_index(tree, node)] = record->numbers[1];
            }
        }
    }
    return hits;
}

const struct node *subject_statement(const struct subject *subject, int site)
{
    const struct tree *tree = &subject->tree;
    const struct node *found = NULL;
    FOR_EACH_NODE (node, tree->nodes) {
        if (tree->traits->is_interpreted
                ? is_statement(node) && node->kind != NODE_BLOCK && node->first->line == site
                : node_index(tree, node) == site / SWITCHES_FOR_A_NODE) {
            found = node;
        }
    }
    return statement_of(found);
}
