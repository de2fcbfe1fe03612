#include "core/natural.h"

enum { HALF_BITS = 32, MOST_DIGITS_IN_LIMB = 20 };

static uint64_t low_half(limb word)
{
    return word & UINT32_MAX;
}

static uint64_t high_half(limb word)
{
    return word >> HALF_BITS;
}

/* Adds a * b + carry to `*place` and returns what overflows. The total is below 2^128. It works in
 * halves because 32-bit targets have no wider type. */
static limb add_product(limb *place, limb a, limb b, limb carry)
{
    uint64_t low = low_half(a) * low_half(b) + low_half(*place) + low_half(carry);
    uint64_t middle = high_half(a) * low_half(b) + high_half(low) + high_half(*place);
    uint64_t other_middle = low_half(a) * high_half(b) + low_half(middle) + high_half(carry);
    *place = other_middle << HALF_BITS | low_half(low);
    return high_half(a) * high_half(b) + high_half(middle) + high_half(other_middle);
}

void natural_multiply(limb *product, const limb *a, size_t a_size, const limb *b, size_t b_size)
{
    for (size_t j = 0; j < b_size; j++) {
        product[j] = 0;
    }
    for (size_t i = 0; i < a_size; i++) {
        limb carry = 0;
        for (size_t j = 0; j < b_size; j++) {
            carry = add_product(&product[i + j], a[i], b[j], carry);
        }
        product[i + b_size] = carry;
    }
}

/* The digits are values from 0 to 9, the least significant first. Multiplies them by 2^32, adds
 * `half`, and returns how many there now are. */
static size_t shift_in(char *digits, size_t count, uint64_t half)
{
    uint64_t carry = half;
    size_t i = 0;
    for (; i < count || carry != 0; i++) {
        carry += i < count ? (uint64_t)digits[i] << HALF_BITS : 0;
        digits[i] = (char)(carry % 10);
        carry /= 10;
    }
    return i;
}

void natural_write(struct buffer *out, const limb *number, size_t size)
{
    size = natural_size(number, size);
    char *digits = buffer_reserve(out, size * MOST_DIGITS_IN_LIMB + 1);
    if (!digits) {
        return;
    }
    size_t count = 1;
    digits[0] = 0;
    for (size_t i = size; i-- > 0;) {
        count = shift_in(digits, count, high_half(number[i]));
        count = shift_in(digits, count, low_half(number[i]));
    }
    for (size_t front = 0; front < (count + 1) / 2; front++) {
        size_t back = count - 1 - front;
        char letter = (char)('0' + digits[front]);
        digits[front] = (char)('0' + digits[back]);
        digits[back] = letter;
    }
    buffer_commit(out, count);
}
