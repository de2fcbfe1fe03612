/* The cases of a shape and of a generator. How many there are depends on the languages and on the
 * inputs' sizes, and never on the time that they take. */
#include "problem/any/making.h"

#include "messages/messages.h"
#include "problem/any/clock_seed.h"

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
    DRAWS_FOR_A_CASE = 4,   /* as the shape may repeat itself, or the validator refuse a draw */
    CHECKED_ANSWERS = 20,   /* random ones, which the checker must accept */
    SECONDS_FOR_A_TICK = 2, /* to wait for a built generator that reads the clock */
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
    /* This rounds to the nearest without lround, as the program does not load libm. */
    size_t count = share > 0 ? ((size_t)(2 / share) + 1) / 2 : most;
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
    thinice_status status = ask_reference(making, &next->input, &next->expected);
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
thinice_status add_drawn_cases(struct making *making)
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
thinice_status add_generated_cases(struct making *making)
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
