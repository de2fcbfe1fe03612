/* Real versions of a mistake differ a little from any model, and a typo can mimic one. So a mistake
 * is named only if one of its variants gives the program's answer on nine in ten of the boards that
 * either gets wrong, there are enough such boards, and no other explanation comes close. */
#include "judge/mistakes/diagnose.h"

#include "core/bits.h"

enum { LEAST_AGREED = 8, NODE_CAP = 200000 };

struct evidence {
    const thinice_board *boards;
    const int *truths, *answers;
    size_t count;
    int answered, wrong;
};

static int misses_of(const struct diagnosis *fit)
{
    return fit->probes - fit->agreed;
}

/* A rival with fewer misses than this is too close to a fit with `misses` of its own. */
static int clear_margin(int misses)
{
    return 2 * misses + 3;
}

static void tally(struct diagnosis *fit, int predicted, int truth, int answer)
{
    if (predicted != truth || answer != truth) {
        fit->probes++;
        fit->agreed += predicted == answer;
    }
}

/* Gives up at `most_misses`. The program's wrong answers go first, as most models miss those. */
static struct diagnosis fit_model(const struct evidence *evidence, struct model model,
                                  int most_misses)
{
    struct diagnosis fit = {.mistake = model.mistake, .second = MISTAKE_NONE, .model = model};
    for (int right = 0; right <= 1; right++) {
        for (size_t index = 0; index < evidence->count && misses_of(&fit) < most_misses; index++) {
            int truth = evidence->truths[index], answer = evidence->answers[index];
            if (answer != ANSWER_MISSING && (answer == truth) == right) {
                tally(&fit, model_answer(&model, &evidence->boards[index], NODE_CAP), truth,
                      answer);
            }
        }
    }
    return fit;
}

/* The stale model remembers only its best result, so the board that gave it stands for them all. */
static struct diagnosis fit_stale_model(const struct evidence *evidence, struct model model)
{
    struct diagnosis fit = {.mistake = model.mistake, .second = MISTAKE_NONE, .model = model};
    thinice_board pair[2] = {evidence->boards[0]};
    for (size_t index = 0; index < evidence->count; index++) {
        int predicted[2];
        pair[1] = evidence->boards[index];
        model_run(&model, pair, 2, NODE_CAP, predicted);
        if (predicted[1] != predicted[0]) {
            pair[0] = pair[1];
        }
        if (evidence->answers[index] != ANSWER_MISSING) {
            tally(&fit, predicted[1], evidence->truths[index], evidence->answers[index]);
        }
    }
    return fit;
}

static struct diagnosis fit_mistake(const struct evidence *evidence, enum mistake mistake,
                                    int most_misses)
{
    thinice_puzzle puzzle = evidence->boards[0].puzzle;
    if (mistake == MISTAKE_STALE_STATE) {
        return fit_stale_model(evidence, model_variant(puzzle, mistake, 0));
    }
    struct diagnosis best = {.mistake = MISTAKE_NONE, .probes = most_misses};
    for (int variant = 0; variant < model_variant_count(puzzle, mistake); variant++) {
        struct model model = model_variant(puzzle, mistake, variant);
        struct diagnosis fit = fit_model(evidence, model, misses_of(&best));
        if (misses_of(&fit) < misses_of(&best)) {
            best = fit;
        }
    }
    return best;
}

/* The misses of the dullest rival: a program that prints the same whatever the board. */
static int constant_misses(const struct evidence *evidence)
{
    int commonest = 0;
    for (int answer = -1; answer <= JUDGE_CURLING_MAX_THROWS + 1; answer++) {
        int times = 0;
        for (size_t index = 0; index < evidence->count; index++) {
            times += evidence->answers[index] == answer;
        }
        commonest = max_int(commonest, times);
    }
    return evidence->answered - commonest;
}

struct diagnosis diagnose_sheet(const struct answer_sheet *sheet)
{
    const thinice_board *boards = sheet->boards;
    const int *truths = sheet->truths, *answers = sheet->answers;
    size_t count = sheet->count;
    const struct diagnosis nothing = {.mistake = MISTAKE_NONE, .second = MISTAKE_NONE};
    struct evidence evidence = {boards, truths, answers, count, 0, 0};
    int misspelt = 0;
    for (size_t index = 0; index < count; index++) {
        int answer = answers[index];
        evidence.answered += answer != ANSWER_MISSING;
        evidence.wrong += answer != ANSWER_MISSING && answer != truths[index];
        misspelt += answer == ANSWER_MISSPELT_NO || answer == ANSWER_MISSPELT_YES;
    }
    if (misspelt > 0) {
        struct model model = model_variant(THINICE_BONE, MISTAKE_ANSWER_SPELLING, 0);
        return (struct diagnosis){MISTAKE_ANSWER_SPELLING, MISTAKE_NONE, model, misspelt, misspelt};
    }
    if (evidence.wrong < LEAST_AGREED) {
        return nothing;
    }

    /* A fit of nine in ten misses at most a ninth as many boards as the program gets wrong. */
    int far = clear_margin(evidence.wrong / 9);
    struct diagnosis best = {.mistake = MISTAKE_NONE, .probes = far};
    int rival_misses = constant_misses(&evidence);
    if (boards[0].puzzle == THINICE_CURLING) {
        struct diagnosis look_alike =
            fit_model(&evidence, model_never_reversing(AS_PROBLEM(THINICE_CURLING)), far);
        rival_misses = min_int(rival_misses, misses_of(&look_alike));
    }
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (mistake == MISTAKE_NO_PARITY_CUT || mistake == MISTAKE_SHARED_MARKS ||
            mistake == MISTAKE_ANSWER_SPELLING) {
            continue;
        }
        struct diagnosis fit = fit_mistake(&evidence, mistake, far);
        rival_misses = min_int(rival_misses, max_int(misses_of(&fit), misses_of(&best)));
        if (misses_of(&fit) < misses_of(&best)) {
            best = fit;
        }
    }
    bool fits = best.agreed >= LEAST_AGREED && 10 * best.agreed >= 9 * best.probes;
    return fits && rival_misses >= clear_margin(misses_of(&best)) ? best : nothing;
}
