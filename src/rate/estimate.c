#include "rate/estimate.h"

enum { LEAST_USEFUL_SAMPLES = 8 };

void add_sample(struct sample_sums *sums, struct magnitude value)
{
    sums->count++;
    sums->values = magnitude_add(sums->values, value);
    sums->squares = magnitude_add(sums->squares, magnitude_multiply(value, value));
}

/* A mean that a few samples outweigh says little, so it is given only if their effective number,
 * the square of their sum over the sum of their squares, is high enough. */
struct figure estimate_from(const struct sample_sums *sums)
{
    struct magnitude square = magnitude_multiply(sums->values, sums->values);
    if (square.fraction <= 0 ||
        magnitude_value(magnitude_divide(square, sums->squares)) < LEAST_USEFUL_SAMPLES) {
        return (struct figure){THINICE_FIGURE_UNKNOWN, {0}};
    }
    return (struct figure){THINICE_FIGURE_ESTIMATE,
                           magnitude_divide(sums->values, magnitude_of((double)sums->count))};
}
