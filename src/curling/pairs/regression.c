/* A subgoal is a cell for the stone, some facts, and a number of throws. Unless the board meets it
 * as it is given, the last throw of a line that meets it ended there by hitting a neighbour, which
 * was present until then, after crossing only blocks that were gone. Trying every such throw gives
 * the subgoals of one throw earlier.
 *
 * When they all fail, few of the facts are to blame. A lemma is learnt for those alone, and it is
 * sound because bound_by_last_throw has checked it: the board as given does not meet it, and every
 * throw that could make it true starts from a subgoal that the graph or an earlier lemma puts at no
 * less than one throw fewer. One lemma then stands for all the ways to break the other blocks.
 *
 * That check stays true of every lemma, as no bound ever falls. So suppose that no lemma has just n
 * throws, where n is more than any number in the graph. A line that meets a lemma of more than n
 * met one of at least n a throw earlier, and so one of more than n, and so on back to the start,
 * which meets none. Those lemmas therefore hold for any number of throws. This is how the search
 * proves that there is no route at all. */
#include "curling/pairs/regression.h"

enum { LEAP_IN_REVIEW = 3, LEMMAS_PER_WORK = 24 };

enum outcome { MET, REFUTED, PAUSED };

/* One of the throws that end on a cell. Begin with just the cell and a direction of -1. */
struct last_throw {
    int cell, direction, origin;
    int hit;              /* the block, or 0 if the cell is the goal */
    struct facts needs;   /* what must be true before it */
    struct facts forbids; /* what cannot be true after it */
};

static void cross(struct last_throw *last, int block)
{
    if (block > SITE_ICE) {
        facts_add(&last->needs, fact_gone(block));
        facts_add(&last->forbids, fact_present(block));
    }
}

static bool is_forbidden(const struct planning_graph *graph, const struct last_throw *last,
                         const struct facts *facts)
{
    return facts_first_shared(&last->forbids, facts, graph->words) != NO_FACT;
}

static bool start_further_back(const struct planning_graph *graph, struct last_throw *last,
                               const struct facts *facts)
{
    last->origin -= graph->step[last->direction];
    cross(last, graph->sites[last->origin]);
    return graph->sites[last->origin] >= SITE_ICE && !is_forbidden(graph, last, facts);
}

/* Goes on to the next throw that can leave `facts` true, and says whether there is one. */
static bool next_last_throw(const struct planning_graph *graph, struct last_throw *last,
                            const struct facts *facts)
{
    bool found = last->direction >= 0 && start_further_back(graph, last, facts);
    while (!found && ++last->direction < DIRECTIONS) {
        bool wins = last->cell == graph->goal;
        last->hit = wins ? 0 : graph->sites[last->cell + graph->step[last->direction]];
        if (wins || last->hit > SITE_ICE) {
            last->origin = last->cell;
            last->needs = last->forbids = (struct facts){0};
            facts_add(&last->needs, fact_present(last->hit));
            if (!wins) {
                facts_add(&last->forbids, fact_present(last->hit));
            }
            cross(last, graph->sites[last->cell]);
            found = start_further_back(graph, last, facts);
        }
    }
    return found;
}

/* What must be true before the throw, for `after` to be true after it. */
static void undo(const struct planning_graph *graph, const struct last_throw *last,
                 const struct facts *after, struct facts *before)
{
    for (int i = 0; i < graph->words; i++) {
        before->words[i] = after->words[i] | last->needs.words[i];
    }
    facts_remove(before, fact_gone(last->hit));
}

/* A fact that says that some block is gone, or NO_FACT. */
static int first_gone(const struct planning_graph *graph, const struct facts *facts)
{
    for (int i = 0; i < graph->words; i++) {
        if (facts->words[i] & ~PRESENT_FACTS) {
            return 64 * i + lowest_bit_index(facts->words[i] & ~PRESENT_FACTS);
        }
    }
    return NO_FACT;
}

static bool is_given(const struct planning_graph *graph, int cell, const struct facts *facts)
{
    return cell == graph->start && first_gone(graph, facts) == NO_FACT;
}

/* A lower bound on the throws of a subgoal: one more than the least of those before it. Any result
 * up to `too_few` means only that it is no more; one above `enough` may be lower than it could. */
static int bound_by_last_throw(const struct lemmas *lemmas, int cell, const struct facts *facts,
                               int too_few, int enough)
{
    const struct planning_graph *graph = lemmas->graph;
    int bound = is_given(graph, cell, facts) ? 0 : UNREACHED;
    struct last_throw last;
    struct facts before;
    last.cell = cell;
    last.direction = -1;
    while (bound > too_few && next_last_throw(graph, &last, facts)) {
        undo(graph, &last, facts, &before);
        int throws =
            lemmas_bound(lemmas, last.origin, &before, min_int(enough, bound - 1) - 1, NULL);
        if (throws != UNREACHED) {
            bound = min_int(bound, min_int(throws + 1, MOST_GRAPH_THROWS));
        }
    }
    return bound;
}

/* `blamed` cannot be met within `throws`. Drops each fact that is not needed for that, and keeps
 * the lemma. That of the goal is the new lower bound. */
static NEVER_INLINE enum outcome learn(struct regression *search, int cell, struct facts *blamed,
                                       int throws)
{
    struct lemmas *lemmas = &search->lemmas;
    uint16_t listed[MOST_FACTS];
    int count = facts_list(blamed->words, lemmas->graph->words, listed);
    for (int i = 1; i < count; i++) {
        facts_remove(blamed, listed[i]);
        if (bound_by_last_throw(lemmas, cell, blamed, throws, throws) <= throws) {
            facts_add(blamed, listed[i]);
        }
    }
    int bound = bound_by_last_throw(lemmas, cell, blamed, throws, MOST_GRAPH_THROWS);
    if (cell == lemmas->graph->goal) {
        search->lower = bound == UNREACHED ? NEVER : bound;
        search->review_throws = 1;
        return REFUTED;
    }
    search->has_learnt = true;
    search->is_spent = !lemmas_add(lemmas, cell, blamed, bound);
    return search->is_spent ? PAUSED : REFUTED;
}

/* After MET the route has the throws that do it. After REFUTED, `blamed` is some of the facts that
 * cannot be met so soon either. Only the throws that `blamed` leaves open are looked at. */
static enum outcome meet(struct regression *search, int cell, const struct facts *facts, int throws,
                         struct facts *blamed)
{
    const struct lemmas *lemmas = &search->lemmas;
    const struct planning_graph *graph = lemmas->graph;
    if (is_given(graph, cell, facts)) {
        return MET;
    }
    if (graph->budget->work >= search->until && search->has_learnt) {
        return PAUSED;
    }
    *blamed = (struct facts){0};
    facts_add(blamed, ALWAYS);
    struct facts before, cause;
    for (struct last_throw last = {.cell = cell, .direction = -1};
         next_last_throw(graph, &last, blamed);) {
        undo(graph, &last, blamed, &before);
        if (lemmas_bound(lemmas, last.origin, &before, throws - 1, NULL) >= throws) {
            continue;
        }
        if (is_forbidden(graph, &last, facts)) {
            facts_add(blamed, facts_first_shared(&last.forbids, facts, graph->words));
            continue;
        }
        undo(graph, &last, facts, &before);
        enum outcome outcome =
            lemmas_bound(lemmas, last.origin, &before, throws - 1, &cause) < throws
                ? meet(search, last.origin, &before, throws - 1, &cause)
                : REFUTED;
        if (outcome == MET) {
            search->route[search->route_size++] = DIRECTION_LETTERS[last.direction];
        }
        if (outcome != REFUTED) {
            return outcome;
        }
        for (int i = 0; i < graph->words; i++) {
            blamed->words[i] |= cause.words[i] & ~last.needs.words[i];
        }
    }
    if (is_given(graph, cell, blamed)) {
        facts_add(blamed, first_gone(graph, facts));
    }
    return learn(search, cell, blamed, throws);
}

static void make_lemmas_final(struct regression *search, int above)
{
    for (int cell = 0; cell < search->lemmas.graph->cells; cell++) {
        struct lemma_list *list = &search->lemmas.at[cell];
        for (int i = 0; i < list->count; i++) {
            list->throws[i] = list->throws[i] > above ? UNREACHED : list->throws[i];
        }
    }
}

/* Later lemmas may let an earlier one claim more throws. This goes through those of one cell and
 * one number of throws. */
static void review(struct regression *search)
{
    const struct lemmas *lemmas = &search->lemmas;
    const struct planning_graph *graph = lemmas->graph;
    const int cell = search->review_cell, throws = search->review_throws;
    struct lemma_list *list = &lemmas->at[cell];
    for (int i = 0; i < list->count; i++) {
        if (list->throws[i] == throws) {
            struct facts facts = lemma_facts(lemmas, cell, i);
            int bound = bound_by_last_throw(lemmas, cell, &facts, throws, throws + LEAP_IN_REVIEW);
            list->throws[i] = (uint8_t)max_int(bound, throws);
            search->has_kept_one |= bound <= throws;
        }
    }
    graph->budget->work += 1 + (uint64_t)list->count / LEMMAS_PER_WORK;
    if (++search->review_cell < graph->cells) {
        return;
    }
    bool is_gap = !search->has_kept_one && search->review_throws > graph->layer;
    if (is_gap) {
        make_lemmas_final(search, search->review_throws);
    }
    search->review_cell = 0;
    search->has_kept_one = false;
    if (is_gap || ++search->review_throws == MOST_GRAPH_THROWS) {
        search->review_throws = 0;
    }
}

void regression_run(struct regression *search, uint64_t until)
{
    const struct planning_graph *graph = search->lemmas.graph;
    struct facts always = {0}, blamed;
    facts_add(&always, ALWAYS);
    search->until = until;
    search->has_learnt = false;
    search->is_spent |= search->lower >= MOST_GRAPH_THROWS;
    while (search->review_throws > 0 && graph->budget->work < until) {
        review(search);
    }
    if (!search->is_spent && search->review_throws == 0) {
        meet(search, graph->goal, &always, search->lower, &blamed);
    }
}

void regression_init(struct regression *search, const struct planning_graph *graph)
{
    *search = (struct regression){.lower = graph->lower};
    search->is_spent = !lemmas_init(&search->lemmas, graph);
}

void regression_release(struct regression *search)
{
    lemmas_release(&search->lemmas);
}
