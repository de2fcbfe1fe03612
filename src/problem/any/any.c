#include "problem/any/state.h"

#include "messages/messages.h"

#include <stdlib.h>

/* Where nobody has stated a limit, ours must be one that hardly any judge exceeds. A right program
 * may well be several times slower than the reference. */
enum { LEAST_SECONDS = 2, REFERENCE_FACTOR = 10, SECONDS_WITH_NO_REFERENCE = 5, MEMORY_MIB = 1024 };

/* The search for a fix takes cases of a few dozen positions for its quick filter. We know nothing
 * of the problem's method, so a typical small input is given that many, and others in proportion.
 */
enum { TYPICAL_POSITIONS = 50, MOST_TYPICAL_BYTES = 200 };

/* ---- The files ------------------------------------------------------------------------------- */

static thinice_status give_file(const struct task *task, size_t index,
                                const struct test_file **file)
{
    const struct any_task *any = owner_of(task);
    if (index >= any->open_count) {
        return THINICE_END;
    }
    *file = any->open_files[index];
    return THINICE_OK;
}

static long count_positions(const struct task *task, const struct test_case *measured, long most)
{
    uint64_t positions =
        (uint64_t)TYPICAL_POSITIONS * measured->input.size / owner_of(task)->typical_bytes;
    return positions > (uint64_t)most ? most + 1 : (long)positions;
}

static void name_files(const struct task *task, enum runtime runtime, struct buffer *out)
{
    const struct any_task *any = owner_of(task);
    size_t tests = any->setup.test_count, random = 0;
    for (size_t index = tests; index < any->cases.count; index++) {
        random += !(any->files[index].skipped_under >> runtime & 1);
    }
    if (tests > 0) {
        buffer_printf(out, tr("your %zu test%s"), tests, PLURAL(tests));
    }
    buffer_add_text(out, tests > 0 && random > 0 ? tr(" and ") : "");
    if (random >= 1000) {
        buffer_printf(out, tr("%zu,%03zu random cases"), random / 1000, random % 1000);
    } else if (random > 0) {
        buffer_printf(out, tr("%zu random case%s"), random, PLURAL(random));
    }
}

static size_t bytes_of(const struct test_file *file)
{
    return file->cases.items[0].input.size;
}

static int by_size(const void *left, const void *right)
{
    const struct test_file *a = *(const struct test_file *const *)left;
    const struct test_file *b = *(const struct test_file *const *)right;
    return bytes_of(a) != bytes_of(b) ? (bytes_of(a) < bytes_of(b) ? -1 : 1) : (a > b) - (a < b);
}

/* The files go from small to large, so the first that fails is the smallest that does. */
static bool list_files(struct any_task *any)
{
    const struct any_setup *setup = &any->setup;
    any->files = calloc(any->cases.count + 1, sizeof *any->files);
    any->open_files = calloc(any->cases.count + 1, sizeof(const struct test_file *));
    if (!any->files || !any->open_files) {
        return false;
    }
    for (size_t index = 0; index < any->cases.count; index++) {
        const struct stored_test *test = index < setup->test_count ? &setup->tests[index] : NULL;
        any->files[index] =
            (struct test_file){.name = test ? test->name : NULL,
                               .cases = cases_slice(any->cases, index, 1),
                               .is_public = test && test->is_sample,
                               .skipped_under = recipe_of(&any->cases.items[index]).skipped_under};
        if (!test || test->is_sample || !setup->tests_are_secret) {
            any->open_files[any->open_count++] = &any->files[index];
        }
    }
    qsort((void *)any->open_files, any->open_count, sizeof(const struct test_file *), by_size);
    return true;
}

/* ---- The task -------------------------------------------------------------------------------- */

enum { DIGITS_OF_LONG = 10 }; /* a number of fewer digits fits 32 bits */

static struct run_limits choose_limits(const struct any_task *any)
{
    struct run_limits limits = any->setup.limits;
    int needed = (int)(REFERENCE_FACTOR * any->reference_seconds) + 1;
    if (limits.seconds <= 0) {
        limits.seconds = !any->setup.jury.reference.build ? SECONDS_WITH_NO_REFERENCE
                         : needed > LEAST_SECONDS         ? needed
                                                          : LEAST_SECONDS;
    }
    limits.memory_mib = limits.memory_mib > 0 ? limits.memory_mib : MEMORY_MIB;
    return limits;
}

static bool has_long_number(const char *text)
{
    size_t digits = 0;
    for (; *text && digits < DIGITS_OF_LONG; text++) {
        digits = *text >= '0' && *text <= '9' ? digits + 1 : 0;
    }
    return digits == DIGITS_OF_LONG;
}

static void complete_task(struct any_task *any)
{
    const struct build *reference = any->setup.jury.reference.build;
    struct task *task = &any->strict.task;
    any->typical_bytes = 1;
    if (any->open_count > 0) {
        const struct test_file *middle = any->open_files[any->open_count / 2];
        size_t least = bytes_of(any->open_files[0]) + 1;
        size_t typical =
            bytes_of(middle) < MOST_TYPICAL_BYTES ? bytes_of(middle) : MOST_TYPICAL_BYTES;
        any->typical_bytes = typical > least ? typical : least;
        task->samples = middle->cases;
    }
    task->limits = choose_limits(any);
    task->time_is_unstated = any->setup.limits.seconds <= 0;
    task->constants.reference =
        reference && reference->source.language != LANGUAGE_COMMAND ? &reference->source : NULL;
    for (size_t index = 0; index < any->cases.count; index++) {
        const struct test_case *one = &any->cases.items[index];
        task->constants.has_long_numbers |= has_long_number(buffer_text(&one->expected));
    }
    task->lenient = &any->lenient.task;
    any->lenient = any->strict;
}

thinice_status any_task_new(struct task **task, const struct any_setup *setup)
{
    struct any_task *any = calloc(1, sizeof *any);
    *task = NULL;
    if (!any) {
        return THINICE_ERROR_MEMORY;
    }
    any->setup = *setup;
    any->setup.jury.seconds = setup->limits.seconds;
    any->strict = (struct task_face){{.title = "",
                                      .coverage = "",
                                      .cases_in_a_file = 1,
                                      .file = give_file,
                                      .compare = compare_any,
                                      .shrink = shrink_any,
                                      .name_files = name_files,
                                      .positions = count_positions,
                                      .steps_for_a_position = 1},
                                     any};
    thinice_status status = make_cases(any);
    status = status == THINICE_OK && !list_files(any) ? THINICE_ERROR_MEMORY : status;
    if (status != THINICE_OK) {
        any_task_free(&any->strict.task);
        return status;
    }
    complete_task(any);
    *task = &any->strict.task;
    return THINICE_OK;
}

void any_task_free(struct task *task)
{
    struct any_task *any = task ? owner_of(task) : NULL;
    if (any) {
        run_release(&any->setup.jury.run);
        cases_release(&any->cases);
        free(any->files);
        free((void *)any->open_files);
        free(any);
    }
}

size_t any_task_files(const struct task *task, const struct test_file **files)
{
    *files = owner_of(task)->files;
    return owner_of(task)->cases.count;
}
