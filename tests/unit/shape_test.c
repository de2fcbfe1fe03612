/* Shrinking the inputs of a shape. tests/cli/test_shapes.py covers the language. */
#include "problem/shape/shape.h"
#include "support/unit.h"

#include <string.h>

enum { MOST_NUMBERS = 1000 };

struct numbers {
    long long items[MOST_NUMBERS];
    int count;
};

static struct numbers numbers_of(const char *text)
{
    struct numbers numbers = {0};
    for (char *end = NULL;; text = end) {
        numbers.items[numbers.count] = strtoll(text, &end, 10);
        if (end == text) {
            return numbers;
        }
        assert_true(++numbers.count < MOST_NUMBERS);
    }
}

/* It also asserts that the input is valid. */
typedef bool failure_test(const char *input);

static enum shrink_reply ask(void *context, const struct buffer *candidate)
{
    return (*(failure_test **)context)(buffer_text(candidate)) ? SHRINK_ACCEPT : SHRINK_REJECT;
}

/* Shrinks each of many failing inputs, and expects a result with so many characters at most. */
static void expect_shrinking(const char *shape_text, failure_test *fails, const char *as_short_as)
{
    struct buffer text = {0}, fault = {0};
    struct shape *shape = NULL;
    struct shaped_input input = {0};
    buffer_add_text(&text, shape_text);
    assert_int_equal(shape_parse(&shape, &text, &fault), THINICE_OK);
    int failures = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        assert_int_equal(shape_draw(shape, seed, SHAPE_MOST_CHOICES, &input, &fault), THINICE_OK);
        if (fails(buffer_text(&input.text))) {
            failures++;
            shape_shrink(shape, &input, ask, &fails);
            assert_true(fails(buffer_text(&input.text)));
            if (input.text.size > strlen(as_short_as)) {
                fail_msg("seed %d left:\n%s", (int)seed, buffer_text(&input.text));
            }
        }
    }
    assert_true(failures >= 5);
    shaped_input_release(&input);
    shape_free(shape);
    buffer_release(&text);
}

static bool sum_overflows(const char *input)
{
    struct numbers numbers = numbers_of(input);
    assert_int_equal(numbers.count, numbers.items[0] + 1);
    long long sum = 0;
    for (int i = 1; i < numbers.count; i++) {
        assert_true(llabs(numbers.items[i]) <= 1000000000);
        sum += numbers.items[i];
    }
    return sum > INT32_MAX && numbers.items[1] + numbers.items[2] + numbers.items[3] > INT32_MAX;
}

TEST(an_overflow_is_drawn_and_shrinks_to_three_numbers)
{
    expect_shrinking("n=1..50\nints(n, -10^9..1e9)", sum_overflows,
                     "3\n147483648 1000000000 1000000000\n");
}

static bool has_an_edge_twice(const char *input)
{
    struct numbers numbers = numbers_of(input);
    const long long *at = numbers.items;
    bool found = false;
    for (; at[0] != 0; at += 2 + 2 * at[1]) {
        for (long long i = 1; i <= at[1]; i++) {
            assert_in_range(at[2 * i], 1, at[0]);
            assert_in_range(at[2 * i + 1], 1, at[0]);
            for (long long j = 1; j < i; j++) {
                found |= at[2 * i] != at[2 * i + 1] && memcmp(&at[2 * i], &at[2 * j], 16) == 0;
            }
        }
    }
    assert_ptr_equal(at + 2, numbers.items + numbers.count);
    return found;
}

TEST(cases_and_lines_go_with_their_counts_and_equal_values_fall_together)
{
    expect_shrinking("repeat 1..3\nn=1..30 m=0..40\nrepeat m\n1..n 1..n\nend\nend\n0 0",
                     has_an_edge_twice, "2 2\n1 2\n1 2\n0 0\n");
}

static bool has_wall_before_start(const char *input)
{
    struct numbers size = numbers_of(input);
    const char *rows = strchr(input, '\n') + 1;
    assert_int_equal(strlen(rows), size.items[1] * (size.items[0] + 1));
    assert_non_null(strchr(rows, '@'));
    assert_ptr_equal(strchr(rows, '@'), strrchr(rows, '@'));
    return strstr(rows, "#@") != NULL;
}

TEST(a_grid_loses_rows_and_columns_on_every_side)
{
    expect_shrinking("w=1..20 h=1..20\ngrid(h, w, \".#\", \"@\")", has_wall_before_start,
                     "2 1\n#@\n");
}

static bool has_a_cycle(const char *input)
{
    struct numbers numbers = numbers_of(input);
    long long vertices = numbers.items[0], edges = numbers.items[1], part[20];
    assert_int_equal(numbers.count, 2 + 3 * edges);
    for (int i = 1; i <= vertices; i++) {
        part[i] = i;
    }
    for (const long long *edge = numbers.items + 2; edge < numbers.items + numbers.count;
         edge += 3) {
        assert_in_range(edge[0], 1, vertices);
        assert_in_range(edge[1], 1, vertices);
        long long from = part[edge[0]], to = part[edge[1]];
        for (int i = 1; i <= vertices; i++) {
            part[i] = part[i] == from ? to : part[i];
        }
    }
    for (int i = 1; i <= vertices; i++) {
        assert_int_equal(part[i], part[1]);
    }
    return edges >= vertices;
}

TEST(a_connected_graph_stays_connected)
{
    expect_shrinking("n=2..12 m=n-1..n*(n-1)/2\nconnected(n, m) 1..100", has_a_cycle,
                     "3 3\n1 2 1\n1 3 1\n2 3 1\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_overflow_is_drawn_and_shrinks_to_three_numbers),
        cmocka_unit_test(cases_and_lines_go_with_their_counts_and_equal_values_fall_together),
        cmocka_unit_test(a_grid_loses_rows_and_columns_on_every_side),
        cmocka_unit_test(a_connected_graph_stays_connected),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
