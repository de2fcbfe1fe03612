#include "repair/search/subject.h"

#include "run/languages/languages.h"

#include <stdlib.h>

enum { MOST_COMPILATIONS = 6, RUN_SECONDS = 10 };

static double read_clock(const struct subject *subject)
{
    return subject->build->host->clock(subject->build->host->context);
}

bool subject_open(struct subject *subject, const struct locate_request *request,
                  struct location *location)
{
    *subject = (struct subject){request, request->runner.build, location, .stage = STAGE_PREPARING,
                                .jobs_in_a_run = MOST_JOBS};
    subject->deadline = read_clock(subject) + request->seconds;
    if (subject->build->source.language == LANGUAGE_COMMAND || request->failure->cases.count == 0) {
        return false;
    }
    thinice_status parsed =
        tree_parse(&subject->tree, &subject->build->source.text, subject->build->compiled_as);
    if (parsed != THINICE_OK) {
        subject->status = parsed == THINICE_UNKNOWN ? THINICE_OK : parsed;
        return false;
    }
    struct case_groups *groups = &subject->groups;
    groups_choose(groups, request, subject->tree.traits->is_interpreted);
    subject->failure = groups_add(groups, request->failure->cases);
    mutations_list(&subject->mutations, &subject->tree, &request->task->constants);
    if (!schemata_init(&subject->schemata, &subject->mutations)) {
        subject->status = THINICE_ERROR_MEMORY;
    }
    return subject_goes_on(subject) && groups->quick && groups->broad;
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
    schemata_release(&subject->schemata);
    mutations_release(&subject->mutations);
    groups_release(&subject->groups);
    tree_release(&subject->tree);
    buffer_release(&subject->input);
    run_release(&subject->run);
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
    return subject->schemata.states[mutant.mutations[0]] == MUTATION_INCLUDED;
}

/* ---- Running the schemata -------------------------------------------------------------------- */

/* Asks for as many of the jobs as one run can take, and returns how many; 0 if the search is over.
 * What they printed is left in the subject's run. */
static size_t run_jobs(struct subject *subject, struct job_settings settings,
                       const struct job *jobs, size_t count)
{
    if (!subject_goes_on(subject)) {
        return 0;
    }
    struct runner runner = subject->request->runner;
    runner.kind = BUILD_SCHEMATA;
    size_t asked = write_jobs(&subject->input, &subject->mutations, settings, jobs, count);
    double left = subject_seconds_left(subject);
    subject->status = runner_run(&runner, &subject->input, left < RUN_SECONDS ? left : RUN_SECONDS,
                                 &subject->run);
    return subject->status == THINICE_OK ? asked : 0;
}

/* There is a job for each mutant on each file. `right` is as for score_outcome. */
static size_t score_mutants(struct subject *subject, const struct case_group *group,
                            const struct mutant *mutants, size_t count, struct score *scores,
                            bool *right)
{
    const struct job_settings settings = {group->steps, subject->strictness, false, 0};
    size_t files = group->file_count, done = 0;
    while (done < count * files) {
        struct job jobs[MOST_JOBS];
        size_t asked = 0, answered = 0, offset = 0;
        for (size_t job = done; job < count * files && asked < subject->jobs_in_a_run; job++) {
            jobs[asked++] = (struct job){mutants[job / files], &group->files[job % files]};
        }
        asked = run_jobs(subject, settings, jobs, asked);
        if (asked == 0) {
            break;
        }
        /* If even the first job has no end, it has crashed and brought the whole program down. */
        for (; answered < asked &&
               (read_outcome(&subject->run.output, &offset, &subject->outcome) || answered == 0);
             answered++, done++) {
            struct score *score = &scores[done / files];
            *score = done % files == 0 ? (struct score){0} : *score;
            score_outcome(&subject->groups, group, done % files, &subject->outcome, score, right);
        }
        if (answered < asked || answered == subject->jobs_in_a_run) {
            subject->jobs_in_a_run = 4 * answered < MOST_JOBS ? 4 * answered : MOST_JOBS;
        }
    }
    return done == 0 ? 0 : done / files;
}

size_t subject_score(struct subject *subject, const struct case_group *group,
                     const struct mutant *mutants, size_t count, struct score *scores)
{
    return score_mutants(subject, group, mutants, count, scores, NULL);
}

struct score subject_score_one(struct subject *subject, const struct case_group *group,
                               struct mutant mutant)
{
    struct score score,
        failed = {.wrong = (int)group->cases.count, .broken = (int)group->cases.count};
    return subject_score(subject, group, &mutant, 1, &score) == 1 ? score : failed;
}

void subject_measure(struct subject *subject, struct case_group *group)
{
    struct score score;
    if (group->measured) {
        return;
    }
    if (score_mutants(subject, group, &(struct mutant){0}, 1, &score, group->was_right) == 0) {
        score = (struct score){.wrong = (int)group->cases.count};
    }
    group->measured = true;
    group->was_wrong = score.wrong;
    /* A program may do much work that the task does not foresee, such as copying the grid at each
     * move. Its mutants need the steps for that too. */
    int most = subject->groups.limits->most;
    if (score.steps > group->steps / 2) {
        group->steps = score.steps < most / 2 ? 2 * score.steps : most;
    }
}

const struct outcome *subject_watch(struct subject *subject, const struct case_group *group,
                                    struct mutant mutant, struct job_settings settings)
{
    size_t offset = 0;
    return run_jobs(subject, settings, &(struct job){mutant, group->files}, 1) > 0 &&
                   read_outcome(&subject->run.output, &offset, &subject->outcome)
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
