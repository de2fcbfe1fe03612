#include "source/suspects.h"

#include "messages/messages.h"

#include <string.h>

const char *evidence_id(enum evidence evidence)
{
    static const char *const IDS[] = {[EVIDENCE_FIX] = "fix",
                                      [EVIDENCE_INPUT] = "input",
                                      [EVIDENCE_OUTPUT] = "output",
                                      [EVIDENCE_MEMORY] = "memory",
                                      [EVIDENCE_HANG] = "hang",
                                      [EVIDENCE_CRASH] = "crash",
                                      [EVIDENCE_PARTIAL_FIX] = "partial-fix",
                                      [EVIDENCE_TRACE] = "trace",
                                      [EVIDENCE_COMPILER] = "compiler"};
    return IDS[evidence];
}

void suspects_release(struct suspects *suspects)
{
    for (size_t index = 0; index < suspects->count; index++) {
        buffer_release(&suspects->items[index].text);
    }
    *suspects = (struct suspects){0};
}

const struct suspect *suspects_find(const struct suspects *suspects, int line)
{
    for (size_t index = 0; index < suspects->count; index++) {
        if (suspects->items[index].line == line) {
            return &suspects->items[index];
        }
    }
    return NULL;
}

static struct suspect take_out(struct suspects *suspects, size_t index)
{
    struct suspect taken = suspects->items[index];
    suspects->count--;
    memmove(&suspects->items[index], &suspects->items[index + 1],
            (suspects->count - index) * sizeof taken);
    return taken;
}

static void drop_last(struct suspects *suspects)
{
    buffer_release(&suspects->items[--suspects->count].text);
}

static void insert(struct suspects *suspects, struct suspect suspect)
{
    size_t place = 0;
    while (place < suspects->count && suspects->items[place].evidence <= suspect.evidence) {
        place++;
    }
    if (place == MOST_SUSPECTS) {
        buffer_release(&suspect.text);
        return;
    }
    if (suspects->count == MOST_SUSPECTS) {
        drop_last(suspects);
    }
    memmove(&suspects->items[place + 1], &suspects->items[place],
            (suspects->count++ - place) * sizeof suspect);
    suspects->items[place] = suspect;
}

static bool is_needless_beside(enum evidence evidence, enum evidence stronger)
{
    return stronger == EVIDENCE_FIX && evidence > EVIDENCE_CRASH;
}

/* Joins two texts on one line. What was seen to happen is told before what a change would do. */
static void join_texts(struct suspect *strong, struct suspect *weak)
{
    if (weak->evidence != strong->evidence &&
        !is_needless_beside(weak->evidence, strong->evidence)) {
        if (strong->evidence == EVIDENCE_FIX) {
            struct buffer fix = strong->text;
            strong->text = weak->text;
            weak->text = fix;
        }
        buffer_add_text(&strong->text, user_language() == THINICE_ENGLISH ? " " : "");
        buffer_add_text(&strong->text, buffer_text(&weak->text));
    }
    buffer_release(&weak->text);
}

void suspects_add(struct suspects *suspects, int line, enum evidence evidence, const char *format,
                  ...)
{
    if (line < 1) {
        return;
    }
    struct suspect added = {line, evidence, {0}};
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&added.text, format, arguments);
    va_end(arguments);
    suspects->failed |= added.text.failed;

    const struct suspect *listed = suspects_find(suspects, line);
    size_t index = listed ? (size_t)(listed - suspects->items) : 0;
    if (listed && listed->evidence <= evidence) {
        join_texts(&suspects->items[index], &added);
        return;
    }
    if (listed) {
        struct suspect weaker = take_out(suspects, index);
        join_texts(&added, &weaker);
    }
    insert(suspects, added);
    while (is_needless_beside(suspects->items[suspects->count - 1].evidence,
                              suspects->items[0].evidence)) {
        drop_last(suspects);
    }
}
