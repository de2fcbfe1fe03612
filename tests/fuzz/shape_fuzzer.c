/* libFuzzer's entry point for shapes. Besides not crashing: a refusal names its place, and a shape
 * that is guessed from a sample can be read. */
#include "problem/shape/shape.h"

#include <ctype.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

static enum shrink_reply accept_some(void *context, const struct buffer *candidate)
{
    int *asked = context;
    return ++*asked > 30 ? SHRINK_STOP : candidate->size % 3 == 0 ? SHRINK_ACCEPT : SHRINK_REJECT;
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct buffer text = {0}, fault = {0}, guess = {0};
    struct shape *shape = NULL;
    struct shaped_input input = {0};
    buffer_add(&text, bytes, size);
    if (shape_parse(&shape, &text, &fault) != THINICE_OK ||
        shape_draw(shape, size, 3, &input, &fault) != THINICE_OK) {
        require(isdigit((unsigned char)buffer_text(&fault)[0]));
    } else if (input.choices.size < 5000) {
        shape_shrink(shape, &input, accept_some, &(int){0});
    }
    shape_free(shape);
    if (size < 40 && shape_guess(&guess, &text)) {
        require(shape_parse(&shape, &guess, &fault) == THINICE_OK);
        shape_free(shape);
    }
    shaped_input_release(&input);
    buffer_release(&text);
    buffer_release(&fault);
    buffer_release(&guess);
    return 0;
}
