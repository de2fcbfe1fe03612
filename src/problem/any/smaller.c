/* Makes a failing input smaller without leaving the valid ones. A shape's input is drawn again from
 * simpler choices. Any other is edited only if there is a validator to vouch for the result. */
#include "problem/any/reduce.h"
#include "problem/any/state.h"

/* What one shrinking may spend on the jury's runs. A run costs about its milliseconds: those of its
 * start, and more for a long input. */
enum { BUDGET = 3000, BYTES_FOR_A_UNIT = 20000 };
static const int START_COSTS[] = {
    [RUNTIME_NATIVE] = 1, [RUNTIME_SCRIPT] = 12, [RUNTIME_JVM] = 60, [RUNTIME_INTERPRETER] = 12};

struct smaller_search {
    struct any_task *any;
    const struct test_rules *rules;
    struct test_case candidate;
    case_trial *trial;
    void *context;
    long budget;
    thinice_status status;
};

static void charge(struct smaller_search *search, const struct jury_program *program)
{
    const struct build *build = program->build;
    if (build) {
        bool slow_host = build->host->is_windows && build->runtime == RUNTIME_NATIVE;
        search->budget -= START_COSTS[slow_host ? RUNTIME_SCRIPT : build->runtime] +
                          (long)(search->candidate.input.size / BYTES_FOR_A_UNIT);
    }
}

static bool is_valid(struct smaller_search *search, const struct buffer *input)
{
    struct jury *jury = &search->any->setup.jury;
    bool valid = false;
    hold_jury(search->any, true);
    search->status = jury_validate(jury, input, flags_text(search->rules->validator_flags), &valid);
    hold_jury(search->any, false);
    charge(search, &jury->validators[0]);
    return search->status == THINICE_OK && valid;
}

static enum edit_outcome try_input(void *context, const struct buffer *input)
{
    struct smaller_search *search = context;
    struct jury *jury = &search->any->setup.jury;
    struct test_case *candidate = &search->candidate;
    buffer_clear(&candidate->input);
    buffer_clear(&candidate->expected);
    buffer_add_buffer(&candidate->input, input);
    if (search->budget <= 0 || !is_valid(search, &candidate->input)) {
        return search->budget > 0 && search->status == THINICE_OK ? EDIT_INVALID : EDIT_STOP;
    }
    hold_jury(search->any, true);
    search->status = jury_answer(jury, &candidate->input, &candidate->expected);
    hold_jury(search->any, false);
    charge(search, &jury->reference);
    candidate->size = (int)input->size;
    enum trial_result result =
        search->status == THINICE_OK ? search->trial(search->context, candidate) : TRIAL_STOP;
    return result == TRIAL_FAILS ? EDIT_KEPT : result == TRIAL_PASSES ? EDIT_PASSED : EDIT_STOP;
}

static enum shrink_reply try_drawn(void *context, const struct buffer *input)
{
    enum edit_outcome outcome = try_input(context, input);
    return outcome == EDIT_KEPT   ? SHRINK_ACCEPT
           : outcome == EDIT_STOP ? SHRINK_STOP
                                  : SHRINK_REJECT;
}

static void shrink_drawn(struct smaller_search *search, struct any_recipe recipe)
{
    const struct shape *shape = search->any->setup.shape;
    struct shaped_input drawn = {0};
    struct buffer unread = {0};
    search->status = shape_draw(shape, recipe.seed, recipe.size, &drawn, &unread);
    if (search->status == THINICE_OK) {
        shape_shrink(shape, &drawn, try_drawn, search);
    }
    shaped_input_release(&drawn);
    buffer_release(&unread);
}

/* Some validators are stubs that accept anything, and their word is worth nothing. */
static bool accepts_nonsense(struct smaller_search *search)
{
    struct buffer nonsense = {0};
    buffer_add_text(&nonsense, NONSENSE);
    bool accepts = is_valid(search, &nonsense);
    buffer_release(&nonsense);
    return accepts || search->status != THINICE_OK;
}

thinice_status shrink_any(const struct task *task, const struct test_case *from, case_trial *trial,
                          void *context)
{
    struct any_task *any = owner_of(task);
    const struct jury *jury = &any->setup.jury;
    const struct any_recipe recipe = recipe_of(from), edited = {.rules = recipe.rules};
    struct smaller_search search = {any, recipe.rules, .trial = trial, .context = context,
                                    .budget = BUDGET};
    struct buffer text = {0};
    buffer_add(&search.candidate.recipe, &edited, sizeof edited);
    buffer_add_buffer(&text, &from->input);
    if (text.failed || search.candidate.recipe.failed) {
        search.status = THINICE_ERROR_MEMORY;
    } else if (recipe.size > 0) {
        shrink_drawn(&search, recipe);
    } else if (jury->validators[0].build && jury->reference.build && !accepts_nonsense(&search)) {
        reduce_text(&text, try_input, &search);
    }
    buffer_release(&text);
    test_case_release(&search.candidate);
    return search.status;
}
