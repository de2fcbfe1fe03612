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
