#include "curling/pairs/lemmas.h"

#include <string.h>

enum {
    FIRST_CAPACITY = 16,
    WORK_PER_LOOK_UP = 4,
    PAIRS_PER_WORK = 12,
    SIGNATURES_PER_WORK = 24,
    ROTATION = 23 /* odd, so that the words of a set overlap in different ways */
};

bool lemmas_init(struct lemmas *lemmas, const struct planning_graph *graph)
{
    lemmas->graph = graph;
    lemmas->at = budget_try_alloc(graph->budget, (size_t)graph->cells, sizeof *lemmas->at);
    return lemmas->at != NULL;
}

void lemmas_release(struct lemmas *lemmas)
{
    if (lemmas->at) {
        for (int cell = 0; cell < lemmas->graph->cells; cell++) {
            budget_free(lemmas->graph->budget, lemmas->at[cell].signatures);
        }
        budget_free(lemmas->graph->budget, lemmas->at);
        lemmas->at = NULL;
    }
}

/* A subset's signature is a subset of the set's. */
static uint64_t signature_of(const uint64_t *facts, int words)
{
    uint64_t signature = 0;
    for (int i = 0; i < words; i++) {
        signature = (signature << ROTATION | signature >> (64 - ROTATION)) | facts[i];
    }
    return signature;
}

static bool is_subset(const uint64_t *part, const uint64_t *whole, int words)
{
    uint64_t lacking = 0;
    for (int i = 0; i < words; i++) {
        lacking |= part[i] & ~whole[i];
    }
    return lacking == 0;
}

/* The three arrays share one allocation. */
static bool grow(struct lemma_list *list, const struct planning_graph *graph)
{
    size_t capacity = (size_t)max_int(list->capacity + list->capacity / 2, FIRST_CAPACITY);
    size_t count = (size_t)list->count, words = (size_t)graph->words;
    uint64_t *signatures =
        budget_try_resize(graph->budget, NULL, capacity, (words + 1) * sizeof(uint64_t) + 1);
    if (!signatures) {
        return false;
    }
    struct lemma_list grown = {signatures, signatures + capacity,
                               (uint8_t *)(signatures + capacity * (words + 1)), list->count,
                               (int)capacity};
    if (count > 0) {
        memcpy(grown.signatures, list->signatures, count * sizeof(uint64_t));
        memcpy(grown.facts, list->facts, count * words * sizeof(uint64_t));
        memcpy(grown.throws, list->throws, count);
    }
    budget_free(graph->budget, list->signatures);
    *list = grown;
    return true;
}

static void store(struct lemma_list *list, int index, const uint64_t *facts, int words, int throws)
{
    list->signatures[index] = signature_of(facts, words);
    list->throws[index] = (uint8_t)throws;
    memmove(list->facts + index * words, facts, (size_t)words * sizeof *facts);
}

bool lemmas_add(struct lemmas *lemmas, int cell, const struct facts *facts, int throws)
{
    struct lemma_list *list = &lemmas->at[cell];
    const int words = lemmas->graph->words;
    const uint64_t signature = signature_of(facts->words, words);
    lemmas->graph->budget->work += (uint64_t)list->count / SIGNATURES_PER_WORK;
    for (int i = list->count - 1; i >= 0; i--) {
        if (!(signature & ~list->signatures[i]) && list->throws[i] <= throws &&
            is_subset(facts->words, list->facts + i * words, words)) {
            int last = --list->count;
            store(list, i, list->facts + last * words, words, list->throws[last]);
        }
    }
    if (list->count == list->capacity && !grow(list, lemmas->graph)) {
        return false;
    }
    store(list, list->count++, facts->words, words, throws);
    return true;
}

struct facts lemma_facts(const struct lemmas *lemmas, int cell, int index)
{
    const int words = lemmas->graph->words;
    struct facts facts = {0};
    memcpy(facts.words, lemmas->at[cell].facts + index * words, (size_t)words * sizeof(uint64_t));
    return facts;
}

static int blame_pair(int throws, int first, int second, struct facts *cause)
{
    if (cause) {
        *cause = (struct facts){0};
        facts_add(cause, first);
        facts_add(cause, second);
    }
    return throws;
}

static int bound_by_graph(const struct planning_graph *graph, int cell, const struct facts *facts,
                          int enough, struct facts *cause)
{
    const uint8_t *margins = graph->at[cell].margins;
    int least = margins ? margins[ALWAYS] : 0;
    if (!margins || UNREACHED - least > enough) {
        return blame_pair(UNREACHED - least, ALWAYS, ALWAYS, cause);
    }
    uint16_t listed[MOST_FACTS];
    int count = facts_list(facts->words, graph->words, listed);
    graph->budget->work += WORK_PER_LOOK_UP;
    for (int low = 0; low < count - 1; low++) {
        const uint8_t *row = margins + graph_margins_of(graph, listed[low]);
        for (int high = low + 1; high < count; high++) {
            least = min_int(least, row[listed[high]]);
        }
        graph->budget->work += 1 + (uint64_t)(count - low) / PAIRS_PER_WORK;
        if (UNREACHED - least > enough) {
            int high = low + 1;
            while (high < count - 1 && row[listed[high]] != least) {
                high++;
            }
            return blame_pair(UNREACHED - least, listed[low], listed[high], cause);
        }
    }
    return UNREACHED - least;
}

int lemmas_bound(const struct lemmas *lemmas, int cell, const struct facts *facts, int enough,
                 struct facts *cause)
{
    const struct planning_graph *graph = lemmas->graph;
    int bound = bound_by_graph(graph, cell, facts, enough, cause);
    if (bound > enough) {
        return bound;
    }
    const struct lemma_list *list = &lemmas->at[cell];
    const uint64_t lacking = ~signature_of(facts->words, graph->words);
    int i = list->count;
    while (i-- > 0) {
        if (UNLIKELY(!(list->signatures[i] & lacking)) && list->throws[i] > bound &&
            is_subset(list->facts + i * graph->words, facts->words, graph->words)) {
            bound = list->throws[i];
            if (bound > enough) {
                break;
            }
        }
    }
    graph->budget->work += (uint64_t)(list->count - i) / SIGNATURES_PER_WORK;
    if (cause && bound > enough) {
        *cause = lemma_facts(lemmas, cell, i);
    }
    return bound;
}
