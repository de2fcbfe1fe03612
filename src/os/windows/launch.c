#include "os/windows/launch.h"

#include "os/windows/tools.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

/* By the C runtime's rules: backslashes count double only before a quotation mark. */
static void add_quoted(struct buffer *line, const char *word)
{
    if (*word && !strpbrk(word, " \t\n\v\"*?")) {
        buffer_add_text(line, word);
        return;
    }
    buffer_add_char(line, '"');
    for (const char *at = word; *at;) {
        size_t slashes = strspn(at, "\\");
        buffer_add(line, at, slashes);
        if (at[slashes] == '"' || at[slashes] == '\0') {
            buffer_add(line, at, slashes);
        }
        at += slashes;
        if (*at == '"') {
            buffer_add_char(line, '\\');
        }
        if (*at) {
            buffer_add_char(line, *at++);
        }
    }
    buffer_add_char(line, '"');
}

static wchar_t *command_line(const struct string_list *command)
{
    struct buffer line = {0};
    for (size_t index = 0; index < command->count; index++) {
        buffer_add_text(&line, index > 0 ? " " : "");
        add_quoted(&line, command->items[index]);
    }
    wchar_t *wide = line.failed ? NULL : to_wide(buffer_text(&line));
    buffer_release(&line);
    return wide;
}

/* Adds NAME=VALUE unless the name is there, in either case. A name may begin with '='. */
static void add_variable(struct string_list *variables, const char *variable)
{
    size_t length = *variable ? 2 + strcspn(variable + 1, "=") : 0;
    for (size_t index = 0; index < variables->count; index++) {
        if (_strnicmp(variables->items[index], variable, length) == 0) {
            return;
        }
    }
    string_list_add(variables, "%s", variable);
}

static void gather_variables(const struct string_list *settings, struct string_list *variables)
{
    struct string_list offered = {0};
    for (size_t index = 0; settings && index < settings->count; index++) {
        const char *setting = string_list_add(&offered, "%s", settings->items[index]);
        if (strncmp(setting, "TMPDIR=", strlen("TMPDIR=")) == 0) {
            string_list_add(&offered, "TMP%s", strchr(setting, '='));
            string_list_add(&offered, "TEMP%s", strchr(setting, '='));
        }
    }
    add_settings_for_tools(&offered);
    wchar_t *ours = GetEnvironmentStringsW();
    for (const wchar_t *at = ours; at && *at; at += wcslen(at) + 1) {
        string_list_add_wide(&offered, at);
    }
    FreeEnvironmentStringsW(ours);
    for (size_t index = 0; index < offered.count; index++) {
        add_variable(variables, offered.items[index]);
    }
    variables->failed |= offered.failed;
    string_list_release(&offered);
}

static wchar_t *environment_block(const struct string_list *settings)
{
    struct string_list variables = {0};
    gather_variables(settings, &variables);
    struct buffer block = {.failed = variables.failed};
    for (size_t index = 0; index < variables.count; index++) {
        buffer_add(&block, variables.items[index], strlen(variables.items[index]) + 1);
    }
    size_t length = 0;
    wchar_t *wide =
        block.failed ? NULL : decode_to_wide(CP_UTF8, 0, buffer_text(&block), block.size, &length);
    buffer_release(&block);
    string_list_release(&variables);
    return wide;
}

/* Without the list, a child would inherit the pipes that another thread is just making. NULL on
 * failure. */
static LPPROC_THREAD_ATTRIBUTE_LIST inherit_only(HANDLE streams[STREAMS])
{
    size_t count = 0;
    for (; count < STREAMS && streams[count]; count++) {
        SetHandleInformation(streams[count], HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    }
    SIZE_T size = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &size);
    LPPROC_THREAD_ATTRIBUTE_LIST list = malloc(size);
    if (list && InitializeProcThreadAttributeList(list, 1, 0, &size) &&
        UpdateProcThreadAttribute(list, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST, streams,
                                  count * sizeof *streams, NULL, NULL)) {
        return list;
    }
    free(list);
    return NULL;
}

int launch(const struct process *process, HANDLE streams[STREAMS], DWORD flags,
           PROCESS_INFORMATION *started)
{
    STARTUPINFOEXW start = {.StartupInfo = {.cb = sizeof start,
                                            .dwFlags = STARTF_USESTDHANDLES,
                                            .hStdInput = streams[STREAM_INPUT],
                                            .hStdOutput = streams[STREAM_OUTPUT],
                                            .hStdError = streams[STREAM_ERRORS]},
                            .lpAttributeList = inherit_only(streams)};
    wchar_t *program = to_wide_path(process->command->items[0]);
    wchar_t *folder = to_wide_path(process->folder);
    wchar_t *line = command_line(process->command);
    wchar_t *environment = environment_block(process->settings);
    int error = ENOMEM;
    if (start.lpAttributeList && program && folder && line && environment) {
        flags |= CREATE_UNICODE_ENVIRONMENT | EXTENDED_STARTUPINFO_PRESENT;
        error = CreateProcessW(program, line, NULL, NULL, TRUE, flags, environment, folder,
                               &start.StartupInfo, started)
                    ? 0
                    : last_errno();
    }
    if (start.lpAttributeList) {
        DeleteProcThreadAttributeList(start.lpAttributeList);
    }
    free(start.lpAttributeList);
    free(program);
    free(folder);
    free(line);
    free(environment);
    return error;
}
