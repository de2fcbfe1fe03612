#include "os/archive.h"
#include "puzzles/export/export.h"
#include "support/allocations.h"
#include "support/unit.h"

static const struct suite_request *curling_request(void)
{
    static struct suite_request request = {.seed = 1};
    request.problem = judge_problem(THINICE_CURLING);
    return &request;
}

/* These are too slow to fail at each allocation in turn. */
TEST(a_failed_allocation_in_making_the_tests_is_an_error)
{
    bool failed = true;
    for (long successes = 0; failed; successes = 3 * successes + 1) {
        struct suite suite = {0};
        allocations_fail_after(successes);
        thinice_status status = suite_make(curling_request(), &suite);
        failed = allocations_restore();
        assert_int_equal(status, failed ? THINICE_ERROR_MEMORY : THINICE_OK);
        suite_release(&suite);
    }
}

#define FORMAT_ADDRESS(name, format) &(format),

static bool export_joined(struct buffer *joined, const struct export_format *format,
                          const struct suite *suite)
{
    struct package package = {0};
    thinice_status status =
        export_package(format, curling_request(), &(struct statement_choices){0}, suite, &package);
    assert_true(status == THINICE_OK || status == THINICE_ERROR_MEMORY);
    for (int i = 0; status == THINICE_OK && i < package.file_count; i++) {
        buffer_add_buffer(joined, &package.files[i].path);
        buffer_add_buffer(joined, &package.files[i].contents);
    }
    package_release(&package);
    return status == THINICE_OK && !joined->failed;
}

TEST(a_failed_allocation_in_any_format_is_an_error_or_changes_nothing)
{
    const struct export_format *const formats[] = {EXPORT_FORMATS(FORMAT_ADDRESS) NULL};
    struct suite suite = {0};
    assert_int_equal(suite_make(curling_request(), &suite), THINICE_OK);
    for (size_t i = 0; formats[i]; i++) {
        struct buffer whole = {0};
        assert_true(export_joined(&whole, formats[i], &suite));
        bool failed = true;
        for (long successes = 0; failed; successes += successes / 2 + 1) {
            struct buffer joined = {0};
            allocations_fail_after(successes);
            bool written = export_joined(&joined, formats[i], &suite);
            failed = allocations_restore();
            assert_true(written || failed);
            if (written) {
                assert_int_equal(joined.size, whole.size);
                assert_memory_equal(joined.bytes, whole.bytes, whole.size);
            }
            buffer_release(&joined);
        }
        buffer_release(&whole);
    }
    suite_release(&suite);
}

/* These are our own allocations. Those inside libarchive are out of the linker's reach. */
TEST(a_failed_allocation_in_writing_a_zip_is_an_error)
{
    struct package package = {0};
    struct buffer whole = {0};
    for (int i = 0; i < 200; i++) {
        buffer_printf(package_add(&package, "tests/%d.in", i), "%d\n", i);
    }
    assert_true(archive_write_zip(&whole, &package));
    long successes = 0;
    for (bool failed = true; failed; successes++) {
        struct buffer zip = {0};
        allocations_fail_after(successes);
        bool written = archive_write_zip(&zip, &package);
        failed = allocations_restore();
        assert_int_equal(written, !failed);
        if (written) {
            assert_int_equal(zip.size, whole.size);
            assert_memory_equal(zip.bytes, whole.bytes, whole.size);
        }
        buffer_release(&zip);
    }
    assert_true(successes > 2);
    buffer_release(&whole);
    package_release(&package);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_failed_allocation_in_making_the_tests_is_an_error),
        cmocka_unit_test(a_failed_allocation_in_any_format_is_an_error_or_changes_nothing),
        cmocka_unit_test(a_failed_allocation_in_writing_a_zip_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
