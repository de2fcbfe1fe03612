/* Numbers from 0 up, with a double's precision but no end to their range: a long route's odds are
 * far smaller than any double. They print alike in every locale. */
#ifndef THINICE_RATE_MAGNITUDE_H
#define THINICE_RATE_MAGNITUDE_H

#include "core/buffer.h"

/* fraction * 2 ^ exponent. The fraction is 0, or at least 1 and less than 2. All zeros is 0. */
struct magnitude {
    double fraction;
    long exponent;
};

/* The value is finite and not negative. */
struct magnitude magnitude_of(double value);
struct magnitude magnitude_of_digits(const char *digits);

struct magnitude magnitude_add(struct magnitude a, struct magnitude b);
struct magnitude magnitude_multiply(struct magnitude a, struct magnitude b);

/* The divisor is not 0. */
struct magnitude magnitude_divide(struct magnitude a, struct magnitude divisor);

/* The nearest double, which may be 0, or the largest. */
double magnitude_value(struct magnitude number);

/* The number is not 0. */
double magnitude_log2(struct magnitude number);

/* Rounds to `digits` significant digits, from 1 to 15. The first writes a JSON number, as 0.25,
 * 1200 or 1.5e-12. The second writes a number of at least 1 in full, with no fraction. */
void magnitude_write(struct buffer *out, struct magnitude number, int digits);
void magnitude_write_whole(struct buffer *out, struct magnitude number, int digits);

#endif
