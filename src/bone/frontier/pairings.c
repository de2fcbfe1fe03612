#include "bone/frontier/pairings.h"

/* A pairing holds, for each end, the rank of its path's other end. */
enum { RANK_BITS = 5, RANK_MASK = 31, RANKS_IN_WORD = 12 };
#define ABANDONED (UINT64_C(1) << 63)

static int mate_of(const struct word_pair *pairing, int rank)
{
    return (int)(pairing->words[rank / RANKS_IN_WORD] >> rank % RANKS_IN_WORD * RANK_BITS) &
           RANK_MASK;
}

static void set_mate(struct word_pair *pairing, int rank, int mate)
{
    pairing->words[rank / RANKS_IN_WORD] |= (uint64_t)mate << rank % RANKS_IN_WORD * RANK_BITS;
}

/* The ends that the node gives, and those whose mates it takes, are left loose. They are two, which
 * now belong together, or none. `moved` has each end's new rank, or NONE if it is taken. */
static bool change_pairing(const struct word_pair *before, struct end_change change,
                           const int *moved, struct word_pair *after)
{
    uint32_t loose = change.given;
    *after = (struct word_pair){{0}};
    for (int rank = 0; rank < 2 * change.paths; rank++) {
        int mate = moved[mate_of(before, rank)];
        if (moved[rank] != NONE && mate != NONE) {
            set_mate(after, moved[rank], mate);
        } else if (moved[rank] != NONE) {
            loose |= UINT32_C(1) << moved[rank];
        }
    }
    if (loose) {
        set_mate(after, lowest_bit_index(loose), highest_bit_index(loose));
        set_mate(after, highest_bit_index(loose), lowest_bit_index(loose));
    }
    bool closes_loop = change.taken && !loose;
    return !closes_loop || change.paths == 1;
}

bool pairings_map(const struct key_set *before, struct end_change change, struct key_set *after,
                  uint32_t *map, struct budget *budget)
{
    int moved[FRONTIER_SLOTS];
    uint64_t free_ranks = ~(uint64_t)change.given;
    for (int rank = 0; rank < 2 * change.paths; rank++) {
        moved[rank] = change.taken >> rank & 1 ? NONE : lowest_bit_index(free_ranks);
        free_ranks = moved[rank] == NONE ? free_ranks : without_lowest_bit(free_ranks);
    }
    before += change.paths;
    after += change.paths + (count_bits(change.given) - count_bits(change.taken)) / 2;
    for (uint32_t i = 0; i < before->count; i++) {
        struct word_pair pairing;
        map[i] = NO_KEY;
        if (!(before->keys[i].words[0] & ABANDONED) &&
            change_pairing(&before->keys[i], change, moved, &pairing)) {
            map[i] = key_set_add(after, budget, pairing.words[0], pairing.words[1]);
            if (map[i] == NO_KEY) {
                return false;
            }
        }
    }
    return true;
}

void pairing_abandon(struct word_pair *pairing)
{
    pairing->words[0] |= ABANDONED;
}
