#include "engine/search.h"

#include "board/board.h"
#include "core/bits.h"

#include <string.h>

enum { DEFAULT_MEMORY_LIMIT = 1 << 30 };

void search_init(struct search *search)
{
    *search = (struct search){
        .budget = {.work_limit = THINICE_UNLIMITED, .memory_limit = DEFAULT_MEMORY_LIMIT},
        .max_throws = JUDGE_CURLING_MAX_THROWS,
        .threads = 1};
    search_restart(search);
}

void search_release(struct search *search)
{
    budget_free(&search->budget, search->lengths);
    search->lengths = NULL;
    buffer_release(&search->route);
    buffer_release(&search->reason);
    buffer_release(&search->count);
}

void search_restart(struct search *search)
{
    budget_start(&search->budget);
    budget_free(&search->budget, search->lengths);
    search->lengths = NULL;
    search->length_count = 0;
    search->stage = "";
    search->lower = search->upper = search->moves = NO_BOUND;
    search->reason_kind = REASON_NONE;
    buffer_clear(&search->route);
    buffer_clear(&search->reason);
    buffer_clear(&search->count);
}

void search_together(const struct search *search, int count, thinice_job *job, void *argument)
{
    int threads = min_int(search->threads, count);
    if (threads > 1) {
        search->runner(search->runner_context, threads, count, job, argument);
        return;
    }
    for (int index = 0; index < count; index++) {
        job(argument, index);
    }
}

thinice_status search_refute(struct search *search, enum reason kind, const char *format, ...)
{
    if (search->wants_reason) {
        va_list arguments;
        va_start(arguments, format);
        search->reason_kind = kind;
        buffer_clear(&search->reason);
        if (strchr(format, '%')) {
            buffer_vprintf(&search->reason, format, arguments);
        } else { /* printf would take longer than a small board's search */
            buffer_add_text(&search->reason, format);
        }
        va_end(arguments);
    }
    return THINICE_IMPOSSIBLE;
}
