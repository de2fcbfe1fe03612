#include "puzzles/audit/audit.h"
#include "support/allocations.h"
#include "support/unit.h"

#include <string.h>

static thinice_status audit_one(struct audit *audit, const struct buffer *input,
                                const struct buffer *answers)
{
    struct memory_source unread[] = {{input->bytes, input->size}, {answers->bytes, answers->size}};
    const struct audit_source stored = {"a.ans", read_from_memory, &unread[1]};
    return audit_add_file(audit, (struct audit_source){"a.in", read_from_memory, unread}, &stored,
                          1);
}

TEST(any_failed_allocation_in_an_audit_is_an_error)
{
    struct buffer input = {0};
    struct buffer answers = {0};
    buffer_add_text(&input, "2 2 1\r\nSD\n..\n2 2 2\nSD\n..\n0 0 0\n");
    buffer_add_text(&answers, "YES\nYES\n");
    const struct problem problem = judge_problem(THINICE_BONE);
    bool failed = true;
    for (long successes = 0; failed; successes++) {
        struct buffer text = {0};
        allocations_fail_after(successes);
        struct audit *audit = audit_new(&problem);
        thinice_status status = audit ? audit_one(audit, &input, &answers) : THINICE_ERROR_MEMORY;
        if (status == THINICE_OK) {
            audit_finish(audit);
            write_audit(&text, audit, false);
        }
        failed = allocations_restore();
        assert_int_equal(status == THINICE_ERROR_MEMORY || text.failed, failed);
        assert_true(failed || strstr(buffer_text(&text), "a.ans:2: case 2: it says YES"));
        buffer_release(&text);
        audit_free(audit);
    }
    buffer_release(&input);
    buffer_release(&answers);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_failed_allocation_in_an_audit_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
