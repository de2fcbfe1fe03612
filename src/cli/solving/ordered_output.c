#include "cli/solving/ordered_output.h"

#include "cli/report.h"

#include <stdlib.h>

enum { PARCELS_PER_WORKER = 16, MOST_PARCELS = 256 };

static const double FLUSH_INTERVAL = 0.05;

bool outbox_init(struct outbox *outbox, int workers)
{
    int size = workers * PARCELS_PER_WORKER;
    *outbox = (struct outbox){.lock = PTHREAD_MUTEX_INITIALIZER,
                              .has_room = PTHREAD_COND_INITIALIZER,
                              .ring_size = (uint64_t)(size < MOST_PARCELS ? size : MOST_PARCELS)};
    if (workers == 1) {
        outbox->ring_size = 1;
    }
    outbox->ring = calloc((size_t)outbox->ring_size, sizeof *outbox->ring);
    return outbox->ring != NULL;
}

void outbox_release(struct outbox *outbox)
{
    for (uint64_t i = 0; i < outbox->ring_size; i++) {
        buffer_release(&outbox->ring[i].text);
    }
    free(outbox->ring);
    pthread_cond_destroy(&outbox->has_room);
    pthread_mutex_destroy(&outbox->lock);
}

struct parcel *outbox_claim(struct outbox *outbox)
{
    pthread_mutex_lock(&outbox->lock);
    while (!outbox->is_closed && outbox->claimed - outbox->written == outbox->ring_size) {
        pthread_cond_wait(&outbox->has_room, &outbox->lock);
    }
    struct parcel *parcel =
        outbox->is_closed ? NULL : &outbox->ring[outbox->claimed++ % outbox->ring_size];
    pthread_mutex_unlock(&outbox->lock);
    return parcel;
}

static struct parcel *first_in_line(struct outbox *outbox)
{
    return &outbox->ring[outbox->written % outbox->ring_size];
}

static void note_outcome(struct outbox *outbox, int code)
{
    if (code != EXIT_DONE) {
        outbox->code = code;
        outbox->is_closed = true;
    }
}

static void write_out(struct outbox *outbox, struct parcel *parcel)
{
    if (!outbox->is_closed) {
        note_outcome(outbox, print_buffer(&parcel->text));
        outbox->is_unflushed = true;
    }
    buffer_clear(&parcel->text);
}

/* Gives up the lock, and says whether more can be written. */
static bool leave(struct outbox *outbox, bool flush)
{
    if (flush) {
        note_outcome(outbox, flush_output(EXIT_DONE));
        outbox->is_unflushed = false;
    }
    bool is_open = !outbox->is_closed;
    pthread_cond_broadcast(&outbox->has_room);
    pthread_mutex_unlock(&outbox->lock);
    return is_open;
}

void outbox_post(struct outbox *outbox, struct parcel *parcel, double now)
{
    pthread_mutex_lock(&outbox->lock);
    parcel->is_posted = true;
    for (; (parcel = first_in_line(outbox))->is_posted; outbox->written++) {
        write_out(outbox, parcel);
        outbox->is_closed |= parcel->is_cut_short;
        parcel->is_posted = false;
    }
    bool is_due = now - outbox->flushed_at >= FLUSH_INTERVAL;
    if (is_due) {
        outbox->flushed_at = now;
    }
    leave(outbox, is_due || outbox->is_eager);
}

bool outbox_hurry(struct outbox *outbox, struct parcel *parcel)
{
    pthread_mutex_lock(&outbox->lock);
    if (parcel == first_in_line(outbox) && parcel->text.size > 0) {
        write_out(outbox, parcel);
    }
    return leave(outbox, outbox->is_unflushed);
}

bool outbox_set_eager(struct outbox *outbox, bool eager)
{
    pthread_mutex_lock(&outbox->lock);
    outbox->is_eager = eager;
    return leave(outbox, eager);
}
