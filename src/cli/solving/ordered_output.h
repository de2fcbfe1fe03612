/* Batches are solved in any order. The outbox writes their answers in the order of the input, and
 * holds only a bounded number of them. Any thread may call any function. */
#ifndef THINICE_CLI_SOLVING_ORDERED_OUTPUT_H
#define THINICE_CLI_SOLVING_ORDERED_OUTPUT_H

#include "core/buffer.h"

#include <pthread.h>
#include <stdint.h>

/* Belongs to one worker from outbox_claim to outbox_post. */
struct parcel {
    struct buffer text;
    bool is_cut_short; /* some of its cases have no answer, so nothing may be written after it */
    bool is_posted;
};

struct outbox {
    pthread_mutex_t lock;
    pthread_cond_t has_room;
    struct parcel *ring;
    uint64_t ring_size, claimed, written;
    double flushed_at;
    bool is_eager; /* flush after every write, as nothing else may come for a while */
    bool is_unflushed, is_closed;
    int code; /* EXIT_SYSTEM once a write has failed */
};

bool outbox_init(struct outbox *outbox, int workers);
void outbox_release(struct outbox *outbox);

/* The parcel for the next batch, once there is room; NULL if nothing more can be written. */
struct parcel *outbox_claim(struct outbox *outbox);

/* Writes the parcel when its turn comes. `now` is clock_seconds. */
void outbox_post(struct outbox *outbox, struct parcel *parcel, double now);

/* During a long search: writes what the parcel has so far if it is its turn, and flushes. False if
 * nothing more can be written. */
bool outbox_hurry(struct outbox *outbox, struct parcel *parcel);

/* Turned on around a wait for input. False if nothing more can be written. */
bool outbox_set_eager(struct outbox *outbox, bool eager);

#endif
