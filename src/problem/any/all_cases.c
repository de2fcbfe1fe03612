/* Reads the user's tests and adds the random cases. The jury answers them and vouches for them. */
#include "problem/any/making.h"

#include "messages/messages.h"

#include <stdlib.h>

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
    thinice_status status = ask_reference(making, &next->input, &output);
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
                                  : ask_reference(making, &next->input, &next->expected);
    }
    status = status == THINICE_OK ? check_answer(making, test->rules.checker_flags) : status;
    return status == THINICE_OK ? keep_case(making) : status;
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

/* A checker that is a stub, or some other program given by mistake, would pass every program. */
static thinice_status refuse_blind_checker(struct any_task *any)
{
    enum { MOST_TRIED = 20 };
    struct jury *jury = &any->setup.jury;
    struct buffer nonsense = {0};
    thinice_status status = THINICE_OK;
    bool accepts = jury->checker.build && any->cases.count > 0;
    buffer_add_text(&nonsense, NONSENSE);
    for (size_t index = 0;
         accepts && status == THINICE_OK && index < any->cases.count && index < MOST_TRIED;
         index++) {
        const struct test_case *tried = &any->cases.items[index];
        status = jury_check(jury, tried, &nonsense,
                            flags_text(recipe_of(tried).rules->checker_flags), true, &accepts);
    }
    buffer_release(&nonsense);
    return status != THINICE_OK || !accepts
               ? status
               : jury_blame(jury, NULL, false,
                            tr("the checker %s accepts even nonsense, so every program would pass"),
                            jury_name(&jury->checker));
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
    status = status == THINICE_OK ? refuse_blind_checker(any) : status;
    return status == THINICE_OK ? refuse_silence(any) : status;
}
