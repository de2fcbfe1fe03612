/* Real versions of a mistake differ a little from any model, and a typo can mimic one. So a mistake
 * is named only if one of its forms gives the program's answer on nine in ten of the boards that
 * either gets wrong, there are enough such boards, and no other explanation comes close. Pairs of
 * mistakes are so many that one of them might fit by chance, and so must fit far better still: a
 * pair may miss only one such board in 33. A mistake that changes no answer while another is there
 * goes unnamed, as start-reused does beside at-most-t. */
#include "puzzles/mistakes/diagnose.h"

#include "core/bits.h"

enum { LEAST_AGREED = 8, NODE_CAP = 200000, PAIR_MISSES_ONE_IN = 33 };

static const struct diagnosis NOTHING = {.mistake = MISTAKE_NONE, .second = MISTAKE_NONE};

static int misses_of(const struct diagnosis *fit)
{
    return fit->probes - fit->agreed;
}

/* What a search for the best fit starts from: any fit with fewer misses beats it. */
static struct diagnosis no_fit(int misses)
{
    struct diagnosis fit = NOTHING;
    fit.probes = misses;
    return fit;
}

/* A rival with fewer misses than this is too close to a fit with `misses` of its own. */
static int clear_margin(int misses)
{
    return 2 * misses + 3;
}

static bool is_close_fit(const struct diagnosis *fit)
{
    return fit->agreed >= LEAST_AGREED && 10 * fit->agreed >= 9 * fit->probes;
}

/* Misspelling is a mistake of its own, so the other models are fitted to what was meant. */
static int meant_answer(const struct answer_sheet *sheet, size_t index)
{
    int answer = sheet->answers[index];
    return answer == ANSWER_MISSPELT_YES  ? ANSWER_YES
           : answer == ANSWER_MISSPELT_NO ? ANSWER_NO
                                          : answer;
}

static bool is_wrong(const struct answer_sheet *sheet, size_t index)
{
    return sheet->answers[index] != ANSWER_MISSING &&
           meant_answer(sheet, index) != sheet->expected[index];
}

/* ---- Fitting one model ----------------------------------------------------------------------- */

static void count_board(struct diagnosis *fit, const struct answer_sheet *sheet, size_t index,
                        int predicted)
{
    if (sheet->answers[index] != ANSWER_MISSING &&
        (predicted != sheet->expected[index] || is_wrong(sheet, index))) {
        fit->probes++;
        fit->agreed += predicted == meant_answer(sheet, index);
    }
}

/* Gives up at `most_misses`. The program's wrong answers go first, as most models miss those. */
static struct diagnosis fit_model(const struct answer_sheet *sheet, struct model model,
                                  int most_misses)
{
    struct diagnosis fit = {.mistake = model.mistake, .second = MISTAKE_NONE, .model = model};
    for (int wrong = 1; wrong >= 0; wrong--) {
        for (size_t index = 0; index < sheet->count && misses_of(&fit) < most_misses; index++) {
            if (sheet->answers[index] != ANSWER_MISSING && is_wrong(sheet, index) == wrong) {
                count_board(&fit, sheet, index,
                            model_answer(&model, &sheet->boards[index], NODE_CAP));
            }
        }
    }
    return fit;
}

/* All that the stale model carries from case to case is its best result. So each board is run after
 * the one earlier board that gave that result, in place of all the earlier ones. */
static struct diagnosis fit_stale_model(const struct answer_sheet *sheet, struct model model)
{
    struct diagnosis fit = {.mistake = model.mistake, .second = MISTAKE_NONE, .model = model};
    thinice_board pair[2] = {sheet->boards[0]};
    for (size_t index = 0; index < sheet->count; index++) {
        int predicted[2];
        pair[1] = sheet->boards[index];
        model_run(&model, pair, 2, NODE_CAP, predicted);
        if (predicted[1] != predicted[0]) {
            pair[0] = pair[1];
        }
        count_board(&fit, sheet, index, predicted[1]);
    }
    return fit;
}

static struct diagnosis fit_mistake(const struct answer_sheet *sheet, enum mistake mistake,
                                    int most_misses)
{
    if (mistake == MISTAKE_STALE_STATE) {
        return fit_stale_model(sheet, model_form(sheet->problem, mistake, 0));
    }
    struct diagnosis best = no_fit(most_misses);
    for (int form = 0; form < model_diagnosed_form_count(sheet->problem->puzzle, mistake); form++) {
        struct diagnosis fit =
            fit_model(sheet, model_form(sheet->problem, mistake, form), misses_of(&best));
        if (misses_of(&fit) < misses_of(&best)) {
            best = fit;
        }
    }
    return best;
}

/* ---- One mistake ----------------------------------------------------------------------------- */

/* Whether it is a switch in the textbook search that changes its answers. */
static bool is_wrong_answer_switch(const struct answer_sheet *sheet, enum mistake mistake)
{
    return mistake_forms(mistake, sheet->problem->puzzle)->switch_name &&
           mistake_entry(mistake)->verdict == VERDICT_WA && mistake != MISTAKE_ANSWER_SPELLING;
}

/* How often the simplest explanation misses: that the program prints the same for every board. */
static int constant_misses(const struct answer_sheet *sheet)
{
    int commonest = 0, answered = 0;
    for (int answer = -1; answer <= sheet->problem->max_throws + 1; answer++) {
        int times = 0;
        answered = 0;
        for (size_t index = 0; index < sheet->count; index++) {
            times += meant_answer(sheet, index) == answer;
            answered += sheet->answers[index] != ANSWER_MISSING;
        }
        commonest = max_int(commonest, times);
    }
    return answered - commonest;
}

/* The best fit, and the misses of the next best explanation. */
struct ranking {
    struct diagnosis best;
    int rival_misses;
};

static struct ranking rank_switches(const struct answer_sheet *sheet, int far)
{
    struct ranking ranking = {no_fit(far), constant_misses(sheet)};
    if (sheet->problem->puzzle == THINICE_CURLING) {
        struct diagnosis look_alike = fit_model(sheet, model_never_reversing(sheet->problem), far);
        ranking.rival_misses = min_int(ranking.rival_misses, misses_of(&look_alike));
    }
    for (enum mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
        if (is_wrong_answer_switch(sheet, mistake)) {
            struct diagnosis fit = fit_mistake(sheet, mistake, far);
            ranking.rival_misses =
                min_int(ranking.rival_misses, max_int(misses_of(&fit), misses_of(&ranking.best)));
            ranking.best = misses_of(&fit) < misses_of(&ranking.best) ? fit : ranking.best;
        }
    }
    return ranking;
}

/* ---- Two mistakes ---------------------------------------------------------------------------- */

static struct diagnosis fit_pair(const struct answer_sheet *sheet, enum mistake first,
                                 enum mistake second, int most_misses)
{
    thinice_puzzle puzzle = sheet->problem->puzzle;
    struct diagnosis best = no_fit(most_misses);
    for (int form = 0; form < model_diagnosed_form_count(puzzle, first); form++) {
        for (int other = 0; other < model_diagnosed_form_count(puzzle, second); other++) {
            struct model model;
            if (model_of_two(sheet->problem, first, form, second, other, &model)) {
                struct diagnosis fit = fit_model(sheet, model, misses_of(&best));
                fit.second = second;
                best = misses_of(&fit) < misses_of(&best) ? fit : best;
            }
        }
    }
    return best;
}

static struct ranking rank_pairs(const struct answer_sheet *sheet, int far)
{
    struct ranking ranking = {no_fit(far), far};
    for (enum mistake first = 0; first < MISTAKE_STALE_STATE; first++) {
        for (enum mistake second = first + 1; second < MISTAKE_STALE_STATE; second++) {
            if (is_wrong_answer_switch(sheet, first) && is_wrong_answer_switch(sheet, second)) {
                struct diagnosis fit = fit_pair(
                    sheet, first, second, min_int(far, clear_margin(misses_of(&ranking.best))));
                ranking.rival_misses = min_int(ranking.rival_misses,
                                               max_int(misses_of(&fit), misses_of(&ranking.best)));
                if (misses_of(&fit) < misses_of(&ranking.best)) {
                    ranking.best = fit;
                }
            }
        }
    }
    return ranking;
}

/* Each of the two must be needed: no one mistake alone comes close. */
static struct diagnosis find_pair(const struct answer_sheet *sheet, int wrong,
                                  const struct ranking *single)
{
    int single_misses = min_int(misses_of(&single->best), single->rival_misses);
    if (single_misses < clear_margin(0)) {
        return NOTHING;
    }
    struct ranking pairs = rank_pairs(sheet, clear_margin(wrong / PAIR_MISSES_ONE_IN));
    int misses = misses_of(&pairs.best);
    /* Where the pair only adds to the best single fit, the gain is all the evidence for what it
     * adds. */
    bool adds =
        pairs.best.mistake == single->best.mistake || pairs.best.second == single->best.mistake;
    bool fits = is_close_fit(&pairs.best) && PAIR_MISSES_ONE_IN * misses <= pairs.best.probes &&
                single_misses >= clear_margin(misses + adds);
    return fits && pairs.rival_misses >= clear_margin(misses) ? pairs.best : NOTHING;
}

/* ---- Shared marks ---------------------------------------------------------------------------- */

/* Where branches share a board, the answers turn on small choices, such as when a block is taken
 * away, and a program may match no one form. This counts its wrong answers that some form gives. */
static struct diagnosis fit_any_queue_form(const struct answer_sheet *sheet)
{
    enum { ENOUGH = 25 };
    struct diagnosis fit = NOTHING;
    int forms = model_diagnosed_form_count(sheet->problem->puzzle, MISTAKE_SHARED_MARKS);
    for (size_t index = 0; index < sheet->count; index++) {
        fit.probes += is_wrong(sheet, index);
        for (int form = 0; form < forms && is_wrong(sheet, index); form++) {
            struct model model = model_form(sheet->problem, MISTAKE_SHARED_MARKS, form);
            if (model_answer(&model, &sheet->boards[index], NODE_CAP) ==
                meant_answer(sheet, index)) {
                fit.agreed++;
                break;
            }
        }
    }
    if (fit.agreed < ENOUGH || 20 * fit.agreed < 19 * fit.probes) {
        return NOTHING;
    }
    fit.mistake = MISTAKE_SHARED_MARKS;
    fit.model = fit_mistake(sheet, MISTAKE_SHARED_MARKS, (int)sheet->count + 1).model;
    return fit;
}

/* Some forms answer just as a depth-first mistake does. Then that one is named, and shared marks
 * too only if the program is seen to keep a queue. */
static struct diagnosis add_shared_marks(const struct answer_sheet *sheet, struct diagnosis found,
                                         const struct ranking *single, int far)
{
    int most_misses = found.mistake == MISTAKE_NONE ? far : misses_of(&found) + 1;
    struct diagnosis shared = fit_mistake(sheet, MISTAKE_SHARED_MARKS, most_misses);
    bool has_queue = sheet->search == SEARCH_WITH_QUEUE;
    int misses = misses_of(&shared);
    int rival_misses = min_int(misses_of(&single->best), single->rival_misses);
    if (found.mistake == MISTAKE_NONE) {
        if (is_close_fit(&shared) && rival_misses >= (has_queue ? misses : clear_margin(misses))) {
            return shared;
        }
        return has_queue && sheet->problem->puzzle == THINICE_CURLING ? fit_any_queue_form(sheet)
                                                                      : NOTHING;
    }
    if (!is_close_fit(&shared) || found.second != MISTAKE_NONE) {
        return found;
    }
    if (found.mistake != MISTAKE_VISITED_CELLS && misses_of(&found) >= clear_margin(misses)) {
        return shared;
    }
    if (has_queue) {
        found.second = MISTAKE_SHARED_MARKS;
        found.model = shared.model;
    }
    return found;
}

/* ---- The whole diagnosis --------------------------------------------------------------------- */

static struct diagnosis diagnose_meant_answers(const struct answer_sheet *sheet)
{
    int wrong = 0;
    for (size_t index = 0; index < sheet->count; index++) {
        wrong += is_wrong(sheet, index);
    }
    if (wrong < LEAST_AGREED) {
        return NOTHING;
    }
    /* A fit of nine in ten misses at most a ninth as many boards as the program gets wrong. */
    int far = clear_margin(wrong / 9);
    struct ranking single = rank_switches(sheet, far);
    struct diagnosis found = find_pair(sheet, wrong, &single);
    if (found.mistake == MISTAKE_NONE && is_close_fit(&single.best) &&
        single.rival_misses >= clear_margin(misses_of(&single.best))) {
        found = single.best;
    }
    return sheet->search == SEARCH_RECURSIVE ? found : add_shared_marks(sheet, found, &single, far);
}

struct diagnosis diagnose_sheet(const struct answer_sheet *sheet)
{
    struct diagnosis found = diagnose_meant_answers(sheet);
    int misspelt = 0;
    for (size_t index = 0; index < sheet->count; index++) {
        misspelt += meant_answer(sheet, index) != sheet->answers[index];
    }
    if (misspelt == 0) {
        return found;
    }
    struct model model = model_form(sheet->problem, MISTAKE_ANSWER_SPELLING, 0);
    return (struct diagnosis){MISTAKE_ANSWER_SPELLING, found.mistake, model, misspelt, misspelt};
}
