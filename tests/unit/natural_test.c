#include "core/natural.h"
#include "support/allocations.h"
#include "support/unit.h"

#include <string.h>

static void assert_decimal(const limb *number, size_t size, const char *expected)
{
    struct buffer text = {0};
    natural_write(&text, number, size);
    assert_string_equal(buffer_text(&text), expected);
    buffer_release(&text);
}

TEST(writes_zero_and_the_edges_of_a_limb)
{
    assert_decimal(NULL, 0, "0");
    assert_decimal((limb[]){0, 0}, 2, "0");
    assert_decimal((limb[]){120, 0}, 2, "120");
    assert_decimal((limb[]){UINT64_MAX}, 1, "18446744073709551615");
    assert_decimal((limb[]){0, 1}, 2, "18446744073709551616");
}

TEST(a_carry_runs_through_every_limb_and_out)
{
    limb sum[] = {UINT64_MAX, UINT64_MAX, UINT64_MAX};
    assert_int_equal(natural_add(sum, 3, (limb[]){1}, 1), 1);
    assert_int_equal(natural_size(sum, 3), 0);
    limb other[] = {1, 5, 0};
    assert_int_equal(natural_add(other, 3, (limb[]){UINT64_MAX, UINT64_MAX}, 2), 0);
    assert_memory_equal(other, ((limb[]){0, 5, 1}), sizeof other);
}

TEST(a_number_may_be_added_to_itself)
{
    limb power[4];
    natural_set(power, 4, 1);
    for (int i = 0; i < 200; i++) {
        assert_int_equal(natural_add(power, 4, power, 4), 0);
    }
    assert_decimal(power, 4, "1606938044258990275541962092341162602522202993782792835301376");
}

TEST(a_limit_clamps_but_the_greatest_means_none)
{
    limb number[] = {3, 1};
    assert_false(natural_reaches(number, 1, 4));
    assert_true(natural_reaches(number, 1, 3));
    assert_true(natural_reaches(number, 2, 4));
    natural_clamp(number, 2, UINT64_MAX);
    assert_decimal(number, 2, "18446744073709551619");
    natural_clamp(number, 2, 7);
    assert_decimal(number, 2, "7");
    natural_clamp(number, 2, 9);
    assert_decimal(number, 2, "7");
}

TEST(a_failed_write_is_remembered)
{
    struct buffer text = {0};
    allocations_fail_after(0);
    natural_write(&text, (limb[]){1}, 1);
    assert_true(allocations_restore());
    assert_true(text.failed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(writes_zero_and_the_edges_of_a_limb),
        cmocka_unit_test(a_carry_runs_through_every_limb_and_out),
        cmocka_unit_test(a_number_may_be_added_to_itself),
        cmocka_unit_test(a_limit_clamps_but_the_greatest_means_none),
        cmocka_unit_test(a_failed_write_is_remembered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
