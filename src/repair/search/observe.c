#include "repair/search/observe.h"

#include "messages/messages.h"

#include <stdlib.h>

enum {
    HOT_SHARE = 200,   /* code is hot if it takes one in this many of all steps */
    SPEED_UP = 5,      /* a mutant of a slow program must be this many times faster */
    MOST_PRINTS = 1500 /* that are looked at */
};

struct observer {
    struct subject *subject;
    struct observation seen;
    int *hits;
};

static int hits_of(const struct observer *observer, const struct node *node)
{
    return observer->hits[node_index(&observer->subject->tree, node)];
}

static void add_debug_print(struct observation *seen, const struct node *statement)
{
    for (int index = 0; index < seen->debug_print_count; index++) {
        if (seen->debug_prints[index] == statement) {
            return;
        }
    }
    if (seen->debug_print_count < MOST_PATCHES) {
        seen->debug_prints[seen->debug_print_count++] = statement;
    }
}

/* ---- Hangs ----------------------------------------------------------------------------------- */

/* Finds the hottest outer loop in a function that was seldom called. Such a loop was entered and
 * never left. */
static const struct node *find_endless_loop(const struct observer *observer, int hot)
{
    const struct tree *tree = &observer->subject->tree;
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
    const struct tree *tree = &observer->subject->tree;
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

static bool marks_cells(const struct node *search)
{
    bool marks = node_mentions(search, "add insert append push_back |");
    FOR_EACH_NODE (node, search) {
        marks |= node->kind == NODE_INDEX && is_written(node);
    }
    return marks;
}

static void observe_hang(struct observer *observer, const struct outcome *outcome)
{
    struct subject *subject = observer->subject;
    struct suspects *suspects = &subject->location->suspects;
    if (outcome->ending == ENDED_TOO_DEEP) {
        const struct node *call = find_hottest_recursion(observer);
        const struct node *search = subject->mutations.roles.search;
        subject->location->seen.recursed_unmarked = search && !marks_cells(search);
        suspects_add(suspects, call ? call->first->line : 0, EVIDENCE_HANG, "%s",
                     tr("On this input the call here recurses without end."));
        return;
    }
    /* Only on an input that takes next to no work does a long run mean an endless one. */
    const struct node *loop = find_endless_loop(observer, outcome->steps / HOT_SHARE);
    if (loop && subject->failure->steps < outcome->steps / (2 * SPEED_UP)) {
        suspects_add(suspects, loop->mark->line, EVIDENCE_HANG,
                     tr("On this input this is an endless loop: it was stopped after %d turns."),
                     hits_of(observer, loop->body));
    }
}

/* ---- Output ---------------------------------------------------------------------------------- */

/* Judges a piece of the output as if it were the whole output for one case. */
static struct comparison judge_piece(struct subject *subject, const char *text, size_t size)
{
    const struct task *task = subject->request->task;
    struct comparison comparison = {0};
    struct buffer piece = {0};
    buffer_add(&piece, text, size);
    thinice_status status = piece.failed
                                ? THINICE_ERROR_MEMORY
                                : task->compare(task, cases_slice(subject->failure->cases, 0, 1),
                                                &piece, &comparison, NULL);
    subject->status = status == THINICE_OK ? subject->status : status;
    buffer_release(&piece);
    return comparison;
}

static void observe_output(struct observer *observer, const struct outcome *outcome)
{
    struct subject *subject = observer->subject;
    const struct roles *roles = &subject->mutations.roles;
    int cases = roles->case_loop ? hits_of(observer, roles->case_loop->body) : 0;
    cases = cases > (int)subject->failure->cases.count ? cases : (int)subject->failure->cases.count;
    const struct record *record = next_record(outcome, RECORD_PRINTS, NULL), *next;
    for (int count = 0; record && count < MOST_PRINTS; record = next, count++) {
        next = next_record(outcome, RECORD_PRINTS, record);
        const struct node *statement = subject_statement(subject, record->numbers[0]);
        size_t size = (next ? next->offset : outcome->output.size) - record->offset;
        struct comparison piece =
            judge_piece(subject, buffer_text(&outcome->output) + record->offset, size);
        /* Text that was gathered elsewhere is not the fault of the line that prints it. */
        bool own_text = statement && !node_mentions(statement, "join toString sb flush");
        bool repeated =
            own_text && piece.answers > 0 &&
            (hits_of(observer, statement) > cases ||
             (node_holds(roles->search, statement) &&
              subject->request->failure->comparison.answers > subject->failure->cases.count));
        if (own_text && (piece.garbled || repeated)) {
            add_debug_print(&observer->seen, statement);
            subject->location->seen.printed_extra |=
                subject->request->failure->comparison.answers > 0;
            suspects_add(&subject->location->suspects, statement->first->line, EVIDENCE_OUTPUT,
                         "%s",
                         piece.garbled ? tr("This line prints text that is not an answer.")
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
    struct subject *subject = observer->subject;
    const struct record *record = next_record(outcome, RECORD_OUTSIDE, NULL);
    const struct token *name = record ? token_of_place(&subject->tree, record->numbers[0]) : NULL;
    const struct symbol *array = name ? array_named(&subject->tree, name) : NULL;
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
        subject->location->seen.left_grid = row == -1 || column == -1;
    }
    suspects_add(&subject->location->suspects, name->line, EVIDENCE_MEMORY,
                 writes ? tr("On this input it writes `%s`, which is outside the array.")
                        : tr("On this input it reads `%s`, which is outside the array."),
                 buffer_text(&element));
    buffer_release(&element);
}

static void blame_stale_read(struct observer *observer, const struct record *read)
{
    struct subject *subject = observer->subject;
    const struct tree *tree = &subject->tree;
    const struct token *name = token_of_place(tree, read->numbers[0]);
    const struct symbol *array = name ? array_named(tree, name) : NULL;
    const struct test_case *last =
        &subject->failure->cases.items[subject->failure->cases.count - 1];
    int row = read->numbers[1], column = read->numbers[2];
    if (last->rows > 0 && array && array->dimensions == 2 &&
        is_grid(tree, array, subject->request->task->constants.cells) &&
        (row < 0 || column < 0 || row >= last->rows || column >= last->columns)) {
        subject->location->seen.left_grid = true;
        suspects_add(&subject->location->suspects, name->line, EVIDENCE_MEMORY,
                     tr("In the last case it reads `%.*s[%d][%d]`, which is outside the board, and "
                        "finds what an earlier case left there."),
                     TOKEN_TEXT(name), row, column);
    }
}

/* The last case is run alone and after the others. Both runs read the same cells until one of them
 * holds something from an earlier case. */
static void observe_stale_cells(struct observer *observer)
{
    struct subject *subject = observer->subject;
    const struct case_group *all = subject->failure;
    const struct case_group *last =
        groups_add(&subject->groups, cases_slice(all->cases, all->cases.count - 1, 1));
    struct job_settings settings = {all->steps, ALLOW_ALL, true, 1};
    if (!last || !subject_watch(subject, last, (struct mutant){0}, settings)) {
        return;
    }
    struct outcome alone = subject->outcome;
    subject->outcome = (struct outcome){0};
    settings.logged_case = (int)all->cases.count;
    const struct outcome *after = subject_watch(subject, all, (struct mutant){0}, settings);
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
    struct subject *subject = observer->subject;
    const struct record *last = next_record(outcome, RECORD_LAST, NULL);
    const struct node *statement = last ? subject_statement(subject, last->numbers[0]) : NULL;
    if (subject->location->suspects.count == 0 && statement && outcome->steps > 0 &&
        statement->kind != NODE_BLOCK && statement->kind != NODE_JUMP) {
        suspects_add(&subject->location->suspects, statement->first->line, EVIDENCE_CRASH, "%s",
                     tr("This is the last line that ran before the crash."));
    }
}

/* ---- The failure ----------------------------------------------------------------------------- */

/* Watches the program under the mildest checks of its indices that make it fail. NULL if none does.
 */
static const struct outcome *reproduce(struct subject *subject)
{
    struct case_group *failure = subject->failure;
    bool slow = subject->request->failure->end == RUN_OUT_OF_TIME;
    for (int strictness = ALLOW_ALL; strictness <= ALLOW_NONE; strictness++) {
        subject->strictness = (enum strictness)strictness;
        struct job_settings settings = {subject->groups.limits->most, subject->strictness, true, 0};
        const struct outcome *outcome =
            subject_watch(subject, failure, (struct mutant){0}, settings);
        struct score score = {0};
        if (outcome) {
            score_outcome(&subject->groups, failure, 0, outcome, &score, NULL);
        }
        subject->groups.own_strays |= score.outside;
        if (!outcome || slow || score.wrong > 0) {
            return outcome;
        }
        if (outcome->outside == 0) {
            break;
        }
    }
    subject->strictness = ALLOW_ALL;
    return NULL;
}

/* The steps of a hanging run that were not spent in hanging. */
static int count_cold_steps(const struct observer *observer, int steps)
{
    int cold = 0;
    for (int index = 0; index < observer->subject->tree.node_count; index++) {
        cold += observer->hits[index] < steps / HOT_SHARE ? observer->hits[index] : 0;
    }
    return cold;
}

/* Sets the steps that mutants get on the failure. Most of them leave a hang as it is and use up all
 * their steps, so there the limit is kept tight. */
static void settle_steps(const struct observer *observer, int steps, enum ending ending)
{
    struct subject *subject = observer->subject;
    struct case_group *failure = subject->failure;
    int slow_steps = subject->groups.limits->slow;
    if (ending == ENDED_OUT_OF_STEPS) {
        int spare = subject->groups.limits->spare, cold = count_cold_steps(observer, steps);
        failure->steps += 2 * cold + spare / 10 - spare;
    }
    if (subject->request->failure->end == RUN_OUT_OF_TIME) {
        int most = steps / SPEED_UP < slow_steps ? steps / SPEED_UP : slow_steps;
        failure->steps = failure->steps < most ? failure->steps : most;
    } else if (ending == ENDED_WELL && failure->steps < 2 * steps) {
        failure->steps = 2 * steps;
    }
}

static void observe_outcome(struct observer *observer, const struct outcome *outcome)
{
    const struct subject *subject = observer->subject;
    const struct node *search = subject->mutations.roles.search;
    enum run_end end = subject->request->failure->end;
    observer->seen.never_searched = search && hits_of(observer, search->body) == 0;
    observe_outside(observer, outcome);
    if (end == RUN_MALFORMED || end == RUN_FLOODED) {
        observe_output(observer, outcome);
    }
    bool endless = outcome->ending == ENDED_OUT_OF_STEPS || outcome->ending == ENDED_TOO_DEEP;
    if (endless && end >= RUN_FLOODED) {
        observe_hang(observer, outcome);
    } else if (outcome->ending == ENDED_CRASHING && end == RUN_CRASHED) {
        observe_crash(observer, outcome);
    }
    FOR_EACH_NODE (node, subject->tree.nodes) {
        if (node->kind == NODE_SIMPLE && token_is(node->first, "freopen")) {
            add_debug_print(&observer->seen, node);
        }
    }
}

struct observation observe_failure(struct subject *subject)
{
    const struct outcome *outcome = reproduce(subject);
    struct observer observer = {subject, .hits = outcome ? subject_hits(subject, outcome) : NULL};
    if (observer.hits) {
        observer.seen.reproduced = true;
        observe_outcome(&observer, outcome);
        settle_steps(&observer, outcome->steps, outcome->ending);
        if (subject->failure->cases.count > 1 && subject->tree.traits->is_native) {
            observe_stale_cells(&observer);
        }
    }
    free(observer.hits);
    return observer.seen;
}
