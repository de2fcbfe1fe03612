#include "problem/shape/ranges.h"

#include "messages/messages.h"

#include <ctype.h>
#include <string.h>

/* The operators, from the loosest to the tightest. */
static const char *const OPERATORS[] = {"+-", "*/", "^"};

static bool multiply(int64_t *left, int64_t right)
{
    int64_t product = (int64_t)((uint64_t)*left * (uint64_t)right);
    bool fits = right == -1 ? *left != INT64_MIN : right == 0 || product / right == *left;
    *left = product;
    return fits;
}

static bool raise_to(int64_t *base, int64_t exponent)
{
    int64_t power = 1;
    bool fits = exponent >= 0 && exponent < 64;
    while (fits && exponent-- > 0) {
        fits = multiply(&power, *base);
    }
    *base = power;
    return fits;
}

/* Returns false where C would overflow or trap. */
static bool operate(char sign, int64_t *left, int64_t right)
{
    switch (sign) {
    case '+':
        if (right > 0 ? *left > INT64_MAX - right : *left < INT64_MIN - right) {
            return false;
        }
        *left += right;
        return true;
    case '-':
        if (right > 0 ? *left < INT64_MIN + right : *left > INT64_MAX + right) {
            return false;
        }
        *left -= right;
        return true;
    case '/':
        if (right == 0 || (right == -1 && *left == INT64_MIN)) {
            return false;
        }
        *left /= right;
        return true;
    default:
        return sign == '*' ? multiply(left, right) : raise_to(left, right);
    }
}

bool evaluate_bound(const struct shape *shape, struct choice_stretch bound,
                    const struct name_values *names, int64_t *value)
{
    /* At each depth, one operand waits for each level of operator, and one for a minus sign. */
    int64_t stack[(COUNT_OF(OPERATORS) + 1) * (SHAPE_MOST_DEPTH + 2)] = {0};
    int height = 0;
    const struct term *term = (const struct term *)(const void *)shape->terms.bytes + bound.first;
    for (int i = 0; i < bound.count; i++, term++) {
        if (term->kind == '0') {
            stack[height++] = term->value;
        } else if (term->kind == 'x') {
            if (!(names->known >> term->value & 1)) {
                return false;
            }
            stack[height++] = names->values[term->value];
        } else if (height < 2 || !operate(term->kind, &stack[height - 2], stack[height - 1])) {
            return false;
        } else {
            height--;
        }
    }
    *value = stack[0];
    return true;
}

static int term_count(const struct shape_scanner *scanner)
{
    return (int)(scanner->shape->terms.size / sizeof(struct term));
}

static bool add_term(struct shape_scanner *scanner, char kind, int64_t value)
{
    buffer_add(&scanner->shape->terms, &(struct term){kind, value}, sizeof(struct term));
    return !scanner->shape->terms.failed;
}

static bool is_at_digit(const struct shape_scanner *scanner, int ahead)
{
    return isdigit((unsigned char)scanner->at[ahead]);
}

/* Appends digits to a value that grows away from 0, as the least integer has no positive twin. */
static bool read_digits(struct shape_scanner *scanner, int sign, int64_t *value)
{
    bool fits = true;
    for (; is_at_digit(scanner, 0); scanner->at++) {
        fits = fits && multiply(value, 10) && operate('+', value, sign * (*scanner->at - '0'));
    }
    return fits;
}

/* Reads 12, -12 or 2e5. */
static bool read_literal(struct shape_scanner *scanner)
{
    const char *start = scanner->at;
    scanner->at += *start == '-';
    int64_t value = 0, exponent = 0, scale = 10;
    bool fits = read_digits(scanner, *start == '-' ? -1 : 1, &value);
    if (*scanner->at == 'e' && is_at_digit(scanner, 1)) {
        scanner->at++;
        fits = fits && read_digits(scanner, 1, &exponent) && raise_to(&scale, exponent) &&
               multiply(&value, scale);
    }
    return fits ? add_term(scanner, '0', value)
                : scanner_refuse(scanner, start, tr("this number does not fit in 64 bits"));
}

static bool read_expression(struct shape_scanner *scanner, size_t level, int depth);

static bool read_operand(struct shape_scanner *scanner, int depth)
{
    const char *start = scanner->at;
    if (depth > SHAPE_MOST_DEPTH) {
        return scanner_refuse(scanner, start, tr("this is nested more than %d deep"),
                              SHAPE_MOST_DEPTH);
    }
    /* The sign of -10^4 belongs to the power, not to the 10. */
    bool is_negative = *start == '-' && is_at_digit(scanner, 1) &&
                       start[1 + strspn(start + 1, "0123456789")] != '^';
    if (is_at_digit(scanner, 0) || is_negative) {
        return read_literal(scanner);
    }
    if (*start == '-') {
        scanner->at++;
        return add_term(scanner, '0', 0) &&
               read_expression(scanner, COUNT_OF(OPERATORS) - 1, depth + 1) &&
               add_term(scanner, '-', 0);
    }
    if (*start == '(') {
        scanner->at++;
        return read_expression(scanner, 0, depth + 1) &&
               (*scanner->at++ == ')' || scanner_refuse(scanner, start, tr("this ( has no )")));
    }
    int length = name_length(start);
    if (length == 0) {
        return scanner_refuse(scanner, start,
                              tr("a number or a name belongs here, with no blanks, as in 1..n-1"));
    }
    int name = scanner_find_name(scanner, start, length);
    if (name < 0) {
        return scanner_refuse(scanner, start,
                              tr("'%.*s' has no value here; first give it one, as in %.*s=1..10 "
                                 "with no blanks, or put plain text in quotes"),
                              length, start, length, start);
    }
    scanner->at += length;
    return add_term(scanner, 'x', name);
}

static bool read_expression(struct shape_scanner *scanner, size_t level, int depth)
{
    if (level == COUNT_OF(OPERATORS)) {
        return read_operand(scanner, depth);
    }
    bool is_read = read_expression(scanner, level + 1, depth);
    while (is_read && *scanner->at != '\0' && strchr(OPERATORS[level], *scanner->at)) {
        char sign = *scanner->at++;
        is_read = read_expression(scanner, level + 1, depth) && add_term(scanner, sign, 0);
    }
    return is_read;
}

/* A bound with a decimal point is a lone number. It is stored without the point. */
static bool read_bound(struct shape_scanner *scanner, struct choice_stretch *bound, int *decimals)
{
    const char *start = scanner->at, *digits = start + (*start == '-');
    const char *point = digits + strspn(digits, "0123456789");
    bound->first = term_count(scanner);
    if (point > digits && *point == '.' && isdigit((unsigned char)point[1])) {
        int64_t value = 0;
        int sign = *start == '-' ? -1 : 1;
        scanner->at = digits;
        bool fits = read_digits(scanner, sign, &value);
        scanner->at++;
        fits = fits && read_digits(scanner, sign, &value);
        *decimals = (int)(scanner->at - point) - 1;
        if (!fits || *decimals > 18) {
            return scanner_refuse(scanner, start, tr("this number does not fit in 64 bits"));
        }
        add_term(scanner, '0', value);
    } else if (!read_expression(scanner, 0, 0)) {
        return false;
    }
    bound->count = term_count(scanner) - bound->first;
    return !scanner->shape->terms.failed;
}

/* Gives the latest bound more decimal places. */
static void scale_bound(struct shape_scanner *scanner, struct choice_stretch *bound, int places)
{
    int64_t scale = 10;
    if (places > 0 && raise_to(&scale, places)) {
        add_term(scanner, '0', scale);
        add_term(scanner, '*', 0);
        bound->count += 2;
    }
}

static uint64_t names_since(const struct shape_scanner *scanner, int first)
{
    const struct term *terms = (const void *)scanner->shape->terms.bytes;
    uint64_t names = 0;
    for (int i = first; i < term_count(scanner); i++) {
        names |= terms[i].kind == 'x' ? UINT64_C(1) << terms[i].value : 0;
    }
    return names;
}

/* The decimal places of the upper bound, if one follows. */
static int decimals_ahead(const char *text)
{
    if (strncmp(text, "..", 2) != 0) {
        return 0;
    }
    const char *point = text + 2 + strspn(text + 2, "-0123456789");
    return *point == '.' ? (int)strspn(point + 1, "0123456789") : 0;
}

bool read_shape_range(struct shape_scanner *scanner, bool is_count, struct shape_range *range)
{
    const char *start = scanner->at;
    int low_decimals = 0, high_decimals = 0;
    if (!read_bound(scanner, &range->low, &low_decimals)) {
        return false;
    }
    int ahead = decimals_ahead(scanner->at);
    range->decimals = low_decimals > ahead ? low_decimals : ahead;
    scale_bound(scanner, &range->low, range->decimals - low_decimals);
    range->high = range->low;
    if (strncmp(scanner->at, "..", 2) == 0) {
        scanner->at += 2;
        if (!read_bound(scanner, &range->high, &high_decimals)) {
            return false;
        }
        scale_bound(scanner, &range->high, range->decimals - high_decimals);
    }
    if (scanner->shape->terms.failed) {
        return false;
    }
    if (is_count && range->decimals > 0) {
        return scanner_refuse(scanner, start, tr("a count is a whole number"));
    }
    uint64_t names = names_since(scanner, range->low.first);
    scanner->shape->counting |= is_count ? names : 0;

    /* A range without names is the same in every draw, so its fault can be told now. */
    struct name_values none = {0};
    int64_t low = 0, high = 0;
    if (names == 0 && (!evaluate_bound(scanner->shape, range->low, &none, &low) ||
                       !evaluate_bound(scanner->shape, range->high, &none, &high))) {
        return scanner_refuse(scanner, start, tr("this number does not fit in 64 bits"));
    }
    return low <= high ||
           scanner_refuse(scanner, start, tr("this range is empty; the lower bound comes first"));
}
