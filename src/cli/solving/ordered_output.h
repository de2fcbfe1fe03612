/* Batches are solved in any order. The ordered output writes their answers in the order of the
 * input, and holds only a bounded number of them. Any thread may call any function. */
#ifndef THINICE_CLI_SOLVING_ORDERED_OUTPUT_H
#define THINICE_CLI_SOLVING_ORDERED_OUTPUT_H

#include "core/buffer.h"

#include "os/thread.h"
#include <stdint.h>

/* Belongs to one worker from ordered_output_claim to ordered_output_post. */
struct answer_batch {
    struct buffer text;
    bool is_cut_short; /* some of its cases have no answer, so nothing may be written after it */
    bool is_posted;
};

struct ordered_output {
    struct mutex lock;
    struct condition has_room;
    struct answer_batch *ring;
    uint64_t ring_size, claimed, written;
    double flushed_at;
    bool is_eager; /* flush after every write, as nothing else may come for a while */
    bool is_unflushed, is_closed;
    int code; /* EXIT_SYSTEM once a write has failed */
};

bool ordered_output_init(struct ordered_output *output, int workers);
void ordered_output_release(struct ordered_output *output);

/* The next batch, once there is room; NULL if nothing more can be written. */
struct answer_batch *ordered_output_claim(struct ordered_output *output);

/* Writes the batch when its turn comes. `now` is clock_seconds. */
void ordered_output_post(struct ordered_output *output, struct answer_batch *batch, double now);

/* During a long search: writes what the batch has so far if it is its turn, and flushes. False if
 * nothing more can be written. */
bool ordered_output_hurry(struct ordered_output *output, struct answer_batch *batch);

/* Turned on around a wait for input. False if nothing more can be written. */
bool ordered_output_set_eager(struct ordered_output *output, bool eager);

#endif
