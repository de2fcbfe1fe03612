#include "tester/unset_trials.h"

#include "messages/messages.h"
#include "run/languages/languages.h"

#include <stdio.h>

static const struct advice UNSET_VARIABLE = {
    "unset-variable", TR_LATER("passes only by luck, as it uses a variable that has no value"),
    TR_LATER("A local variable starts with whatever its memory held, and on a judge that may "
             "differ. Give it a value.")};

bool build_checked(struct build *build, struct unset_values *values)
{
    struct buffer text = {0}, unread = {0};
    set_unset_values(&build->source, &text, values);
    bool built =
        values->count > 0 && build_text(build, BUILD_CHECKED, &text, COMPILE_SECONDS, &unread);
    values->count = built ? values->count : 0;
    buffer_release(&text);
    buffer_release(&unread);
    return ensure_build(build, BUILD_CHECKED);
}

enum run_end try_with_choice(struct judge *checked, int choice, struct cases cases, double share)
{
    char setting[sizeof UNSET_SETTING + LONGEST_QUOTED_NAME];
    snprintf(setting, sizeof setting, UNSET_SETTING "%d", choice);
    checked->runner.setting = choice == ALL_ZERO ? NULL : setting;
    enum run_end end = judge_try(checked, cases, share * checked->runner.time_limit);
    checked->runner.setting = NULL;
    return end;
}

/* The build costs about a second, so it is made only where the source gives cause. */
static bool has_doubtful_value(const struct source *source)
{
    struct buffer text = {0};
    struct unset_values values;
    set_unset_values(source, &text, &values);
    buffer_release(&text);
    bool found = false;
    for (int index = 0; index < values.count; index++) {
        found |= values.items[index].is_doubtful;
    }
    return found;
}

/* Running out of time counts for nothing, as this build is slow. */
static bool decides_verdict(struct judge *checked, int index, struct cases cases)
{
    const int choices[] = {ALL_ZERO, unset_choice(index, false), unset_choice(index, true)};
    bool passes = false, fails = false;
    for (size_t turn = 0; turn < COUNT_OF(choices); turn++) {
        enum run_end end = try_with_choice(checked, choices[turn], cases, 0.25);
        passes |= end == RUN_OK;
        fails |= end != RUN_OK && end < RUN_OUT_OF_TIME;
    }
    return passes && fails && checked->status == THINICE_OK;
}

void warn_of_unset_value(const struct test_set *tests, struct judge *passed)
{
    struct build *build = passed->runner.build;
    struct unset_values values;
    if (!is_native_build(build) || tests->task->samples.count == 0 ||
        !has_doubtful_value(&build->source) || !build_checked(build, &values)) {
        return;
    }
    struct judge checked = judge_for(tests, build, BUILD_CHECKED);
    for (int index = 0; index < values.count; index++) {
        const struct unset_value *value = &values.items[index];
        if (value->is_doubtful &&
            decides_verdict(&checked, index, first_samples(tests->task, SIZE_MAX))) {
            struct weak_point *warning = warnings_add(&passed->warnings, &UNSET_VARIABLE, NULL);
            warning->line = value->line;
            buffer_printf(&warning->detail,
                          tr("`%s` is given no value on line %d, and with some values it fails."),
                          value->name, value->line);
            break;
        }
    }
    passed->status = checked.status;
    judge_release(&checked);
}
