#include "cli/generating/job.h"
#include "cli/report.h"
#include "generate/cases/generate.h"
#include "messages/messages.h"
#include "os/interrupt.h"

#include <inttypes.h>

enum { BATCH_BYTES = 1 << 20 };

static int refuse_count(const struct gen_job *job, uint64_t capacity)
{
    struct board_size size = job->size;
    if (size.rows == 0) {
        return report(
            EXIT_BAD_INPUT,
            tr("there are only %" PRIu64 " different cases; lower --count or raise --max-size"),
            capacity);
    }
    if (job->problem.puzzle == THINICE_BONE) {
        return report(EXIT_BAD_INPUT,
                      tr("there are only %" PRIu64 " different %dx%d bone cases with T from 1 to "
                         "%ld; lower --count or raise --size"),
                      capacity, size.rows, size.columns, most_steps_generated(&job->problem, size));
    }
    return report(EXIT_BAD_INPUT,
                  tr("there are only %" PRIu64
                     " different %dx%d curling cases; lower --count or raise --size"),
                  capacity, size.rows, size.columns);
}

int gen_print_cases(struct gen_job *job)
{
    struct case_stream stream;
    case_stream_init(&stream, &job->problem, (enum case_kind)job->kind, job->size, job->seed);
    uint64_t capacity = case_stream_capacity(&stream);
    if (job->count > capacity && !job->count_given) {
        job->count = capacity;
    }
    int code = job->count > capacity ? refuse_count(job, capacity) : EXIT_DONE;
    while (code == EXIT_DONE && job->written < job->count && !interrupted()) {
        thinice_status status = case_stream_next(&stream, &job->board);
        if (status != THINICE_OK) {
            code = report_status(status);
            break;
        }
        gen_add_board(job);
        /* Printing rubs out the line of progress, so it is done in batches. */
        if (job->text.size >= BATCH_BYTES || progress_is_due(&job->next_progress)) {
            code = gen_print_added(job);
            progress_show(tr("%" PRIu64 " of %" PRIu64 " cases"), job->written, job->count);
        }
    }
    case_stream_release(&stream);
    return gen_end_file(job, code);
}
