#include "repair/search/inputs.h"

#include "core/random.h"
#include "puzzles/mistakes/model.h"

#include <stdlib.h>
#include <string.h>

enum {
    FEW_FAILURES = 8,
    QUICK_CASES = 20,
    QUICK_NODES = 60,
    BROAD_NODES = 300,
    THOROUGH_NODES = 2000,
    ANSWER_KINDS = VARIANT_CURLING_MAX_THROWS + 2,
    MOST_STEPS = 8000000,
    MOST_INTERPRETED_STEPS = 1500000
};

int samples_most_steps(const struct samples *samples)
{
    return samples->interpreted ? MOST_INTERPRETED_STEPS : MOST_STEPS;
}

int samples_spare_steps(const struct samples *samples)
{
    return samples->interpreted ? 3000 : 20000;
}

/* Several times what a search with no cut takes, with room to read and to clear large arrays. */
static int steps_for(const struct samples *samples, struct batch batch)
{
    struct model exhaustive = model_exhaustive(samples->problem);
    int64_t for_a_node = samples->problem->puzzle == THINICE_BONE ? 100 : 300;
    int64_t most = samples_most_steps(samples), steps = samples_spare_steps(samples);
    steps += for_a_node *
             model_run(&exhaustive, batch.boards, batch.count, (long)(most / for_a_node), NULL);
    for (size_t index = 0; index < batch.count; index++) {
        steps += 500 + 40 * batch.boards[index].rows * batch.boards[index].columns;
    }
    return (int)(steps < most ? steps : most);
}

struct search_sample *samples_add(struct samples *samples, struct batch batch)
{
    struct search_sample *sample = calloc(1, sizeof *sample);
    if (sample) {
        *sample = (struct search_sample){.next = samples->all, .count = batch.count};
        samples->all = sample;
        sample->boards = calloc(batch.count, sizeof *sample->boards);
        sample->truths = calloc(batch.count, sizeof *sample->truths);
        sample->was_right = calloc(batch.count, sizeof *sample->was_right);
        write_cases(&sample->input, samples->problem->puzzle, batch.boards, batch.count);
    }
    if (!sample || !sample->boards || !sample->truths || !sample->was_right ||
        sample->input.failed) {
        samples->failed = true;
        return NULL;
    }
    memcpy(sample->boards, batch.boards, batch.count * sizeof *batch.boards);
    memcpy(sample->truths, batch.truths, batch.count * sizeof *batch.truths);
    sample->steps = steps_for(samples, batch);
    return sample;
}

struct search_sample *samples_add_failures(struct samples *samples,
                                           const struct search_sample *measured)
{
    thinice_board *boards = calloc(FEW_FAILURES, sizeof *boards);
    int truths[FEW_FAILURES];
    size_t count = 0;
    for (size_t index = 0; boards && index < measured->count && count < FEW_FAILURES; index++) {
        if (!measured->was_right[index]) {
            boards[count] = measured->boards[index];
            truths[count++] = measured->truths[index];
        }
    }
    samples->failed |= !boards;
    struct search_sample *sample =
        count > 0 ? samples_add(samples, (struct batch){boards, truths, count}) : NULL;
    free(boards);
    return sample;
}

void samples_release(struct samples *samples)
{
    while (samples->all) {
        struct search_sample *sample = samples->all;
        samples->all = sample->next;
        free(sample->boards);
        free(sample->truths);
        free(sample->was_right);
        buffer_release(&sample->input);
        free(sample);
    }
}

/* The plan's cases in a shuffled order, and a file's worth of room. */
struct case_picker {
    struct samples *samples;
    const struct plan *plan;
    size_t order[PLAN_MOST_FILES * PLAN_FILE_CASES], next;
    thinice_board boards[PLAN_FILE_CASES];
    int truths[PLAN_FILE_CASES];
};

/* With a `share`, no answer is had by more cases than that, but for the one that means no route. */
static struct search_sample *pick(struct case_picker *picker, size_t wanted, long most_nodes,
                                  size_t share)
{
    const struct plan *plan = picker->plan;
    struct model exhaustive = model_exhaustive(&plan->problem);
    size_t count = 0, answers[ANSWER_KINDS] = {0};
    while (count < wanted && picker->next < plan->cases.count) {
        size_t index = picker->order[picker->next++];
        int truth = plan->truths[index], kind = truth > 0 ? truth % ANSWER_KINDS : 0;
        size_t most = share == 0 ? wanted : kind == 0 ? 2 * wanted / 5 : share;
        if (answers[kind] < most &&
            model_answer(&exhaustive, &plan->cases.boards[index], most_nodes) != ANSWER_MISSING) {
            answers[kind]++;
            picker->boards[count] = plan->cases.boards[index];
            picker->truths[count++] = truth;
        }
    }
    return count > 0
               ? samples_add(picker->samples, (struct batch){picker->boards, picker->truths, count})
               : NULL;
}

void samples_choose(struct samples *samples, const struct plan *plan, size_t thorough_count)
{
    struct case_picker *picker = calloc(1, sizeof *picker);
    if (!picker) {
        samples->failed = true;
        return;
    }
    picker->samples = samples;
    picker->plan = plan;
    struct random random = {0};
    for (size_t index = 0; index < plan->cases.count; index++) {
        size_t other = (size_t)random_below(&random, (int)index + 1);
        picker->order[index] = picker->order[other];
        picker->order[other] = index;
    }
    size_t fifths = plan->problem.puzzle == THINICE_BONE ? 3 : 1;
    samples->quick = pick(picker, QUICK_CASES, QUICK_NODES, fifths * QUICK_CASES / 5);
    picker->next = 0;
    samples->broad = pick(picker, PLAN_FILE_CASES, BROAD_NODES, fifths * PLAN_FILE_CASES / 5);
    picker->next = 0;
    while (samples->thorough_count < thorough_count &&
           (samples->thorough[samples->thorough_count] = pick(
                picker, PLAN_FILE_CASES, samples->interpreted ? BROAD_NODES : THOROUGH_NODES, 0))) {
        samples->thorough_count++;
    }
    free(picker);
}

static int simplicity(const thinice_board *board)
{
    return -(board->rows * board->columns + (int)board->steps);
}

struct score sample_score(struct samples *samples, const struct search_sample *sample,
                          const struct outcome *outcome, bool *right)
{
    struct score score = {.first_wrong = sample->count, .outside = outcome->outside > 0};
    int *answers = calloc(sample->count, sizeof *answers);
    size_t lines = 0;
    bool read =
        answers && read_answers(samples->problem->puzzle, buffer_text(&outcome->output),
                                outcome->output.size, JUDGES_RULES, answers, sample->count, &lines);
    samples->failed |= !read || outcome->output.failed;
    bool spoilt =
        !read || lines > sample->count || (outcome->ending != ENDED_WELL && lines == sample->count);
    for (size_t index = 0; index < sample->count; index++) {
        bool is_right = !spoilt && answers[index] == sample->truths[index];
        if (!is_right &&
            (score.wrong == 0 || (index <= lines && !spoilt &&
                                  simplicity(&sample->boards[index]) >
                                      simplicity(&sample->boards[score.simplest_wrong])))) {
            score.simplest_wrong = index;
        }
        score.first_wrong = !is_right && score.wrong == 0 ? index : score.first_wrong;
        score.wrong += !is_right;
        score.broken += !is_right && sample->was_right[index];
        score.signature = random_mix(score.signature + (read ? (uint64_t)answers[index] : 0) + 7);
        if (right) {
            right[index] = is_right;
        }
    }
    free(answers);
    return score;
}
