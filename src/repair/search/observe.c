#include "repair/search/observe.h"

#include "messages/messages.h"
#include "puzzles/output/answer.h"

#include <stdlib.h>

/* What takes this share of all steps is where the time goes. A slow program must become this many
 * times faster. */
enum { HOT_SHARE = 200, SPEED_UP = 5, SLOW_STEPS = 300000 };

struct observer {
    struct experiment *experiment;
    struct observation seen;
    int *hits;
};

static int hits_of(const struct observer *observer, const struct node *node)
{
    return observer->hits[node_index(&observer->experiment->tree, node)];
}

static void add_stray(struct observation *seen, const struct node *statement)
{
    for (int index = 0; index < seen->stray_count; index++) {
        if (seen->strays[index] == statement) {
            return;
        }
    }
    if (seen->stray_count < MOST_PATCHES) {
        seen->strays[seen->stray_count++] = statement;
    }
}

/* ---- Hangs ----------------------------------------------------------------------------------- */

/* The hottest outer loop in a function that is not hot: it was entered, and never left. */
static const struct node *find_endless_loop(const struct observer *observer, int hot)
{
    const struct tree *tree = &observer->experiment->tree;
    const struct node *best = NULL;
    FOR_EACH_NODE (node, tree->nodes) {
        const struct node *function = enclosing(node, NODE_FUNCTION);
        if (node->kind == NODE_LOOP && hits_of(observer, node->body) >= hot &&
            (!function || hits_of(observer, function->body) < hot / HOT_SHARE) &&
            (!best || (!node_holds(best, node) &&
                       hits_of(observer, node->body) > hits_of(observer, best->body)))) {
            best = node;
        }
    }
    return best;
}

static const struct node *find_hottest_recursion(const struct observer *observer)
{
    const struct tree *tree = &observer->experiment->tree;
    const struct node *best = NULL;
    FOR_EACH_NODE (node, tree->nodes) {
        const struct symbol *callee = node->kind == NODE_CALL ? symbol_of(tree, node) : NULL;
        if (callee && callee->kind == SYMBOL_FUNCTION && node_holds(callee->node, node) &&
            hits_of(observer, callee->node->body) > HOT_SHARE &&
            (!best ||
             hits_of(observer, statement_of(node)) > hits_of(observer, statement_of(best)))) {
            best = node;
        }
    }
    return best;
}

static void observe_hang(struct observer *observer, const struct outcome *outcome)
{
    struct experiment *experiment = observer->experiment;
    struct suspects *suspects = &experiment->location->suspects;
    if (outcome->ending == ENDED_TOO_DEEP) {
        const struct node *call = find_hottest_recursion(observer);
        observer->seen.recursed_endlessly = true;
        suspects_add(suspects, call ? call->first->line : 0, EVIDENCE_HANG, "%s",
                     tr("On this input the call here recurses without end."));
        return;
    }
    /* Only on an input that takes next to no work does a long run mean an endless one. */
    const struct node *loop = find_endless_loop(observer, outcome->steps / HOT_SHARE);
    if (loop && experiment->failure->steps < outcome->steps / (2 * SPEED_UP)) {
        suspects_add(suspects, loop->mark->line, EVIDENCE_HANG,
                     tr("On this input this is an endless loop: it was stopped after %d turns."),
                     hits_of(observer, loop->body));
    }
}

/* ---- Output ---------------------------------------------------------------------------------- */

static bool is_stray_text(thinice_puzzle puzzle, const char *text, size_t size, size_t *lines)
{
    int answer = ANSWER_MISSING;
    return read_answers(puzzle, text, size, JUDGES_RULES, &answer, 1, lines) &&
           answer == ANSWER_GARBLED;
}

static void observe_output(struct observer *observer, const struct outcome *outcome)
{
    struct experiment *experiment = observer->experiment;
    const struct roles *roles = &experiment->edits.roles;
    int cases = roles->case_loop ? hits_of(observer, roles->case_loop->body) : 0;
    cases = cases > (int)experiment->failure->count ? cases : (int)experiment->failure->count;
    const struct record *record = next_record(outcome, RECORD_PRINTS, NULL), *next;
    for (int count = 0; record && count < SLOW_STEPS / HOT_SHARE; record = next, count++) {
        next = next_record(outcome, RECORD_PRINTS, record);
        const struct node *statement = experiment_statement(experiment, record->numbers[0]);
        size_t size = (next ? next->offset : outcome->output.size) - record->offset, lines = 0;
        bool stray = is_stray_text(experiment->edits.puzzle,
                                   buffer_text(&outcome->output) + record->offset, size, &lines);
        /* Text that was gathered elsewhere is not the fault of the line that prints it. */
        bool own_text = statement && !node_mentions(statement, "join toString sb flush");
        bool repeated = own_text && lines > 0 &&
                        (hits_of(observer, statement) > cases ||
                         (node_holds(roles->search, statement) &&
                          experiment->request->failure->lines > experiment->failure->count));
        if (own_text && (stray || repeated)) {
            add_stray(&observer->seen, statement);
            experiment->location->extra_output |= experiment->request->failure->lines > 0;
            suspects_add(&experiment->location->suspects, statement->first->line, EVIDENCE_OUTPUT,
                         "%s",
                         stray ? tr("This line prints text that is not an answer.")
                               : tr("This line prints more than one answer for a case."));
        }
    }
}

/* ---- Memory ---------------------------------------------------------------------------------- */

static const struct token *token_of_place(const struct tree *tree, int place)
{
    return place / 2 > 0 && place / 2 < tree->tokens.count ? &tree->tokens.items[place / 2] : NULL;
}

static const struct symbol *array_named(const struct tree *tree, const struct token *name)
{
    FOR_EACH_NODE (node, tree->nodes) {
        if (node->mark == name && (node->kind == NODE_NAME || node->kind == NODE_MEMBER)) {
            return symbol_of(tree, node);
        }
    }
    return NULL;
}

/* Right programs often read just outside an array and ignore what they get. So this is evidence
 * only if it is a write, or nothing else can explain the failure. */
static void observe_outside(struct observer *observer, const struct outcome *outcome)
{
    struct experiment *experiment = observer->experiment;
    const struct record *record = next_record(outcome, RECORD_OUTSIDE, NULL);
    const struct token *name =
        record ? token_of_place(&experiment->tree, record->numbers[0]) : NULL;
    const struct symbol *array = name ? array_named(&experiment->tree, name) : NULL;
    if (!array) {
        return;
    }
    int row = record->numbers[1], column = record->numbers[2];
    bool writes = record->numbers[0] % 2;
    observer->seen.outside_line = name->line;
    observer->seen.before_array = row < 0 || column < 0;
    if (!writes && outcome->ending != ENDED_OUTSIDE) {
        return;
    }
    struct buffer element = {0};
    buffer_printf(&element, "%.*s[%d]", TOKEN_TEXT(name), row);
    if (array->dimensions == 2) {
        buffer_printf(&element, "[%d]", column);
        observer->seen.outside_board = row == -1 || column == -1;
    }
    suspects_add(&experiment->location->suspects, name->line, EVIDENCE_MEMORY,
                 writes ? tr("On this input it writes `%s`, which is outside the array.")
                        : tr("On this input it reads `%s`, which is outside the array."),
                 buffer_text(&element));
    buffer_release(&element);
}

static void blame_stale_read(struct observer *observer, const struct record *read)
{
    struct experiment *experiment = observer->experiment;
    const struct tree *tree = &experiment->tree;
    const struct token *name = token_of_place(tree, read->numbers[0]);
    const struct symbol *array = name ? array_named(tree, name) : NULL;
    const thinice_board *board = &experiment->failure->boards[experiment->failure->count - 1];
    int row = read->numbers[1], column = read->numbers[2];
    if (array && array->dimensions == 2 && is_board(tree, array) &&
        (row < 0 || column < 0 || row >= board->rows || column >= board->columns)) {
        observer->seen.outside_board = true;
        suspects_add(&experiment->location->suspects, name->line, EVIDENCE_MEMORY,
                     tr("In the last case it reads `%.*s[%d][%d]`, which is outside the board, and "
                        "finds what an earlier case left there."),
                     TOKEN_TEXT(name), row, column);
    }
}

/* The last case is run alone and after the others. Both runs read the same cells until one of them
 * holds something from an earlier case. */
static void observe_stale_cells(struct observer *observer)
{
    struct experiment *experiment = observer->experiment;
    const struct search_sample *all = experiment->failure;
    const struct search_sample *last =
        samples_add(&experiment->samples, batch_slice(sample_batch(all), all->count - 1, 1));
    struct job_settings settings = {all->steps, ALLOW_ALL, true, 1};
    if (!last || !experiment_watch(experiment, last, (struct change){0}, settings)) {
        return;
    }
    struct outcome alone = experiment->outcome;
    experiment->outcome = (struct outcome){0};
    settings.logged_case = (int)all->count;
    const struct outcome *after = experiment_watch(experiment, all, (struct change){0}, settings);
    for (const struct record *a = NULL, *b = NULL;
         after && (a = next_record(&alone, RECORD_READ, a)) &&
         (b = next_record(after, RECORD_READ, b)) && a->numbers[0] == b->numbers[0];) {
        if (a->numbers[1] == b->numbers[1] && a->numbers[2] == b->numbers[2] &&
            a->numbers[3] != b->numbers[3]) {
            blame_stale_read(observer, b);
            break;
        }
    }
    outcome_release(&alone);
}

static void observe_crash(struct observer *observer, const struct outcome *outcome)
{
    struct experiment *experiment = observer->experiment;
    const struct node *statement = experiment_statement(experiment, outcome->last_site);
    if (experiment->location->suspects.count == 0 && statement && outcome->steps > 0 &&
        statement->kind != NODE_BLOCK && statement->kind != NODE_JUMP) {
        suspects_add(&experiment->location->suspects, statement->first->line, EVIDENCE_CRASH, "%s",
                     tr("This is the last line that ran before the crash."));
    }
}

/* ---- The failure ----------------------------------------------------------------------------- */

/* Under the mildest checks that make it fail; NULL if none does. */
static const struct outcome *reproduce(struct experiment *experiment)
{
    struct search_sample *failure = experiment->failure;
    bool slow = experiment->request->failure->fault == RUN_OUT_OF_TIME;
    for (int strictness = ALLOW_ALL; strictness <= ALLOW_NONE; strictness++) {
        experiment->strictness = (enum strictness)strictness;
        struct job_settings settings = {samples_most_steps(&experiment->samples),
                                        experiment->strictness, true, 0};
        const struct outcome *outcome =
            experiment_watch(experiment, failure, (struct change){0}, settings);
        if (!outcome || slow ||
            sample_score(&experiment->samples, failure, outcome, NULL).wrong > 0) {
            return outcome;
        }
        if (outcome->outside == 0) {
            break;
        }
    }
    experiment->strictness = ALLOW_ALL;
    return NULL;
}

/* The steps of a hanging run that were not spent in hanging. */
static int count_cold_steps(const struct observer *observer, int steps)
{
    int cold = 0;
    for (int index = 0; index < observer->experiment->tree.node_count; index++) {
        cold += observer->hits[index] < steps / HOT_SHARE ? observer->hits[index] : 0;
    }
    return cold;
}

/* Most edits leave a hang as it is, so each step that they are given is paid for many times. */
static void settle_steps(const struct observer *observer, int steps, enum ending ending)
{
    struct experiment *experiment = observer->experiment;
    struct search_sample *failure = experiment->failure;
    int slow_steps = experiment->samples.interpreted ? SLOW_STEPS / 10 : SLOW_STEPS;
    if (ending == ENDED_OUT_OF_STEPS) {
        int spare = samples_spare_steps(&experiment->samples),
            cold = count_cold_steps(observer, steps);
        failure->steps += 2 * cold + spare / 10 - spare;
    }
    if (experiment->request->failure->fault == RUN_OUT_OF_TIME) {
        int most = steps / SPEED_UP < slow_steps ? steps / SPEED_UP : slow_steps;
        failure->steps = failure->steps < most ? failure->steps : most;
    } else if (ending == ENDED_WELL && failure->steps < 2 * steps) {
        failure->steps = 2 * steps;
    }
}

static void observe_outcome(struct observer *observer, const struct outcome *outcome)
{
    const struct experiment *experiment = observer->experiment;
    const struct node *search = experiment->edits.roles.search;
    enum run_end fault = experiment->request->failure->fault;
    observer->seen.never_searched = search && hits_of(observer, search->body) == 0;
    observe_outside(observer, outcome);
    if (fault == RUN_MALFORMED || fault == RUN_FLOODED) {
        observe_output(observer, outcome);
    }
    bool endless = outcome->ending == ENDED_OUT_OF_STEPS || outcome->ending == ENDED_TOO_DEEP;
    if (endless && fault >= RUN_FLOODED) {
        observe_hang(observer, outcome);
    } else if (outcome->ending == ENDED_CRASHING && fault == RUN_CRASHED) {
        observe_crash(observer, outcome);
    }
    FOR_EACH_NODE (node, experiment->tree.nodes) {
        if (node->kind == NODE_SIMPLE && token_is(node->first, "freopen")) {
            add_stray(&observer->seen, node);
        }
    }
}

struct observation observe_failure(struct experiment *experiment)
{
    const struct outcome *outcome = reproduce(experiment);
    struct observer observer = {experiment,
                                .hits = outcome ? experiment_hits(experiment, outcome) : NULL};
    if (observer.hits) {
        observer.seen.reproduced = true;
        observe_outcome(&observer, outcome);
        settle_steps(&observer, outcome->steps, outcome->ending);
        if (experiment->failure->count > 1 && experiment->tree.language <= LANGUAGE_CPP) {
            observe_stale_cells(&observer);
        }
    }
    free(observer.hits);
    return observer.seen;
}
