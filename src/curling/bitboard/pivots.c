#include "curling/bitboard/pivots.h"

#include "core/bits.h"

enum {
    POSITIONS_PER_TRIAL = 8,
    SCORE_TO_JOIN = 16,
    SPREAD = 256, /* see pivot_trial_end */
    MOST_DOUBLINGS = 5
};

static bool is_pivot(const struct bit_rink *rink, struct place cell)
{
    for (int i = 0; i < rink->pivot_count; i++) {
        if (same_place(rink->pivots[i], cell)) {
            return true;
        }
    }
    return false;
}

/* A cheat near the goal misleads the most lines of play, so cells there are drawn most often. */
static struct place draw_cell(struct random *random, struct place goal)
{
    int radius = 1 << random_between(random, 1, MOST_DOUBLINGS);
    int row = goal.row + random_between(random, -radius, radius);
    return (struct place){row, goal.column + random_between(random, -radius, radius)};
}

bool pivot_trial_begin(struct pivot_trial *trial, struct bit_rink *rink)
{
    if (rink->pivot_count == MOST_PIVOTS || ++trial->positions < trial->next_trial) {
        return false;
    }
    if (trial->score == 0) {
        trial->candidate = draw_cell(&trial->random, rink->goal);
        if (!bit_rink_contains(rink, trial->candidate) || is_pivot(rink, trial->candidate) ||
            !bit_rink_has_block(rink, trial->candidate)) {
            return false;
        }
    }
    rink->pivots[rink->pivot_count++] = trial->candidate;
    return true;
}

/* Neighbouring positions are much alike, so the trials of a promising candidate are spread out over
 * a fair share of the search. */
void pivot_trial_end(struct pivot_trial *trial, struct bit_rink *rink, bool has_refuted)
{
    trial->score = has_refuted ? trial->score + 1 : max_int(trial->score - 1, 0);
    trial->next_trial =
        trial->positions + POSITIONS_PER_TRIAL + trial->positions * (uint64_t)trial->score / SPREAD;
    if (trial->score == SCORE_TO_JOIN) {
        trial->score = 0;
    } else {
        rink->pivot_count--;
    }
}
