#include "cli/tester/crash_clues.h"

#include "cli/command.h"
#include "cli/files.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_QUOTE = 120,
    SANITIZED_SECONDS = 3,
    SANITIZED_MIB = 1024,
    TAIL_LINES = 5,
    QUICK_COMPILE_SECONDS = 1
};

static int quotable_length(const char *text, const char *enders)
{
    size_t length = strcspn(text, enders);
    return length < LONGEST_QUOTE ? (int)length : LONGEST_QUOTE;
}

static void point_at(const struct program *program, int line, const char *cause, int cause_length,
                     struct clues *clues)
{
    const char *at = buffer_text(&program->text);
    for (int number = 1; number < line && strchr(at, '\n'); number++) {
        at = strchr(at, '\n') + 1;
    }
    at += strspn(at, " \t");
    clues->line = line;
    buffer_printf(&clues->text, "%s:%d: %.*s\n    %.*s\n", program->name, line, cause_length, cause,
                  quotable_length(at, "\r\n"), at);
}

/* The line in the next mention of the copy that has `joint` between name and number, or 0. */
static int next_mention(const struct program *program, const char **at, const char *joint)
{
    while ((*at = strstr(*at, program->copy))) {
        *at += strlen(program->copy);
        long line =
            strncmp(*at, joint, strlen(joint)) == 0 ? strtol(*at + strlen(joint), NULL, 10) : 0;
        if (line > 0 && line <= (long)program->text.size) {
            return (int)line;
        }
    }
    return 0;
}

/* The start of the last line but `skipped`. */
static const char *tail_of(const struct buffer *text, int skipped)
{
    const char *start = buffer_text(text), *at = start + text->size - (text->size > 0);
    while (at > start && (at[-1] != '\n' || skipped-- > 0)) {
        at--;
    }
    return at;
}

/* A traceback ends with the innermost call and the exception. */
static void read_traceback(const struct program *program, const struct buffer *errors,
                           struct clues *clues)
{
    int line = 0;
    for (const char *at = buffer_text(errors); at;) {
        int mention = next_mention(program, &at, "\", line ");
        line = mention ? mention : line;
    }
    if (line) {
        point_at(program, line, tail_of(errors, 0), quotable_length(tail_of(errors, 0), "\n"),
                 clues);
    }
}

/* A stack trace begins with them. */
static void read_stack_trace(const struct program *program, const struct buffer *errors,
                             struct clues *clues)
{
    const char *at = strstr(buffer_text(errors), "Exception in thread \"");
    const char *cause = at ? strstr(at, "\" ") : NULL;
    int line = cause ? next_mention(program, &at, ":") : 0;
    if (line) {
        point_at(program, line, cause + 2, quotable_length(cause + 2, "\n"), clues);
    }
}

static const char *plain_cause(const char *kind)
{
    static const char *const CAUSES[][2] = {
        {"stack-overflow", "the recursion goes too deep"},
        {"SEGV", "an access to memory that is not the program's"},
        {"FPE", "a division by zero"},
        {"ABRT", "an abort, a failed assertion or an uncaught exception"},
        {"ILL", "an illegal instruction"},
        {"heap-use-after-free", "an access to memory that has been freed"},
        {"attempting", "memory is freed twice, or was never allocated"}};
    for (size_t index = 0; index < COUNT_OF(CAUSES); index++) {
        if (strncmp(kind, CAUSES[index][0], strlen(CAUSES[index][0])) == 0) {
            return CAUSES[index][1];
        }
    }
    return "an access outside an array";
}

/* Accepted programs read past their arrays too, so the first report need not be the fatal one. */
static void read_sanitizers(const struct program *program, const char *errors, bool crashed,
                            struct clues *clues)
{
    static const char BOUNDS[] = ": runtime error: ", ADDRESS[] = "ERROR: AddressSanitizer: ";
    const char *bounds = strstr(errors, BOUNDS), *at = bounds;
    while (at && at > errors && at[-1] != '\n') {
        at--;
    }
    int line = at ? next_mention(program, &at, ":") : 0;
    if (line && at < bounds) {
        bounds += strlen(BOUNDS);
        point_at(program, line, bounds, quotable_length(bounds, "\n"), clues);
    }
    const char *kind = NULL;
    for (at = errors; (at = strstr(at, ADDRESS)) && (crashed || !kind); at = kind) {
        kind = at + strlen(ADDRESS);
    }
    at = kind;
    line = at ? next_mention(program, &at, ":") : 0;
    if (line && strncmp(kind, "stack-overflow", strlen("stack-overflow")) == 0) {
        int caller = next_mention(program, &at, ":"); /* says more than where the stack ran out */
        line = caller ? caller : line;
    }
    if (line && line != clues->line && (crashed || !clues->line)) {
        point_at(program, line, plain_cause(kind), LONGEST_QUOTE, clues);
    }
}

static void run_sanitized(struct program *program, const struct trial *failure, struct clues *clues)
{
    /* Where compiling is slow, as with bits/stdc++.h, the answer is not kept waiting for more. */
    bool thorough = program->compile_seconds < QUICK_COMPILE_SECONDS;
    if (!thorough && failure->fault != FAULT_CRASH) {
        return;
    }
    struct string_list command = {0};
    struct run run = {0};
    string_list_add(&program->settings,
                    "ASAN_OPTIONS=detect_leaks=0:halt_on_error=0:handle_abort=1:handle_sigill=1");
    if (rebuild_native(program, thorough ? BUILD_SANITIZED : BUILD_TRACED, &command) &&
        program_run(program, &command, &failure->input, SANITIZED_SECONDS,
                    (uint64_t)SANITIZED_MIB << 20, &run)) {
        read_sanitizers(program, buffer_text(&run.errors), failure->fault == FAULT_CRASH, clues);
    }
    run_release(&run);
    string_list_release(&command);
}

/* The executable has the last word, since `#ifndef ONLINE_JUDGE` makes a freopen harmless. */
static bool calls_freopen(const struct program *program)
{
    struct buffer executable = {0};
    bool calls = file_read(program->command.items[0], SIZE_MAX, &executable) == EXIT_DONE &&
                 memmem(buffer_text(&executable), executable.size, "freopen", sizeof "freopen");
    buffer_release(&executable);
    return calls;
}

static bool find_freopen(struct program *program, struct clues *clues)
{
    struct buffer outline = {0};
    source_outline(&outline, &program->text, program->language);
    const char *call = outline_find(&outline, buffer_text(&outline), "freopen");
    bool found = call && calls_freopen(program);
    if (found) {
        static const char CAUSE[] =
            "freopen is still here, but a judge uses standard input and output";
        point_at(program, line_of(&outline, call), CAUSE, LONGEST_QUOTE, clues);
        buffer_add_text(&clues->text,
                        "Remove it, or put it between #ifndef ONLINE_JUDGE and #endif.\n");
    }
    buffer_release(&outline);
    return found;
}

void find_clues(struct program *program, const struct trial *failure, bool deep,
                struct clues *clues)
{
    bool crashed = failure->fault == FAULT_CRASH;
    const struct buffer *errors = &failure->run.errors;
    if (program->language == LANGUAGE_C || program->language == LANGUAGE_CPP) {
        if ((!deep || !find_freopen(program, clues)) &&
            (crashed || (deep && failure->fault == FAULT_ANSWER))) {
            run_sanitized(program, failure, clues);
        }
    } else if (crashed && program->language == LANGUAGE_PYTHON) {
        read_traceback(program, errors, clues);
    } else if (crashed && program->language == LANGUAGE_JAVA) {
        read_stack_trace(program, errors, clues);
    }
    if (crashed && !clues->line && errors->size > 0) {
        buffer_add_text(&clues->text, "Its standard error ends:\n");
        for (const char *at = tail_of(errors, TAIL_LINES - 1); *at;) {
            buffer_printf(&clues->text, "    %.*s\n", quotable_length(at, "\n"), at);
            at += strcspn(at, "\n");
            at += *at == '\n';
        }
    }
}
