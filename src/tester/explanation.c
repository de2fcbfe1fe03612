#include "tester/explanation.h"

#include <string.h>

void explanation_release(struct explanation *explanation)
{
    for (size_t index = 0; index < explanation->mistake_count; index++) {
        buffer_release(&explanation->mistakes[index].evidence);
    }
    for (size_t index = 0; index < explanation->pattern_count; index++) {
        buffer_release(&explanation->patterns[index].text);
    }
    buffer_release(&explanation->cause);
    *explanation = (struct explanation){0};
}

bool explanation_failed(const struct explanation *explanation)
{
    bool failed = explanation->cause.failed;
    for (size_t index = 0; index < explanation->mistake_count; index++) {
        failed |= explanation->mistakes[index].evidence.failed;
    }
    for (size_t index = 0; index < explanation->pattern_count; index++) {
        failed |= explanation->patterns[index].text.failed;
    }
    return failed;
}

struct seen_mistake *explanation_add(struct explanation *explanation, struct advice advice)
{
    struct seen_mistake *added = &explanation->mistakes[explanation->mistake_count++];
    added->advice = advice;
    return added;
}

struct buffer *explanation_add_pattern(struct explanation *explanation, const char *id)
{
    struct pattern *added = &explanation->patterns[explanation->pattern_count++];
    added->id = id;
    return &added->text;
}

bool explanation_has(const struct explanation *explanation, const char *mistake_id)
{
    for (size_t index = 0; index < explanation->mistake_count; index++) {
        if (strcmp(explanation->mistakes[index].advice.id, mistake_id) == 0) {
            return true;
        }
    }
    return false;
}
