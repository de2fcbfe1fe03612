#include "cli/report.h"
#include "os/error.h"
#include "os/file.h"
#include "os/path.h"
#include "os/process.h"
#include "os/scratch.h"
#include "os/tools.h"

void process_prepare(void)
{
}

void process_end_all(void)
{
    scratch_end();
}

int process_run(const struct process *process, struct run *run)
{
    static const enum fault FAULTS[] = {FAULT_NONE,   FAULT_CRASH, FAULT_TIME,
                                        FAULT_MEMORY, FAULT_FLOOD, FAULT_NONE};
    struct process_result result = {.output = run->output, .errors = run->errors};
    int error = process_execute(process, &result);
    *run = (struct run){.fault = FAULTS[result.end],
                        .signal = result.signal,
                        .exit_code = result.exit_code,
                        .seconds = result.seconds,
                        .output = result.output,
                        .errors = result.errors};
    return error;
}

bool process_find(struct string_list *command, const char *name)
{
    return tool_find(command, name);
}

const char *add_absolute_path(struct string_list *words, const char *path)
{
    return path_absolute(words, path);
}

int scratch_make(struct buffer *path)
{
    const char *made = "";
    int error = scratch_begin(&made);
    buffer_add_text(path, made);
    return error ? report(EXIT_SYSTEM, "cannot make a scratch folder in %s: %s", scratch_parent(),
                          error_text(error))
                 : EXIT_DONE;
}

int scratch_write(const char *path, const struct buffer *contents)
{
    return file_replace(path, contents);
}
