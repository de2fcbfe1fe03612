/* Another problem, from the reference, the shape and the tests that the page holds. */
#include "bridge.h"

#include "messages/messages.h"
#include "run/languages/languages.h"
#include "text/write.h"

#include <stdlib.h>

enum { SHOWN_SIZE = 6 }; /* as shape_draw takes it; such an input can be read at a glance */

/* In the shape of `ProblemFault` in src/tester/report.ts. */
void IMPORTED(page_fault)(const char *json);

/* The result of tester_draw or tester_guess. */
void IMPORTED(page_reply)(const char *text, bool is_fault);

static void send_fault(const struct jury_fault *fault, const struct source *uncompiled)
{
    struct buffer out = {0};
    buffer_add_text(&out, "{\"text\":");
    write_json_text(&out, fault->sentence);
    if (fault->input) {
        write_json_member(&out, "input", fault->input);
    }
    if (fault->said) {
        write_json_member(&out, "said", fault->said);
    }
    if (uncompiled) {
        add_errors(&out, uncompiled);
    }
    buffer_add_char(&out, '}');
    if (!out.failed) {
        page_fault(out.bytes);
    }
    buffer_release(&out);
}

static void report_fault(void *context, const struct jury_fault *fault)
{
    (void)context;
    send_fault(fault, NULL);
}

static bool has_text(const char *name)
{
    struct buffer text = {0};
    bool has = page_text(name, 0, &text) && !is_white_from(&text, 0);
    buffer_release(&text);
    return has;
}

static thinice_status build_reference(struct build *build)
{
    build->host = &REFERENCE_HOST;
    thinice_status status = load_source(&build->source, "reference", "accepted.c", "accepted.cpp");
    if (status == THINICE_OK && !build_source(build)) {
        send_fault(&(struct jury_fault){tr("The accepted solution does not compile."),
                                        .said = &build->source.messages},
                   &build->source);
        return THINICE_ERROR_INPUT;
    }
    /* An accepted program may lack a `return` that only an old compiler forgives. */
    if (status == THINICE_OK && build->can_fall_off && ensure_build(build, BUILD_PLAIN)) {
        build->ordinary = BUILD_PLAIN;
    }
    return status;
}

static thinice_status parse_shape(struct shape **shape, struct buffer *fault)
{
    struct buffer text = {0};
    page_text("shape", 0, &text);
    thinice_status status = text.failed ? THINICE_ERROR_MEMORY : shape_parse(shape, &text, fault);
    buffer_release(&text);
    return status;
}

static thinice_status read_shape(struct page_problem *problem)
{
    struct buffer fault = {0};
    buffer_add_text(&fault, "shape:");
    thinice_status status = parse_shape(&problem->shape, &fault);
    if (status == THINICE_ERROR_INPUT) {
        send_fault(&(struct jury_fault){.sentence = buffer_text(&fault)}, NULL);
    }
    buffer_release(&fault);
    return status;
}

static thinice_status read_tests(struct page_problem *problem, struct test_rules rules)
{
    struct buffer name = {0};
    size_t count = 0;
    for (; page_text("testName", count, &name); count++) {
        string_list_add(&problem->test_names, "%s", buffer_text(&name));
        buffer_clear(&name);
    }
    buffer_release(&name);
    problem->tests = calloc(count + 1, sizeof *problem->tests);
    bool failed = !problem->tests || problem->test_names.count < count;
    for (size_t index = 0; index < count && !failed; index++) {
        struct stored_test *test = &problem->tests[problem->test_count++];
        *test = (struct stored_test){problem->test_names.items[index], .rules = rules};
        page_text("testInput", index, &test->input);
        test->has_answer = page_text("testAnswer", index, &test->answer);
        failed = test->input.failed || test->answer.failed;
    }
    return failed ? THINICE_ERROR_MEMORY : THINICE_OK;
}

thinice_status page_problem_open(struct page_problem *problem, double seconds, double tolerance)
{
    struct any_setup setup = {.jury.report_fault = report_fault,
                              .shape_name = "shape",
                              .seed = SEED,
                              .limits = {seconds, .same_time_for_all = seconds > 0}};
    if (tolerance > 0) {
        setup.rules.matching = (struct output_matching){
            MATCH_WORDS, .has_tolerance = true, .absolute = tolerance, .relative = tolerance};
    }
    thinice_status status = read_tests(problem, setup.rules);
    if (status == THINICE_OK && has_text("shape")) {
        status = read_shape(problem);
    }
    if (status == THINICE_OK && has_text("reference")) {
        status = build_reference(&problem->reference);
        setup.jury.reference.build = &problem->reference;
    }
    setup.tests = problem->tests;
    setup.test_count = problem->test_count;
    setup.shape = problem->shape;
    return status == THINICE_OK ? any_task_new(&problem->task, &setup) : status;
}

void page_problem_release(struct page_problem *problem)
{
    any_task_free(problem->task);
    for (size_t index = 0; index < problem->test_count; index++) {
        buffer_release(&problem->tests[index].input);
        buffer_release(&problem->tests[index].answer);
    }
    free(problem->tests);
    string_list_release(&problem->test_names);
    shape_free(problem->shape);
    build_release(&problem->reference);
}

void tester_draw(unsigned seed, bool in_chinese)
{
    set_user_language(in_chinese ? THINICE_CHINESE : THINICE_ENGLISH);
    struct shape *shape = NULL;
    struct shaped_input input = {0};
    struct buffer fault = {0};
    thinice_status status = parse_shape(&shape, &fault);
    if (status == THINICE_OK) {
        status = shape_draw(shape, seed, SHOWN_SIZE, &input, &fault);
    }
    page_reply(buffer_text(status == THINICE_OK ? &input.text : &fault), status != THINICE_OK);
    buffer_release(&fault);
    shaped_input_release(&input);
    shape_free(shape);
}

void tester_guess(bool in_chinese)
{
    set_user_language(in_chinese ? THINICE_CHINESE : THINICE_ENGLISH);
    struct buffer sample = {0}, guess = {0};
    page_text("sample", 0, &sample);
    bool guessed = sample.size <= SHAPE_MOST_SAMPLE && shape_guess(&guess, &sample);
    page_reply(guessed ? buffer_text(&guess) : "", !guessed);
    buffer_release(&sample);
    buffer_release(&guess);
}
