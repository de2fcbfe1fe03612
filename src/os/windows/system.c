#include "os/system.h"

#include "os/file.h"
#include "os/windows/cleaner.h"
#include "os/windows/wide.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The C runtime's own parser of the command line. */
int __wgetmainargs(int *count, wchar_t ***words, wchar_t ***environment, int expands_wildcards,
                   int *start_up);

static const DWORD CONSOLE_STREAMS[] = {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE};
static DWORD first_modes[COUNT_OF(CONSOLE_STREAMS)];

static void restore_console(void)
{
    for (size_t index = COUNT_OF(CONSOLE_STREAMS); index-- > 0;) {
        if (first_modes[index]) {
            SetConsoleMode(GetStdHandle(CONSOLE_STREAMS[index]), first_modes[index]);
        }
    }
}

static void prepare_streams(void)
{
    _setmode(_fileno(stdin), _O_BINARY);
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    setvbuf(stderr, NULL, _IONBF, 0);
    for (size_t index = 0; index < COUNT_OF(CONSOLE_STREAMS); index++) {
        HANDLE stream = GetStdHandle(CONSOLE_STREAMS[index]);
        if (GetConsoleMode(stream, &first_modes[index])) {
            SetConsoleMode(stream, first_modes[index] | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
    atexit(restore_console);
}

/* Windows' shells leave wildcards to the program. */
static void read_arguments(int *count, char ***words)
{
    static struct string_list arguments;
    wchar_t **wide = NULL, **environment = NULL;
    int wide_count = 0, start_up = 0;
    __wgetmainargs(&wide_count, &wide, &environment, true, &start_up);
    for (int index = 0; index < wide_count; index++) {
        string_list_add_wide(&arguments, wide[index]);
    }
    if (arguments.count > 0 && !arguments.failed) {
        *count = wide_count;
        *words = arguments.items;
    }
}

void system_start(int *count, char ***words)
{
    /* Children inherit this, so a crash or a missing DLL opens no dialogue to wait on. */
    SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX);
    read_arguments(count, words);
    if (*count == 3 && strcmp((*words)[1], CLEANER_FLAG) == 0) {
        exit(cleaner_main((*words)[2]));
    }
    prepare_streams();
}

/* A shell that started us would be on the console too. */
bool system_window_is_ours(void)
{
    DWORD processes[2];
    return file_is_terminal(_fileno(stdin)) && file_is_terminal(_fileno(stdout)) &&
           GetConsoleProcessList(processes, COUNT_OF(processes)) == 1;
}
