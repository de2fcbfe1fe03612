/* Judges an output, by the test's way of matching or by the checker. */
#include "problem/any/state.h"

#include "core/utf8.h"

/* An answer that was saved in GBK matches the same text in UTF-8. */
static bool match_as_text(const struct any_task *any, const struct output_matching *matching,
                          const struct buffer *output, const struct buffer *answer)
{
    struct buffer texts[2] = {{0}};
    bool is_ascii = true;
    for (size_t at = 0; is_ascii && at < answer->size; at++) {
        is_ascii = (unsigned char)answer->bytes[at] < 0x80;
    }
    if (is_ascii || matching->unit == MATCH_BYTES) {
        return false;
    }
    text_decode(any->setup.convert_gbk, &texts[0], buffer_text(output), output->size);
    text_decode(any->setup.convert_gbk, &texts[1], buffer_text(answer), answer->size);
    bool same = !texts[1].failed && outputs_match(matching, &texts[0], &texts[1], NULL);
    buffer_release(&texts[0]);
    buffer_release(&texts[1]);
    return same;
}

/* Keeps as many whole characters as fit, on one line. */
static void keep_words(struct comparison *comparison, const struct buffer *said)
{
    char *kept = comparison->checker_says;
    size_t size = 0;
    for (const char *at = skip_blanks(buffer_text(said)); *skip_blanks(at);) {
        size_t length = utf8_character(at, SIZE_MAX).size;
        if (size + length >= sizeof comparison->checker_says) {
            break;
        }
        memcpy(kept + size, is_white(*at) ? " " : at, length);
        size += length;
        at = is_white(*at) ? skip_blanks(at) : at + length;
    }
}

static thinice_status ask_checker(struct any_task *any, const struct test_case *checked,
                                  const struct buffer *output, bool lenient,
                                  struct comparison *comparison, bool *accepted)
{
    struct jury *jury = &any->setup.jury;
    uint64_t hash = hash_text(hash_text(1, &checked->input), output);
    uint64_t *refused = &any->refused[(hash >> 1) % REMEMBERED_CHECKS];
    thinice_status status = THINICE_OK;
    *accepted = false;
    hold_jury(any, true);
    if (!lenient || *refused != hash) {
        status = jury_check(jury, checked, output,
                            flags_text(recipe_of(checked).rules->checker_flags), lenient, accepted);
        keep_words(comparison, jury->run.errors.size > 0 ? &jury->run.errors : &jury->run.output);
        *refused = *accepted ? *refused : hash;
    }
    hold_jury(any, false);
    return status;
}

thinice_status compare_any(const struct task *task, struct cases cases, const struct buffer *output,
                           struct comparison *comparison, bool *right)
{
    struct any_task *any = owner_of(task);
    const struct test_case *only = cases.items;
    const struct output_matching *matching = &recipe_of(only).rules->matching;
    const struct buffer *answer = &only->expected;
    bool is_silent = is_white_from(output, 0) && !is_white_from(answer, 0), same;
    thinice_status status = THINICE_OK;
    *comparison = (struct comparison){.by_checker = any->setup.jury.checker.build != NULL};
    if (comparison->by_checker) {
        same = outputs_match(&(struct output_matching){.unit = MATCH_BYTES}, output, answer, NULL);
        /* Some checkers need no answer, and then an empty output proves nothing. */
        same &= !is_white_from(answer, 0);
        if (!same && !is_silent) {
            status = ask_checker(any, only, output, task == &any->lenient.task, comparison, &same);
        }
    } else {
        same = outputs_match(matching, output, answer, &comparison->mismatch) ||
               match_as_text(any, matching, output, answer);
    }
    comparison->end = same ? RUN_OK : RUN_WRONG_ANSWER;
    comparison->answers = same || !is_silent;
    comparison->first_wrong = same;
    if (right) {
        right[0] = same;
    }
    return status;
}
