/* Makes the task's cases, and has the jury answer them and vouch for them. How many there are
 * depends on the languages and on the inputs' sizes, and never on the time that they take. */
#include "problem/any/state.h"

#include "messages/messages.h"
#include "problem/any/clock_seed.h"

#include <math.h>
#include <stdlib.h>

/* The random cases for a program of each runtime: as many as it can start in about two seconds.
 * Windows starts any program about as slowly as Linux starts a script. */
static const size_t RANDOM_CASES[] = {[RUNTIME_NATIVE] = 2000,
                                      [RUNTIME_SCRIPT] = 200,
                                      [RUNTIME_JVM] = 60,
                                      [RUNTIME_INTERPRETER] = 200};

/* The shape's counts stay within these of their least values, in turn. Most faults show on a small
 * input, but only a large one overflows an array or an `int`. */
static const int SIZES[] = {2, 3, 5, SHAPE_MOST_CHOICES, 4, 8, 12, 30, 6, SHAPE_MOST_CHOICES};

enum {
    LARGE_BYTES = 8 << 20, /* once the random inputs add up to this, no more are large */
    MOST_BYTES = 2 * LARGE_BYTES,
    SMALL_SIZE = 12,
    FEW_CASES = 10,
    LEAST_WANTED = 50,
    DRAWS_FOR_A_CASE = 4,       /* as the shape may repeat itself, or the validator refuse a draw */
    CHECKED_ANSWERS = 20,       /* random ones, which the checker must accept */
    SECONDS_FOR_A_TICK = 2,     /* to wait for a built generator that reads the clock */
    REMEMBERED_INPUTS = 1 << 15 /* more than can be drawn */
};

struct making {
    struct any_task *any;
    struct jury *jury;
    struct test_case next;
    uint64_t seen[REMEMBERED_INPUTS]; /* hashes, with linear probing */
    size_t made, bytes;               /* by the shape or the generator, whichever is at work */
};

static bool is_new(struct making *making)
{
    uint64_t hash = hash_text(1, &making->next.input);
    size_t place = (size_t)(hash >> 1) % REMEMBERED_INPUTS;
    while (making->seen[place] && making->seen[place] != hash) {
        place = (place + 1) % REMEMBERED_INPUTS;
    }
    bool was_free = !making->seen[place];
    making->seen[place] = hash;
    return was_free;
}

static void begin_case(struct making *making, struct any_recipe recipe)
{
    struct test_case *next = &making->next;
    buffer_clear(&next->input);
    buffer_clear(&next->expected);
    buffer_clear(&next->recipe);
    buffer_add(&next->recipe, &recipe, sizeof recipe);
    next->lacked_newline = false;
}

static thinice_status keep_case(struct making *making)
{
    making->next.size = (int)making->next.input.size;
    cases_add(&making->any->cases, &making->next);
    return making->any->cases.failed ? THINICE_ERROR_MEMORY : THINICE_OK;
}

static thinice_status answer(struct making *making, const struct buffer *input, struct buffer *out)
{
    struct any_task *any = making->any;
    thinice_status status = jury_answer(making->jury, input, out);
    if (making->jury->run.seconds > any->reference_seconds) {
        any->reference_seconds = making->jury->run.seconds;
    }
    return status;
}

/* An output that equals the answer is never shown to the checker, so it is tried on some here. An
 * empty answer is one that the checker does without. */
static thinice_status check_answer(struct making *making, const char *flags)
{
    struct jury *jury = making->jury;
    const struct test_case *next = &making->next;
    bool accepted = true;
    thinice_status status =
        jury->checker.build && !is_white_from(&next->expected, 0)
            ? jury_check(jury, next, &next->expected, flags_text(flags), false, &accepted)
            : THINICE_OK;
    return status != THINICE_OK || accepted
               ? status
               : jury_blame(jury, &next->input, true,
                            tr("the checker %s refuses the jury's own answer to this input:"),
                            jury_name(&jury->checker));
}

/* ---- The user's tests ------------------------------------------------------------------------ */

/* GBK is left as it is, since a problem may count bytes. */
static void read_test(struct test_case *next, const struct stored_test *test)
{
    text_decode(NULL, &next->input, buffer_text(&test->input), test->input.size);
    text_decode(NULL, &next->expected, buffer_text(&test->answer), test->answer.size);
    next->lacked_newline = next->input.size > 0 && next->input.bytes[next->input.size - 1] != '\n';
    if (test->rules.matching.unit == MATCH_BYTES) {
        drop_carriage_returns(&next->input);
        next->lacked_newline = false;
    } else {
        end_lines_plainly(&next->input);
        end_lines_plainly(&next->expected);
    }
}

/* A reference that is wrong on a test cannot be trusted with other inputs. */
static thinice_status check_reference(struct making *making, const struct stored_test *test)
{
    struct test_case *next = &making->next;
    struct comparison comparison = {0};
    struct buffer output = {0};
    thinice_status status = answer(making, &next->input, &output);
    if (status == THINICE_OK) {
        status = compare_any(&making->any->strict.task, (struct cases){.items = next, .count = 1},
                             &output, &comparison, NULL);
    }
    buffer_release(&output);
    if (status != THINICE_OK || comparison.end == RUN_OK) {
        return status;
    }
    if (next->lacked_newline) {
        next->lacked_newline = false;
        buffer_truncate(&next->input, next->input.size - 1);
        return check_reference(making, test);
    }
    return jury_blame(making->jury, &next->input, false,
                      tr("the reference %s disagrees with the stored answer to %s; if both are "
                         "right, give a --checker or a --tolerance. The input is:"),
                      jury_name(&making->jury->reference), test->name);
}

static thinice_status add_test(struct making *making, const struct stored_test *test)
{
    struct jury *jury = making->jury;
    struct test_case *next = &making->next;
    bool valid;
    begin_case(making, (struct any_recipe){.rules = &test->rules});
    read_test(next, test);
    thinice_status status =
        next->input.failed || next->expected.failed || next->recipe.failed
            ? THINICE_ERROR_MEMORY
            : jury_validate(jury, &next->input, flags_text(test->rules.validator_flags), &valid);
    if (status == THINICE_OK && !valid) {
        return jury_blame(jury, &next->input, true, tr("the validator %s refuses %s:"),
                          jury_name(jury->latest), test->name);
    }
    if (status == THINICE_OK && jury->reference.build) {
        status = test->has_answer ? check_reference(making, test)
                                  : answer(making, &next->input, &next->expected);
    }
    status = status == THINICE_OK ? check_answer(making, test->rules.checker_flags) : status;
    return status == THINICE_OK ? keep_case(making) : status;
}

/* ---- Random cases ---------------------------------------------------------------------------- */

/* The share of the jury's time that one run of the program takes, if it starts slowly. */
static double share_of(const struct jury_program *program)
{
    const struct build *build = program->build;
    enum runtime runtime = build ? build->runtime : RUNTIME_NATIVE;
    runtime =
        runtime == RUNTIME_NATIVE && build && build->host->is_windows ? RUNTIME_SCRIPT : runtime;
    return runtime == RUNTIME_NATIVE ? 0 : 1.0 / (double)RANDOM_CASES[runtime];
}

/* The checker counts too, as it is run on each output that is right in another way. */
static size_t cases_wanted(const struct any_setup *setup, const struct jury_program *maker)
{
    const struct jury *jury = &setup->jury;
    size_t most = setup->most_random > 0 ? setup->most_random : RANDOM_CASES[RUNTIME_NATIVE];
    double share = share_of(maker) + share_of(&jury->reference) + share_of(&jury->checker);
    for (size_t index = 0; index < MOST_VALIDATORS; index++) {
        share += share_of(&jury->validators[index]);
    }
    size_t count = share > 0 ? (size_t)lround(1 / share) : most;
    count = count > LEAST_WANTED ? count : LEAST_WANTED;
    return count < most ? count : most;
}

static void begin_random_case(struct making *making, uint64_t seed, int size)
{
    struct any_recipe recipe = {&making->any->setup.rules, seed, size, 0};
    for (unsigned runtime = 0; runtime < COUNT_OF(RANDOM_CASES); runtime++) {
        recipe.skipped_under |= (unsigned)(making->made >= RANDOM_CASES[runtime]) << runtime;
    }
    begin_case(making, recipe);
}

static thinice_status keep_random_case(struct making *making)
{
    struct test_case *next = &making->next;
    const struct host *host = making->jury->reference.build->host;
    making->bytes += next->input.size;
    if (!host->progress(host->context, STAGE_TESTING, ++making->made)) {
        return THINICE_UNKNOWN;
    }
    thinice_status status = answer(making, &next->input, &next->expected);
    making->bytes += next->expected.size;
    if (status == THINICE_OK && making->made <= CHECKED_ANSWERS) {
        status = check_answer(making, making->any->setup.rules.checker_flags);
    }
    return status == THINICE_OK ? keep_case(making) : status;
}

static thinice_status validate_random_case(struct making *making, bool *valid)
{
    return jury_validate(making->jury, &making->next.input,
                         flags_text(making->any->setup.rules.validator_flags), valid);
}

/* A shape cannot state every rule, so a draw that a validator refuses is passed over. */
static thinice_status add_drawn_cases(struct making *making)
{
    const struct any_setup *setup = &making->any->setup;
    struct random random = {random_mix(setup->seed)};
    struct shaped_input drawn = {0};
    struct buffer fault = {0};
    size_t wanted = cases_wanted(setup, &(struct jury_program){0});
    thinice_status status = THINICE_OK;
    making->made = making->bytes = 0;
    for (size_t draw = 0; status == THINICE_OK && making->made < wanted &&
                          draw < DRAWS_FOR_A_CASE * wanted && making->bytes < MOST_BYTES;
         draw++) {
        uint64_t seed = random_next(&random);
        int size = SIZES[draw % COUNT_OF(SIZES)];
        size = making->bytes > LARGE_BYTES && size > SMALL_SIZE ? SMALL_SIZE : size;
        bool valid = false;
        status = shape_draw(setup->shape, seed, size, &drawn, &fault);
        if (status == THINICE_ERROR_INPUT) {
            jury_blame(making->jury, NULL, false, "%s:%s", setup->shape_name, buffer_text(&fault));
        }
        begin_random_case(making, seed, size);
        buffer_add_buffer(&making->next.input, &drawn.text);
        if (status == THINICE_OK && is_new(making)) {
            status = validate_random_case(making, &valid);
        }
        status = status == THINICE_OK && valid ? keep_random_case(making) : status;
        if (making->made == 0 && draw == FEW_CASES * COUNT_OF(SIZES)) {
            break;
        }
    }
    if (status == THINICE_OK && making->made == 0) {
        status = jury_blame(making->jury, &drawn.text, true,
                            tr("the validator %s refuses every input that %s gives, such as:"),
                            jury_name(making->jury->latest), setup->shape_name);
    }
    shaped_input_release(&drawn);
    buffer_release(&fault);
    return status;
}

static thinice_status add_generated_case(struct making *making, unsigned seed)
{
    struct jury *jury = making->jury;
    bool valid;
    begin_random_case(making, seed, 0);
    thinice_status status = jury_generate(jury, seed, &making->next.input);
    if (status != THINICE_OK || !is_new(making)) {
        making->bytes += making->next.input.size / FEW_CASES;
        return status;
    }
    status = validate_random_case(making, &valid);
    if (status == THINICE_OK && !valid) {
        return jury_blame(jury, &making->next.input, true,
                          tr("the validator %s refuses what the generator %s prints for the seed "
                             "%u:"),
                          jury_name(jury->latest), jury_name(&jury->generator), seed);
    }
    return status == THINICE_OK ? keep_random_case(making) : status;
}

/* A generator that came built may read a clock that we cannot set. It gives a new input each
 * second, so a few of those are waited for. */
static thinice_status add_generated_cases(struct making *making)
{
    const struct any_setup *setup = &making->any->setup;
    const struct jury_program *generator = &making->jury->generator;
    const struct host *host = generator->build->host;
    size_t wanted = cases_wanted(setup, generator), runs = 0;
    thinice_status status = THINICE_OK;
    making->made = making->bytes = 0;
    seed_clock_of(generator->build);
    for (double last_new = host->clock(host->context); status == THINICE_OK; runs++) {
        bool waits = making->made < FEW_CASES && making->made < wanted &&
                     host->clock(host->context) < last_new + SECONDS_FOR_A_TICK;
        if (!waits && (runs >= wanted || making->bytes >= MOST_BYTES)) {
            break;
        }
        size_t before = making->made;
        uint64_t seed = (setup->seed - 1) * RANDOM_CASES[RUNTIME_NATIVE] + runs;
        status = add_generated_case(making, (unsigned)(seed % INT32_MAX) + 1);
        last_new = making->made > before ? host->clock(host->context) : last_new;
    }
    return status != THINICE_OK || making->made > 1 || setup->shape
               ? status
               : jury_blame(making->jury, &making->next.input, false,
                            tr("the generator %s must take its seed from its argument, but for "
                               "every seed it prints this:"),
                            jury_name(generator));
}

/* ---- All of them ----------------------------------------------------------------------------- */

/* Such a reference most likely writes to a file, and such answers were never filled in. Either
 * would make every right program look wrong. */
static thinice_status refuse_silence(struct any_task *any)
{
    struct jury *jury = &any->setup.jury;
    bool silent = any->cases.count > 0;
    for (size_t index = 0; silent && index < any->cases.count; index++) {
        silent = is_white_from(&any->cases.items[index].expected, 0);
    }
    if (!silent || (jury->checker.build && !jury->reference.build)) {
        return THINICE_OK;
    }
    return jury->reference.build
               ? jury_blame(jury, &any->cases.items[0].input, false,
                            tr("the reference %s prints nothing on standard output for any "
                               "input, such as:"),
                            jury_name(&jury->reference))
               : jury_blame(jury, NULL, false,
                            tr("every stored answer is empty, such as that to %s"),
                            any->setup.tests[0].name);
}

thinice_status make_cases(struct any_task *any)
{
    const struct any_setup *setup = &any->setup;
    struct making *making = calloc(1, sizeof *making);
    if (!making) {
        return THINICE_ERROR_MEMORY;
    }
    making->any = any;
    making->jury = &any->setup.jury;
    thinice_status status = THINICE_OK;
    for (size_t index = 0; index < setup->test_count && status == THINICE_OK; index++) {
        status = add_test(making, &setup->tests[index]);
    }
    status = status == THINICE_OK && setup->shape ? add_drawn_cases(making) : status;
    if (status == THINICE_OK && setup->jury.generator.build) {
        status = add_generated_cases(making);
    }
    test_case_release(&making->next);
    free(making);
    return status == THINICE_OK ? refuse_silence(any) : status;
}
