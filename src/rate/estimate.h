/* The mean of random samples, where there are enough to trust it. All zeros is no samples. */
#ifndef THINICE_RATE_ESTIMATE_H
#define THINICE_RATE_ESTIMATE_H

#include "rate/rating.h"

struct sample_sums {
    uint64_t count;
    struct magnitude values, squares;
};

void add_sample(struct sample_sums *sums, struct magnitude value);

/* An estimate, or unknown. */
struct figure estimate_from(const struct sample_sums *sums);

#endif
