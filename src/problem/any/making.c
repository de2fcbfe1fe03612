#include "problem/any/making.h"

#include "messages/messages.h"

void begin_case(struct making *making, struct any_recipe recipe)
{
    struct test_case *next = &making->next;
    buffer_clear(&next->input);
    buffer_clear(&next->expected);
    buffer_clear(&next->recipe);
    buffer_add(&next->recipe, &recipe, sizeof recipe);
    next->lacked_newline = false;
}

thinice_status keep_case(struct making *making)
{
    making->next.size = (int)making->next.input.size;
    cases_add(&making->any->cases, &making->next);
    return making->any->cases.failed ? THINICE_ERROR_MEMORY : THINICE_OK;
}

thinice_status ask_reference(struct making *making, const struct buffer *input, struct buffer *out)
{
    struct any_task *any = making->any;
    thinice_status status = jury_answer(making->jury, input, out);
    if (making->jury->run.seconds > any->reference_seconds) {
        any->reference_seconds = making->jury->run.seconds;
    }
    return status;
}

thinice_status check_answer(struct making *making, const char *flags)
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
