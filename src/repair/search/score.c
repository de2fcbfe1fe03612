#include "repair/search/score.h"

#include "core/bits.h"

#include <stdlib.h>

enum {
    MOST_PIECES = 160, /* of an output, that are compared */

    /* These add up to LOSS_OF_A_CASE. */
    LOSS_FOR_FORM = 20, /* the output is no list of answers */
    LOSS_FOR_TEXT = 50, /* if it has nothing in common with what is expected */
    LOSS_FOR_ENDING = 30
};

/* Stores a hash of each word, and of each character between words. Returns how many. */
static int cut_into_pieces(const struct buffer *text, uint64_t *pieces, int count)
{
    for (const char *at = buffer_text(text); *at && count < MOST_PIECES; count++) {
        pieces[count] = 0;
        for (const char *end = next_token(at); at < end; at++) {
            pieces[count] = 257 * pieces[count] + (unsigned char)*at;
        }
    }
    return count;
}

/* From 0 to LOSS_FOR_TEXT, by the pieces that are not in the longest common subsequence. */
static int loss_for_text(struct cases cases, const struct buffer *output)
{
    uint64_t printed[MOST_PIECES], expected[MOST_PIECES];
    int printed_count = cut_into_pieces(output, printed, 0), expected_count = 0;
    int common[MOST_PIECES + 1] = {0};
    for (size_t index = 0; index < cases.count; index++) {
        expected_count = cut_into_pieces(&cases.items[index].expected, expected, expected_count);
    }
    for (int row = 0; row < printed_count; row++) {
        for (int column = 0, diagonal = 0; column < expected_count; column++) {
            int above = common[column + 1];
            common[column + 1] =
                printed[row] == expected[column] ? diagonal + 1 : max_int(above, common[column]);
            diagonal = above;
        }
    }
    int total = printed_count + expected_count, unmatched = total - 2 * common[expected_count];
    return total == 0 ? 0 : (LOSS_FOR_TEXT * unmatched + total - 1) / total;
}

static int loss_of_wrong_case(const struct task *task, struct cases cases,
                              const struct outcome *outcome, const struct comparison *comparison)
{
    bool is_malformed = comparison->end == RUN_MALFORMED;
    return LOSS_OF_A_CASE + (is_malformed ? LOSS_FOR_FORM : 0) +
           (is_malformed || !task->join ? loss_for_text(cases, &outcome->output) : 0) +
           (outcome->ending == ENDED_WELL ? 0 : LOSS_FOR_ENDING);
}

bool is_refuting(const struct case_groups *groups, const struct case_group *group,
                 const struct score *score)
{
    bool may_be_heavy = groups->guesses_steps && !group->too_slow && score->wrong == score->slow &&
                        (size_t)score->slow < group->file_count;
    return score->wrong > 0 && !may_be_heavy;
}

void score_outcome(struct case_groups *groups, const struct case_group *group, size_t file,
                   const struct outcome *outcome, struct score *score, bool *right)
{
    const struct task *task = groups->task;
    struct cases cases = cases_of_file(group, file);
    struct comparison comparison = {0};
    bool *matches = calloc(cases.count, sizeof *matches),
         ended_well = outcome->ending == ENDED_WELL;
    thinice_status status = matches && !outcome->output.failed
                                ? task->compare(task, cases, &outcome->output, &comparison, matches)
                                : THINICE_ERROR_MEMORY;
    groups->status = status == THINICE_OK ? groups->status : status;
    /* No one case can be blamed for too many answers, or for a failure after the last. */
    bool spoilt = status != THINICE_OK || comparison.answers > cases.count ||
                  (!ended_well && comparison.answers == cases.count) ||
                  (group->forbids_strays && (outcome->outside & ~groups->own_strays));
    int wrong_before = score->wrong;
    for (size_t index = 0; index < cases.count; index++) {
        size_t place = file + index;
        bool is_right = !spoilt && matches[index],
             was_reached = cases.count == 1 || (!spoilt && index <= comparison.answers);
        if (!is_right && score->wrong++ == 0) {
            score->first_wrong = score->simplest_wrong = place;
        } else if (!is_right && was_reached &&
                   cases.items[index].size < group->cases.items[score->simplest_wrong].size) {
            score->simplest_wrong = place;
        }
        score->broken += !is_right && group->was_right[place];
        score->mended += is_right && !group->is_right[place];
        if (right) {
            right[place] = is_right;
        }
    }
    free(matches);
    if (score->wrong > wrong_before) {
        score->loss +=
            (score->wrong - wrong_before) * loss_of_wrong_case(task, cases, outcome, &comparison);
    }
    if (outcome->ending == ENDED_OUT_OF_STEPS) {
        score->slow++;
        score->slow_files |= file < 64 ? (uint64_t)1 << file : 0;
    }
    score->signature = random_mix(score->signature + outcome->ending);
    uint64_t answer = 0;
    for (size_t at = 0; at < outcome->output.size; at++) {
        char byte = outcome->output.bytes[at];
        score->signature = random_mix(score->signature + (unsigned char)byte);
        answer = random_mix(answer + (unsigned char)byte);
        if (at + 1 == outcome->output.size || (task->join && byte == '\n')) {
            score->answers |= (uint64_t)1 << answer % 64;
            answer = 0;
        }
    }
    score->outside |= outcome->outside;
    score->reached = max_int(score->reached, outcome->reached);
    score->steps = max_int(score->steps, ended_well ? outcome->steps : 0);
}
