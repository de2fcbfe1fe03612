#include "repair/search/subject.h"

#include <stdlib.h>

enum { MOST_COMPILATIONS = 6, FEW_THOROUGH = 8, RUN_SECONDS = 10 };

bool experiment_open(struct experiment *experiment, const struct locate_request *request,
                     const struct locate_host *host, struct location *location)
{
    *experiment = (struct experiment){request, host, location, .jobs_in_a_run = MOST_JOBS};
    experiment->deadline = host->clock(host->context) + request->seconds;
    if (request->language == LANGUAGE_COMMAND || request->failure->count == 0) {
        return false;
    }
    thinice_status parsed = tree_parse(&experiment->tree, request->source, request->language);
    if (parsed != THINICE_OK) {
        experiment->status = parsed == THINICE_UNKNOWN ? THINICE_OK : parsed;
        return false;
    }
    struct samples *samples = &experiment->samples;
    samples->problem = &request->plan->problem;
    samples->interpreted = request->language == LANGUAGE_PYTHON;
    samples_choose(samples, request->plan,
                   request->tested->slow_start ? FEW_THOROUGH : MOST_THOROUGH);
    experiment->failure = samples_add(samples, trial_batch(request->failure));
    edits_list(&experiment->edits, &experiment->tree, samples->problem->puzzle);
    if (!switched_init(&experiment->program, &experiment->edits)) {
        experiment->status = THINICE_ERROR_MEMORY;
    }
    return experiment_goes_on(experiment) && samples->quick && samples->broad;
}

thinice_status experiment_close(struct experiment *experiment)
{
    bool starved = experiment->samples.failed || experiment->edits.failed ||
                   experiment->location->suspects.failed;
    switched_release(&experiment->program);
    edits_release(&experiment->edits);
    samples_release(&experiment->samples);
    tree_release(&experiment->tree);
    buffer_release(&experiment->input);
    run_release(&experiment->run);
    outcome_release(&experiment->outcome);
    return starved ? THINICE_ERROR_MEMORY : experiment->status;
}

double experiment_seconds_left(const struct experiment *experiment)
{
    return experiment->deadline - experiment->host->clock(experiment->host->context);
}

bool experiment_goes_on(struct experiment *experiment)
{
    const struct locate_host *host = experiment->host;
    if (experiment->samples.failed || experiment->edits.failed || experiment->input.failed) {
        experiment->status = THINICE_ERROR_MEMORY;
    }
    if (experiment->status == THINICE_OK &&
        !host->progress(host->context, experiment->stage, experiment->location->edits_tried)) {
        experiment->status = THINICE_UNKNOWN;
    }
    return experiment->status == THINICE_OK && experiment_seconds_left(experiment) > 0;
}

bool experiment_build(struct experiment *experiment)
{
    const struct locate_host *host = experiment->host;
    struct switched *program = &experiment->program;
    struct buffer messages = {0};
    bool built = false, worth_trying = switched_choose_edits(program) > 0;
    experiment->stage = LOCATE_BUILDING;
    for (int attempt = 0;
         worth_trying && attempt < MOST_COMPILATIONS && experiment_goes_on(experiment); attempt++) {
        if (!switched_write(program)) {
            experiment->status = THINICE_ERROR_MEMORY;
            break;
        }
        buffer_clear(&messages);
        built = host->build(host->context, HOST_SWITCHED, &program->source,
                            experiment_seconds_left(experiment), &messages);
        worth_trying = !built && switched_avoid_errors(program, &messages);
    }
    experiment->stage = LOCATE_TRYING;
    buffer_release(&messages);
    return built;
}

/* Leaves what the jobs printed in the experiment's run. */
static bool run_jobs(struct experiment *experiment, const struct search_sample *sample,
                     struct job_settings settings, const struct change *changes, size_t count)
{
    const struct locate_host *host = experiment->host;
    struct run *run = &experiment->run;
    write_jobs(&experiment->input, &experiment->edits, settings, changes, count, &sample->input);
    if (!experiment_goes_on(experiment)) {
        return false;
    }
    *run = (struct run){.output = run->output, .errors = run->errors};
    buffer_clear(&run->output);
    buffer_clear(&run->errors);
    double left = experiment_seconds_left(experiment);
    if (!host->run(host->context, HOST_SWITCHED, &experiment->input,
                   left < RUN_SECONDS ? left : RUN_SECONDS, run)) {
        experiment->status = THINICE_UNKNOWN;
    }
    return experiment->status == THINICE_OK;
}

size_t experiment_score(struct experiment *experiment, const struct search_sample *sample,
                        const struct change *changes, size_t count, struct score *scores)
{
    const struct job_settings settings = {sample->steps, experiment->strictness, false, 0};
    struct outcome *outcome = &experiment->outcome;
    size_t done = 0;
    while (done < count) {
        size_t asked =
            count - done < experiment->jobs_in_a_run ? count - done : experiment->jobs_in_a_run;
        if (!run_jobs(experiment, sample, settings, changes + done, asked)) {
            break;
        }
        size_t answered = 0, offset = 0;
        /* A first job without an end has brought the whole program down, so it has crashed. */
        while (answered < asked &&
               (read_outcome(&experiment->run.output, &offset, outcome) || answered == 0)) {
            scores[done + answered++] = sample_score(&experiment->samples, sample, outcome, NULL);
        }
        if (answered < asked || answered == experiment->jobs_in_a_run) {
            experiment->jobs_in_a_run = 4 * answered < MOST_JOBS ? 4 * answered : MOST_JOBS;
        }
        done += answered;
    }
    return done;
}

struct score experiment_score_one(struct experiment *experiment, const struct search_sample *sample,
                                  struct change change)
{
    struct score score = {.wrong = (int)sample->count, .broken = (int)sample->count};
    experiment_score(experiment, sample, &change, 1, &score);
    return score;
}

const struct outcome *experiment_watch(struct experiment *experiment,
                                       const struct search_sample *sample, struct change change,
                                       struct job_settings settings)
{
    size_t offset = 0;
    return run_jobs(experiment, sample, settings, &change, 1) &&
                   read_outcome(&experiment->run.output, &offset, &experiment->outcome)
               ? &experiment->outcome
               : NULL;
}

void experiment_measure(struct experiment *experiment, struct search_sample *sample)
{
    if (sample->measured) {
        return;
    }
    struct job_settings settings = {sample->steps, experiment->strictness, false, 0};
    const struct outcome *outcome =
        experiment_watch(experiment, sample, (struct change){0}, settings);
    sample->measured = true;
    sample->was_wrong =
        outcome ? sample_score(&experiment->samples, sample, outcome, sample->was_right).wrong
                : (int)sample->count;
    /* A program may do much work that is no search, such as copying the board at each move. */
    int most = samples_most_steps(&experiment->samples);
    if (outcome && outcome->ending == ENDED_WELL && outcome->steps > sample->steps / 2) {
        sample->steps = outcome->steps < most / 2 ? 2 * outcome->steps : most;
    }
}

/* Python's runtime knows lines, and counts a function's calls at minus its line. */
static int python_site(const struct node *node)
{
    bool is_body = node->kind == NODE_BLOCK && node->parent->kind == NODE_FUNCTION;
    return is_body ? -node->parent->first->line : node->first->line;
}

int *experiment_hits(struct experiment *experiment, const struct outcome *watched)
{
    const struct tree *tree = &experiment->tree;
    int *hits = calloc((size_t)tree->node_count, sizeof *hits);
    experiment->samples.failed |= !hits;
    for (const struct record *record = NULL;
         hits && (record = next_record(watched, RECORD_HITS, record));) {
        int site = record->numbers[0], index = site / SWITCHES_FOR_A_NODE;
        if (tree->language != LANGUAGE_PYTHON) {
            if (index >= 0 && index < tree->node_count) {
                hits[index] = record->numbers[1];
            }
            continue;
        }
        FOR_EACH_NODE (node, tree->nodes) {
            if (is_statement(node) && python_site(node) == site) {
                hits[node_index(tree, node)] = record->numbers[1];
            }
        }
    }
    return hits;
}

const struct node *experiment_statement(const struct experiment *experiment, int site)
{
    const struct tree *tree = &experiment->tree;
    const struct node *found = NULL;
    FOR_EACH_NODE (node, tree->nodes) {
        if (tree->language == LANGUAGE_PYTHON
                ? is_statement(node) && node->kind != NODE_BLOCK && node->first->line == site
                : node_index(tree, node) == site / SWITCHES_FOR_A_NODE) {
            found = node;
        }
    }
    return statement_of(found);
}
