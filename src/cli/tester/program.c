#include "cli/tester/program.h"

#include "cli/report.h"
#include "messages/messages.h"
#include "os/clock.h"
#include "os/crash.h"
#include "os/error.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/interrupt.h"
#include "os/path.h"
#include "os/thread.h"
#include "os/tools.h"
#include "tester/clues/sanitizer.h"

enum { MIB = 1 << 20, COMPILE_MIB = 2048, COMPILER_OUTPUT_MIB = 16, COMPILER_DISK_MIB = 16 };

/* We read what a compiler says, so it should speak English, and Python must be able to print its
 * own path whatever the code page is. ccache would fail in a sandbox, and has nothing to reuse. */
static const char COMPILER_SETTINGS[] =
    "LC_ALL=C VSLANG=1033 PYTHONIOENCODING=utf-8 CCACHE_DISABLE=1";

static const double PROGRESS_SECONDS = 0.1;

bool program_fail(struct program *program, int exit_code, const char *format, ...)
{
    static struct mutex failing = MUTEX_INITIALIZER; /* two builds may fail at once */
    mutex_lock(&failing);
    if (program->exit_code == EXIT_DONE) {
        va_list arguments;
        va_start(arguments, format);
        buffer_vprintf(&program->failure, format, arguments);
        va_end(arguments);
        program->exit_code = report(exit_code, "%s", buffer_text(&program->failure));
    }
    mutex_unlock(&failing);
    return false;
}

bool program_has_written(struct program *program, int error, const char *folder)
{
    return !error || program_fail(program, EXIT_SYSTEM, tr("cannot write in %s: %s"), folder,
                                  error_text(error));
}

static bool execute(struct program *program, const struct process *process, bool is_compiler,
                    const struct string_list *readable, struct run *result)
{
    const struct sandbox_view view = {
        .folder = program->host.folder, .is_compiler = is_compiler, .readable = readable};
    int error = program->sandbox ? sandbox_run(program->sandbox, &view, process, result)
                                 : process_execute(process, result);
    if (error && error != EINTR) {
        bool users = !is_compiler && program->readable.count > 0 &&
                     (error == ENOENT || error == EACCES || error == ENOEXEC);
        /* When the sandbox itself fails, bubblewrap has said why. */
        const char *cause =
            error == EPROTO && result->errors.size > 0 ? result->errors.bytes : error_text(error);
        struct string_list line = {0};
        program_fail(program, users ? EXIT_BAD_INPUT : EXIT_SYSTEM, tr("cannot run %s: %s"),
                     is_compiler ? process->command->items[0] : program->name,
                     string_list_add(&line, "%.*s", (int)strcspn(cause, "\n"), cause));
        string_list_release(&line);
    }
    return !error;
}

static bool find_tool(void *context, const char *name, struct string_list *command)
{
    const struct program *program = context;
    return program->sandbox ? sandbox_find(program->sandbox, command, name)
                            : tool_find_real(command, name);
}

/* The folder is made anew, so that nothing which an earlier compiler left there is followed. */
static int write_sources(const struct compilation *compilation, const char *folder)
{
    struct string_list paths = {0};
    folder_remove_tree(folder);
    int error =
        compilation->text->failed || compilation->command->failed ? ENOMEM : folder_make(folder);
    if (!error) {
        error = file_store(path_join(&paths, folder, compilation->file), FILE_TO_CREATE,
                           compilation->text);
    }
    if (!error && compilation->prelude->size > 0) {
        error = file_store(path_join(&paths, folder, PRELUDE_FILE), FILE_TO_CREATE,
                           compilation->prelude);
    }
    string_list_release(&paths);
    return error;
}

/* A compiler that fails on a nearly full disk may have failed for that reason alone. Its messages
 * cannot decide that, since a source can make it say anything. A source can also make it write a
 * great deal, so what it wrote is removed before the room is measured. */
static bool is_short_of_space(const struct program *program, const char *folder)
{
    uint64_t free_bytes = 0;
    folder_remove_tree(folder);
    return folder_free_bytes(program->host.folder, &free_bytes) == 0 &&
           free_bytes < (uint64_t)COMPILER_DISK_MIB * MIB;
}

/* Leaves out the folder of our copies, so that a header is named as the source names it. */
static void add_messages(const struct program *program, struct buffer *messages,
                         const struct buffer *said)
{
    const char *rest = buffer_text(said), *end = rest + said->size, *folder = program->parts_folder;
    for (const char *found; folder && (found = strstr(rest, folder));) {
        buffer_add(messages, rest, (size_t)(found - rest));
        rest = found + strlen(folder);
    }
    buffer_add(messages, rest, (size_t)(end - rest));
}

static enum compile_result compile(void *context, const struct compilation *compilation,
                                   struct buffer *messages)
{
    struct program *program = context;
    struct string_list paths = {0}, settings = {0}, precompiled = {0};
    const char *folder =
        path_join(&paths, program->host.folder, build_folder_name(compilation->kind));
    string_list_add(&settings, "TMPDIR=%s", folder);
    string_list_split(&settings, COMPILER_SETTINGS);
    if (program->sandbox) {
        string_list_add(&settings, "HOME=%s", folder); /* ccache does not start without one */
    }
    struct buffer reordered = {0};
    struct compilation written = *compilation;
    if (program->header_cache &&
        header_cache_find(program->header_cache, compilation, &reordered, &precompiled)) {
        written.text = &reordered;
        string_list_add(&settings, "CPLUS_INCLUDE_PATH=%s", precompiled.items[0]);
    }
    const struct process process = {.command = compilation->command,
                                    .settings = &settings,
                                    .folder = folder,
                                    .seconds = compilation->seconds,
                                    .memory_bytes = (uint64_t)COMPILE_MIB * MIB,
                                    .output_bytes = (size_t)COMPILER_OUTPUT_MIB * MIB};
    struct run result = {0};
    file_remove(program->input_path); /* otherwise the source could #include the last test */
    file_remove(program->second_input_path);
    bool ran = program_has_written(program, write_sources(&written, folder), folder) &&
               execute(program, &process, true, &precompiled, &result);
    add_messages(program, messages, &result.output);
    if (ran && result.end != RUN_OK) {
        buffer_add_text(messages, tr("The compiler crashed, or took too much time or memory.\n"));
    }
    add_messages(program, messages, &result.errors);
    if (ran && (result.exit_code != 0 || result.end != RUN_OK) &&
        is_short_of_space(program, folder)) {
        ran = program_has_written(program, ENOSPC, folder);
    }
    enum compile_result outcome = !ran || result.end != RUN_OK ? COMPILE_ABANDONED
                                  : result.exit_code == 0      ? COMPILE_DONE
                                                               : COMPILE_REFUSED;
    run_release(&result);
    string_list_release(&paths);
    string_list_release(&settings);
    string_list_release(&precompiled);
    buffer_release(&reordered);
    return outcome;
}

static int write_launch_files(const struct program *program, const struct launch *launch,
                              const char *input_path)
{
    struct string_list paths = {0};
    int error = file_replace(input_path, launch->input);
    for (const struct launch_file *file = launch->files; file && file->name && !error; file++) {
        error = file_replace(path_join(&paths, program->host.folder, file->name), file->contents);
    }
    string_list_release(&paths);
    return error;
}

static bool run_built(void *context, const struct launch *launch, struct run *run)
{
    struct program *program = context;
    struct string_list settings = {0};
    for (size_t index = 0; index < program->settings.count; index++) {
        string_list_add(&settings, "%s", program->settings.items[index]);
    }
    string_list_split(&settings, launch->kind == BUILD_CHECKED ? SANITIZER_SETTING : "");
    string_list_split(&settings, launch->setting ? launch->setting : "");
    bool is_first = mutex_try_lock(&program->input_lock);
    const struct process process = {.command = launch->command,
                                    .settings = &settings,
                                    .folder = program->run_folder,
                                    .input_path =
                                        is_first ? program->input_path : program->second_input_path,
                                    .message_file = launch->message_file,
                                    .seconds = launch->seconds,
                                    .memory_bytes = launch->memory_bytes,
                                    .output_bytes = launch->output_bytes};
    bool ran = program_has_written(program, write_launch_files(program, launch, process.input_path),
                                   program->host.folder) &&
               execute(program, &process, false, &program->readable, run);
    if (is_first) {
        mutex_unlock(&program->input_lock);
    }
    string_list_release(&settings);
    return ran;
}

static double read_clock(void *context)
{
    (void)context;
    return clock_seconds();
}

static bool show_progress(void *context, enum stage stage, size_t count)
{
    struct program *program = context;
    bool counts = stage == STAGE_TESTING || stage == STAGE_SEARCHING;
    if (program->shows_progress &&
        (!counts || clock_seconds() - program->shown > PROGRESS_SECONDS)) {
        program->shown = clock_seconds();
        if (stage == STAGE_TESTING) {
            progress_show(tr("testing: run %zu"), count);
        } else if (stage == STAGE_SEARCHING) {
            progress_show(tr("looking for the line: %zu changes tried (Ctrl-C stops)"), count);
        } else {
            progress_show("%s", stage == STAGE_CHECKING ? tr("checking its use of memory")
                                : stage == STAGE_PREPARING
                                    ? tr("looking for the line (Ctrl-C stops)")
                                    : tr("testing a possible fix"));
        }
    }
    return !interrupted();
}

static void run_both(void *(*job)(void *argument), void *first, void *second)
{
    struct thread helper;
    bool helped = thread_start(&helper, job, second);
    job(first);
    if (helped) {
        thread_join(&helper);
    } else {
        job(second);
    }
}

bool program_open(struct program *program, const char *scratch)
{
    struct string_list *paths = &program->paths;
    const char *folder = path_join(paths, scratch, "XXXXXX");
    int error = paths->failed ? ENOMEM : folder_make_unique(paths->items[paths->count - 1]);
    program->host = (struct host){.context = program,
                                  .folder = error ? NULL : folder,
                                  .is_windows = *EXECUTABLE_SUFFIX != '\0',
                                  .find_tool = find_tool,
                                  .compile = compile,
                                  .run = run_built,
                                  .clock = read_clock,
                                  .progress = show_progress,
                                  .describe_crash = crash_describe,
                                  .run_both = program->has_spare_core ? run_both : NULL};
    program->run_folder = path_join(paths, folder, "run");
    program->input_path = path_join(paths, folder, "input");
    program->second_input_path = path_join(paths, folder, "second-input");
    program->input_lock = (struct mutex)MUTEX_INITIALIZER;
    string_list_add(&program->settings, "TMPDIR=%s", program->run_folder);
    string_list_add(&program->settings, "PWD=%s", program->run_folder);
    error = error ? error : paths->failed ? ENOMEM : folder_make(program->run_folder);
    return program_has_written(program, error, scratch);
}

void program_close(struct program *program)
{
    if (program->host.folder) {
        sandbox_leave(program->host.folder);
        folder_remove_tree(program->host.folder);
    }
}

void program_release(struct program *program)
{
    string_list_release(&program->paths);
    string_list_release(&program->settings);
    string_list_release(&program->readable);
    string_list_release(&program->built_from);
    buffer_release(&program->failure);
}
