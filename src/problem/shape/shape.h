/* A shape says in a few lines what the inputs of a problem look like; docs/shapes.md has the
 * language. It gives random inputs, and simpler ones that still fit it. */
#ifndef THINICE_PROBLEM_SHAPE_SHAPE_H
#define THINICE_PROBLEM_SHAPE_SHAPE_H

#include "core/buffer.h"
#include "thinice.h"

enum {
    SHAPE_MOST_BYTES = 1 << 16, /* of the shape itself */
    SHAPE_MOST_DEPTH = 16,      /* of blocks, and of parentheses */
    SHAPE_MOST_NAMES = 64,
    SHAPE_MOST_CHOICES = 3000000, /* about the numbers and characters in one input */
    SHAPE_MOST_INPUT_BYTES = 1 << 25
};

struct shape;

/* The calls that take a `fault` return THINICE_ERROR_INPUT if the shape is to blame. They then add
 * "LINE:COLUMN: " and the cause to it. */

/* Reads UTF-8 text. Stores a new shape, or NULL on an error. */
thinice_status shape_parse(struct shape **shape, const struct buffer *text, struct buffer *fault);

/* Accepts NULL. */
void shape_free(struct shape *shape);

/* Whether it is all plain text, as a sample that was given in its place would be. */
bool shape_is_fixed(const struct shape *shape);

/* An input, and the choices that made it. All zeros is an empty one. */
struct shaped_input {
    struct buffer text, choices;
};

void shaped_input_release(struct shaped_input *input);

/* Replaces `input` by a random one. Each count stays within `size` of its least value if the shape
 * allows that; SHAPE_MOST_CHOICES leaves the counts free. */
thinice_status shape_draw(const struct shape *shape, uint64_t seed, int size,
                          struct shaped_input *input, struct buffer *fault);

/* Makes the input as simple as it can. Each candidate fits the shape, and is offered to `judge`. */
enum shrink_reply { SHRINK_REJECT, SHRINK_ACCEPT, SHRINK_STOP };
typedef enum shrink_reply shrink_judge(void *context, const struct buffer *candidate);
void shape_shrink(const struct shape *shape, struct shaped_input *input, shrink_judge *judge,
                  void *context);

/* Writes a first shape for the user to correct, from one sample input of at most SHAPE_MOST_SAMPLE
 * bytes. False if the sample has none of the usual layouts. */
enum { SHAPE_MOST_SAMPLE = 4096 };
bool shape_guess(struct buffer *out, const struct buffer *sample);

#endif
