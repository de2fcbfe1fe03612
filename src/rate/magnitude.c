#include "rate/magnitude.h"

#include <float.h>
#include <inttypes.h>
#include <stdio.h>

static struct magnitude normalised(double fraction, long exponent)
{
    if (fraction <= 0) {
        return (struct magnitude){0};
    }
    while (fraction >= 2) {
        fraction /= 2;
        exponent++;
    }
    while (fraction < 1) {
        fraction *= 2;
        exponent--;
    }
    return (struct magnitude){fraction, exponent};
}

struct magnitude magnitude_of(double value)
{
    return normalised(value, 0);
}

struct magnitude magnitude_of_digits(const char *digits)
{
    struct magnitude number = {0};
    for (; *digits; digits++) {
        number = magnitude_add(magnitude_multiply(number, magnitude_of(10)),
                               magnitude_of(*digits - '0'));
    }
    return number;
}

struct magnitude magnitude_add(struct magnitude a, struct magnitude b)
{
    if (a.fraction <= 0 || (b.fraction > 0 && b.exponent > a.exponent)) {
        const struct magnitude lesser = a;
        a = b;
        b = lesser;
    }
    long gap = a.exponent - b.exponent;
    if (b.fraction <= 0 || gap > DBL_MANT_DIG) {
        return a;
    }
    return normalised(a.fraction + b.fraction / (double)(UINT64_C(1) << gap), a.exponent);
}

struct magnitude magnitude_multiply(struct magnitude a, struct magnitude b)
{
    return normalised(a.fraction * b.fraction, a.exponent + b.exponent);
}

struct magnitude magnitude_divide(struct magnitude a, struct magnitude divisor)
{
    return normalised(a.fraction / divisor.fraction, a.exponent - divisor.exponent);
}

double magnitude_value(struct magnitude number)
{
    if (number.exponent >= DBL_MAX_EXP) {
        return DBL_MAX;
    }
    double value = number.fraction;
    for (long i = 0; i < number.exponent; i++) {
        value *= 2;
    }
    for (long i = 0; i > number.exponent && value > 0; i--) {
        value /= 2;
    }
    return value;
}

/* Squaring a number doubles its logarithm, which brings up that logarithm's next binary digit. */
double magnitude_log2(struct magnitude number)
{
    enum { BINARY_DIGITS = 40 };
    uint64_t digits = 0;
    double fraction = number.fraction;
    for (int i = 0; i < BINARY_DIGITS; i++) {
        fraction *= fraction;
        digits = digits << 1 | (fraction >= 2);
        fraction /= fraction >= 2 ? 2 : 1;
    }
    return (double)number.exponent + (double)digits / (double)(UINT64_C(1) << BINARY_DIGITS);
}

/* d.ddd * 10 ^ exponent, with no zero as its last digit. */
struct decimal {
    char digits[24];
    int count;
    long exponent;
};

static struct decimal to_decimal(struct magnitude number, int count)
{
    const struct magnitude ten = magnitude_of(10);
    struct decimal decimal = {.digits = "0", .count = 1};
    if (number.fraction <= 0) {
        return decimal;
    }
    for (; number.exponent < 0; decimal.exponent--) {
        number = magnitude_multiply(number, ten);
    }
    for (; number.exponent > 3 || magnitude_value(number) >= 10; decimal.exponent++) {
        number = magnitude_divide(number, ten);
    }
    double scale = 1;
    for (int i = 1; i < count; i++) {
        scale *= 10;
    }
    uint64_t doubled = (uint64_t)(magnitude_value(number) * scale * 2);
    decimal.count = snprintf(decimal.digits, sizeof decimal.digits, "%" PRIu64, (doubled + 1) / 2);
    decimal.exponent += decimal.count - count; /* 9.99 may have become 10.0 */
    while (decimal.count > 1 && decimal.digits[decimal.count - 1] == '0') {
        decimal.count--;
    }
    return decimal;
}

/* Writes the digits that stand for the powers of ten from `high` down to `low`. */
static void write_places(struct buffer *out, const struct decimal *decimal, long high, long low)
{
    for (long power = high; power >= low; power--) {
        long index = decimal->exponent - power;
        buffer_add_text(out, power == -1 ? "." : "");
        buffer_add(out, index >= 0 && index < decimal->count ? &decimal->digits[index] : "0", 1);
    }
}

void magnitude_write(struct buffer *out, struct magnitude number, int digits)
{
    enum { LEAST_PLAIN = -4, MOST_PLAIN = 8 };
    struct decimal decimal = to_decimal(number, digits);
    long exponent = decimal.exponent;
    bool plain = exponent >= LEAST_PLAIN && exponent <= MOST_PLAIN;
    decimal.exponent = plain ? exponent : 0;
    long last = decimal.exponent - decimal.count + 1;
    write_places(out, &decimal, decimal.exponent > 0 ? decimal.exponent : 0, last < 0 ? last : 0);
    if (!plain) {
        buffer_printf(out, "e%ld", exponent);
    }
}

void magnitude_write_whole(struct buffer *out, struct magnitude number, int digits)
{
    const struct decimal decimal = to_decimal(number, digits);
    write_places(out, &decimal, decimal.exponent > 0 ? decimal.exponent : 0, 0);
}
