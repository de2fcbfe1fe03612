/* Compiling and running, done by the page. */
#include "bridge.h"

#include "messages/messages.h"
#include "run/languages/languages.h"

/* src/tester/tester.ts has the same order. */
enum ending {
    ENDING_EXIT,
    ENDING_TIME,
    ENDING_MEMORY,
    ENDING_FLOOD,
    ENDING_BAD_ACCESS,
    ENDING_ARITHMETIC,
    ENDING_ABORT
};

static const struct {
    enum run_end fault;
    const char *crash;
} ENDINGS[] = {
    [ENDING_EXIT] = {RUN_OK, NULL},
    [ENDING_TIME] = {RUN_OUT_OF_TIME, NULL},
    [ENDING_MEMORY] = {RUN_OUT_OF_MEMORY, NULL},
    [ENDING_FLOOD] = {RUN_FLOODED, NULL},
    [ENDING_BAD_ACCESS] = {RUN_CRASHED, TR_LATER("a bad access to memory, or a stack overflow")},
    [ENDING_ARITHMETIC] = {RUN_CRASHED, TR_LATER("a division by zero")},
    [ENDING_ABORT] = {RUN_CRASHED,
                      TR_LATER("an abort, a failed assertion or an uncaught exception")}};

/* The page keeps a program in each slot. `flavour` is "optimised", "plain" or "checked". */
bool IMPORTED(page_compile)(int slot, const char *flavour, const char *standard, const char *file,
                            const char *prelude, const char *text, size_t size,
                            struct buffer *messages);

enum ending IMPORTED(page_run)(int slot, const char *setting, const char *input, size_t size,
                               double most_seconds, double memory_bytes, size_t output_bytes,
                               struct buffer *output, struct buffer *errors, int *exit_code,
                               double *seconds);

double IMPORTED(page_clock)(void);
void IMPORTED(page_progress)(const char *stage, size_t count);

char *tester_extend(struct buffer *buffer, size_t size)
{
    char *room = buffer_reserve(buffer, size);
    if (room) {
        buffer_commit(buffer, size);
    }
    return room;
}

thinice_status load_source(struct source *source, const char *name, const char *c_file,
                           const char *cpp_file)
{
    struct buffer text = {0};
    page_text(name, 0, &text);
    bool is_c = language_of_text(&text) == LANGUAGE_C;
    source->language = is_c ? LANGUAGE_C : LANGUAGE_CPP;
    source->name = is_c ? c_file : cpp_file;
    source_load(source, buffer_text(&text), text.size);
    bool failed = text.failed || source->text.failed;
    buffer_release(&text);
    return failed ? THINICE_ERROR_MEMORY : THINICE_OK;
}

/* A host's context is the first of its slots. */
static int slot_of(const void *context, enum build_kind kind)
{
    return *(const int *)context + (int)kind;
}

/* The page has one compiler, whatever it is called. */
static bool find_compiler(void *context, const char *name, struct string_list *command)
{
    (void)context;
    string_list_add(command, "%s", name);
    return true;
}

static enum compile_result compile(void *context, const struct compilation *compilation,
                                   struct buffer *messages)
{
    const char *flavour = compilation->kind == BUILD_CHECKED ? "checked"
                          : compilation->optimises           ? "optimised"
                                                             : "plain";
    bool built = page_compile(slot_of(context, compilation->kind), flavour, compilation->standard,
                              compilation->file, buffer_text(compilation->prelude),
                              buffer_text(compilation->text), compilation->text->size, messages);
    return built ? COMPILE_DONE : COMPILE_REFUSED;
}

static bool run_program(void *context, const struct launch *launch, struct run *run)
{
    enum ending ending =
        page_run(slot_of(context, launch->kind), launch->setting ? launch->setting : "",
                 buffer_text(launch->input), launch->input->size, launch->seconds,
                 (double)launch->memory_bytes, launch->output_bytes, &run->output, &run->errors,
                 &run->exit_code, &run->seconds);
    run->end = ENDINGS[ending].fault;
    run->signal = run->end == RUN_CRASHED ? (int)ending : 0;
    return true;
}

static double read_clock(void *context)
{
    (void)context;
    return page_clock();
}

static bool show_progress(void *context, enum stage stage, size_t count)
{
    static const char *const NAMES[] = {[STAGE_TESTING] = "testing",
                                        [STAGE_CHECKING] = "checking",
                                        [STAGE_PREPARING] = "preparing",
                                        [STAGE_SEARCHING] = "searching",
                                        [STAGE_CONFIRMING] = "confirming"};
    (void)context;
    page_progress(NAMES[stage], count);
    return true;
}

static void describe_crash(struct buffer *out, int signal)
{
    buffer_add_text(out, tr(ENDINGS[signal].crash));
}

#define HOST_FROM_SLOT(first)                                                                      \
    {                                                                                              \
        .context = &(int){first}, .folder = "", .find_tool = find_compiler, .compile = compile,    \
        .run = run_program, .clock = read_clock, .progress = show_progress,                        \
        .describe_crash = describe_crash                                                           \
    }

const struct host STUDENT_HOST = HOST_FROM_SLOT(0);
const struct host REFERENCE_HOST = HOST_FROM_SLOT(BUILD_KINDS);
