/* Reading a program's records, and writing its run as JSON. */
#include "support/unit.h"
#include "tester/trace/run_json.h"

#include <string.h>

static const char SOURCE[] = "int x;\nint main() {\nx = 5;\nif (x > 9) x++;\n}\n";

struct recorded_example {
    struct buffer source, printed;
    struct tree tree;
    struct recording recording;
};

/* The site of the last node that has this kind and line. */
static int site(const struct recorded_example *example, enum node_kind kind, int line)
{
    int found = 0;
    FOR_EACH_NODE (node, example->tree.nodes) {
        found = node->kind == kind && node->first->line == line ? node_index(&example->tree, node)
                                                                : found;
    }
    return found;
}

/* Records a run that sets x to 5 and then tests it so many times, reading this value. */
static void begin(struct recorded_example *example, int tests, int value)
{
    *example = (struct recorded_example){0};
    buffer_add_text(&example->source, SOURCE);
    assert_int_equal(tree_parse(&example->tree, &example->source, LANGUAGE_C), THINICE_OK);
    int test = site(example, NODE_BINARY, 4);
    buffer_printf(&example->printed, "\1E %d 1\2\1S %d 1\2\1W %d 1 800 4i 5\2hello",
                  site(example, NODE_FUNCTION, 2), site(example, NODE_SIMPLE, 3),
                  site(example, NODE_NAME, 3));
    for (int count = 0; count < tests; count++) {
        buffer_printf(&example->printed, "\1S %d 1\2\1V %d 1 800 4i %d\2\1B %d 1 0 0b 0\2", test,
                      node_index(&example->tree, example->tree.nodes[test].child), value, test);
    }
}

static thinice_status read_records(struct recorded_example *example)
{
    return recording_read(&example->recording, &example->tree, &example->printed, true);
}

static void end(struct recorded_example *example)
{
    recording_release(&example->recording);
    tree_release(&example->tree);
    buffer_release(&example->source);
    buffer_release(&example->printed);
}

static void a_read_is_linked_only_to_a_write_of_the_same_value(void **state)
{
    (void)state;
    enum { WRITE = 3, READ = 5 };
    for (int value = 5; value <= 6; value++) {
        struct recorded_example example;
        begin(&example, 1, value);
        assert_int_equal(read_records(&example), THINICE_OK);
        assert_string_equal(buffer_text(&example.recording.output), "hello");
        assert_int_equal(example.recording.events[READ].source, value == 5 ? WRITE : 0);
        end(&example);
    }
}

static void records_that_the_instrumenter_cannot_have_made_are_refused(void **state)
{
    (void)state;
    static const char *const FORGED[] = {"\1S 99999 1\2", "\1S -1 1\2", "\1S 2 7\2",
                                         "\1W 0 1\2",     "\1\2",       "\1Q 2 1\2"};
    for (size_t index = 0; index < COUNT_OF(FORGED); index++) {
        struct recorded_example example;
        begin(&example, 1, 5);
        buffer_add_text(&example.printed, FORGED[index]);
        assert_int_equal(read_records(&example), THINICE_UNKNOWN);
        end(&example);
    }
}

/* The event that went wrong is the last test. */
static void write_run(struct buffer *json, int tests)
{
    struct recorded_example example;
    begin(&example, tests, 5);
    assert_int_equal(read_records(&example), THINICE_OK);
    struct trace trace = {.wrong = example.recording.count - 1};
    write_run_json(json, &(struct story){.recording = &example.recording, .trace = &trace});
    end(&example);
}

static void a_run_is_written_step_by_step(void **state)
{
    (void)state;
    struct buffer json = {0};
    write_run(&json, 1);
    assert_string_equal(
        json.bytes,
        "{\"version\":1,\"from_start\":true,\"to_end\":true,\"visits\":{},\"steps\":["
        "{\"line\":2,\"depth\":1,\"reads\":[],\"writes\":[]},"
        "{\"line\":3,\"depth\":1,\"reads\":[],\"writes\":[[\"x\",\"5\"]],\"printed\":\"hello\"},"
        "{\"line\":4,\"depth\":1,\"reads\":[[\"x\",\"5\"]],\"writes\":[],\"outcome\":false,"
        "\"wrong\":true}]}");
    buffer_release(&json);
}

static void a_long_run_is_cut_down_round_the_wrong_step(void **state)
{
    (void)state;
    struct buffer json = {0};
    write_run(&json, 3 * MOST_RUN_STEPS);
    int steps = 0;
    for (const char *at = json.bytes; (at = strstr(at, "\"line\"")); at++) {
        steps++;
    }
    assert_in_range(steps, MOST_RUN_STEPS / 2, MOST_RUN_STEPS);
    assert_non_null(strstr(json.bytes, "\"from_start\":false"));
    assert_non_null(strstr(json.bytes, "\"wrong\":true"));
    buffer_release(&json);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_read_is_linked_only_to_a_write_of_the_same_value),
        cmocka_unit_test(records_that_the_instrumenter_cannot_have_made_are_refused),
        cmocka_unit_test(a_run_is_written_step_by_step),
        cmocka_unit_test(a_long_run_is_cut_down_round_the_wrong_step)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
