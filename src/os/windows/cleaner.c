#include "os/cleaner.h"

#include "os/file.h"
#include "os/folder.h"
#include "os/path.h"
#include "os/scratch.h"
#include "os/system.h"
#include "os/windows/cleaner.h"
#include "os/windows/launch.h"

#include <string.h>

static HANDLE cleaner, lifeline;

static bool is_ascii(const wchar_t *text)
{
    while (*text && *text < 0x80) {
        text++;
    }
    return *text == 0;
}

static bool fits_code_page(const wchar_t *text)
{
    BOOL is_lossy = FALSE;
    return GetACP() == CP_UTF8 ||
           (WideCharToMultiByte(CP_ACP, WC_NO_BEST_FIT_CHARS, text, -1, NULL, 0, NULL, &is_lossy) &&
            !is_lossy);
}

/* The path holds the user's name, and compilers open only what the local code page can spell. */
const char *scratch_parent(void)
{
    static struct string_list parent;
    if (parent.count > 0) {
        return parent.items[0];
    }
    wchar_t path[MAX_PATH + 1] = L"", short_path[MAX_PATH + 1] = L"";
    GetTempPathW(COUNT_OF(path), path);
    GetShortPathNameW(path, short_path, COUNT_OF(short_path));
    if (!is_ascii(path) && *short_path && is_ascii(short_path)) {
        return string_list_add_wide(&parent, short_path);
    }
    const char *common = system_variable("ProgramData");
    return fits_code_page(path) || !common ? string_list_add_wide(&parent, path) : common;
}

/* Programs that were just ended hold their files a little longer, and so do virus scanners. */
int cleaner_main(const char *folder)
{
    enum { TRIES = 30, PAUSE_MILLISECONDS = 100 };
    const char *name = path_name(folder);
    if (strncmp(name, SCRATCH_PREFIX, strlen(SCRATCH_PREFIX)) != 0 ||
        strlen(name) != strlen(SCRATCH_PREFIX "XXXXXX")) {
        return 1;
    }
    char letter = 0;
    size_t size = 0;
    file_read_some(STANDARD_INPUT, &letter, 1, &size);
    for (int tried = 0; tried < TRIES; tried++) {
        if (folder_remove_tree(folder) == 0 || path_kind(folder) == PATH_MISSING) {
            return 0;
        }
        Sleep(PAUSE_MILLISECONDS);
    }
    return 1;
}

/* Having no console, it outlives the closing of our window. Where it cannot be started, only a
 * killed command leaves its folder, which is no reason to refuse work. */
int cleaner_start(const char *folder)
{
    struct string_list command = {0};
    HANDLE streams[STREAMS] = {0};
    PROCESS_INFORMATION started = {0};
    if (path_of_self(&command) && CreatePipe(&streams[STREAM_INPUT], &lifeline, NULL, 0)) {
        string_list_add(&command, CLEANER_FLAG);
        string_list_add(&command, "%s", folder);
        launch(&(struct process){.command = &command, .folder = scratch_parent()}, streams,
               DETACHED_PROCESS | CREATE_NEW_PROCESS_GROUP, &started);
    }
    cleaner = started.hProcess;
    close_handle(&started.hThread);
    close_handle(&streams[STREAM_INPUT]);
    string_list_release(&command);
    return 0;
}

void cleaner_finish(void)
{
    close_handle(&lifeline);
    if (cleaner) {
        WaitForSingleObject(cleaner, INFINITE);
    }
    close_handle(&cleaner);
}
