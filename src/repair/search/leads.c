#include "repair/search/leads.h"

#include "core/bits.h"

#include <stdlib.h>

/* These are in the units of a mutation's cost. */
enum {
    FOR_A_SITE = 2,
    MOST_SITES = 6,
    FOR_NO_STRAY = 8,
    FOR_A_MENDED_CASE = 2,
    MOST_MENDED = 3,
    FOR_TWICE_THE_LOSS = 16 /* most slips that are put into a program spoil many answers */
};

static int rank_of(const struct subject *subject, struct mutant lead, const struct score *score,
                   const struct score *base)
{
    int sites = max_int(-MOST_SITES, min_int(MOST_SITES, score->reached - base->reached));
    int more_loss = min_int(score->loss - base->loss, max_int(1, base->loss));
    return mutant_cost(&subject->mutations, lead) - FOR_A_SITE * sites +
           (score->outside & ~base->outside   ? FOR_NO_STRAY
            : base->outside & ~score->outside ? -FOR_NO_STRAY
                                              : 0) +
           FOR_TWICE_THE_LOSS * more_loss / max_int(1, base->loss) -
           FOR_A_MENDED_CASE * min_int(score->mended, MOST_MENDED);
}

static bool act_alike(const struct score *a, const struct score *b)
{
    return a->signature == b->signature && a->steps == b->steps && a->reached == b->reached;
}

size_t choose_leads(struct subject *subject, struct candidates *candidates, size_t most)
{
    const struct case_group *quick = subject->groups.quick;
    struct mutant *leads = candidates->leads;
    struct score *scores = calloc(candidates->lead_count + 1, sizeof *scores);
    if (!scores) {
        subject->status = THINICE_ERROR_MEMORY;
        return 0;
    }
    struct score base = subject_score_one(subject, quick, (struct mutant){0});
    size_t count = subject_score(subject, quick, leads, candidates->lead_count, scores), chosen = 0;
    for (; chosen < most && chosen < count; chosen++) {
        size_t best = chosen;
        for (size_t index = chosen + 1; index < count; index++) {
            if (rank_of(subject, leads[index], &scores[index], &base) <
                rank_of(subject, leads[best], &scores[best], &base)) {
                best = index;
            }
        }
        struct mutant lead = leads[best];
        struct score score = scores[best];
        leads[best] = leads[chosen];
        scores[best] = scores[chosen];
        leads[chosen] = lead;
        size_t kept = chosen + 1;
        for (size_t index = kept; index < count; index++) {
            leads[kept] = leads[index];
            scores[kept] = scores[index];
            kept += !act_alike(&scores[index], &score);
        }
        count = kept;
    }
    free(scores);
    candidates->lead_count = chosen;
    return chosen;
}
