#include "cli/solving/ordered_output.h"

#include "cli/report.h"

#include <stdlib.h>

enum { BATCHES_PER_WORKER = 16, MOST_BATCHES = 256 };

static const double FLUSH_INTERVAL = 0.05;

bool ordered_output_init(struct ordered_output *output, int workers)
{
    int size = workers * BATCHES_PER_WORKER;
    *output =
        (struct ordered_output){.lock = MUTEX_INITIALIZER,
                                .has_room = CONDITION_INITIALIZER,
                                .ring_size = (uint64_t)(size < MOST_BATCHES ? size : MOST_BATCHES)};
    if (workers == 1) {
        output->ring_size = 1;
    }
    output->ring = calloc((size_t)output->ring_size, sizeof *output->ring);
    return output->ring != NULL;
}

void ordered_output_release(struct ordered_output *output)
{
    for (uint64_t i = 0; i < output->ring_size; i++) {
        buffer_release(&output->ring[i].text);
    }
    free(output->ring);
}

struct answer_batch *ordered_output_claim(struct ordered_output *output)
{
    mutex_lock(&output->lock);
    while (!output->is_closed && output->claimed - output->written == output->ring_size) {
        condition_wait(&output->has_room, &output->lock);
    }
    struct answer_batch *batch =
        output->is_closed ? NULL : &output->ring[output->claimed++ % output->ring_size];
    mutex_unlock(&output->lock);
    return batch;
}

static struct answer_batch *first_in_line(struct ordered_output *output)
{
    return &output->ring[output->written % output->ring_size];
}

static void note_outcome(struct ordered_output *output, int code)
{
    if (code != EXIT_DONE) {
        output->code = code;
        output->is_closed = true;
    }
}

static void write_out(struct ordered_output *output, struct answer_batch *batch)
{
    if (!output->is_closed) {
        note_outcome(output, print_buffer(&batch->text));
        output->is_unflushed = true;
    }
    buffer_clear(&batch->text);
}

/* Gives up the lock, and says whether more can be written. */
static bool leave(struct ordered_output *output, bool flush)
{
    if (flush) {
        note_outcome(output, flush_output(EXIT_DONE));
        output->is_unflushed = false;
    }
    bool is_open = !output->is_closed;
    condition_wake_all(&output->has_room);
    mutex_unlock(&output->lock);
    return is_open;
}

void ordered_output_post(struct ordered_output *output, struct answer_batch *batch, double now)
{
    mutex_lock(&output->lock);
    batch->is_posted = true;
    for (; (batch = first_in_line(output))->is_posted; output->written++) {
        write_out(output, batch);
        output->is_closed |= batch->is_cut_short;
        batch->is_posted = false;
    }
    /* An early flush would leave each later write astride the pages of a file, which is slower. */
    output->flushed_at = output->flushed_at > 0 ? output->flushed_at : now;
    bool is_due = now - output->flushed_at >= FLUSH_INTERVAL;
    if (is_due) {
        output->flushed_at = now;
    }
    leave(output, is_due || output->is_eager);
}

bool ordered_output_hurry(struct ordered_output *output, struct answer_batch *batch)
{
    mutex_lock(&output->lock);
    if (batch == first_in_line(output) && batch->text.size > 0) {
        write_out(output, batch);
    }
    return leave(output, output->is_unflushed);
}

bool ordered_output_set_eager(struct ordered_output *output, bool eager)
{
    mutex_lock(&output->lock);
    output->is_eager = eager;
    return leave(output, eager);
}
