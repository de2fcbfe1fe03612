#include "os/libarchive.h"

#include "os/windows/wide.h"

#define FIND(result, name, parameters)                                                             \
    calls->name = (result(*) parameters)(void (*)(void))GetProcAddress(library, "archive_" #name); \
    found &= calls->name != NULL;

/* The last name is Windows' own copy, which its tar.exe uses. Only this program's folder and the
 * system's are searched: the current folder may hold students' files. */
bool libarchive_load(struct libarchive *calls)
{
    static const wchar_t *const NAMES[] = {L"archive.dll", L"libarchive-13.dll", L"archiveint.dll"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(NAMES) && !found; i++) {
        HMODULE library = LoadLibraryExW(
            NAMES[i], NULL, LOAD_LIBRARY_SEARCH_APPLICATION_DIR | LOAD_LIBRARY_SEARCH_SYSTEM32);
        found = library;
        if (found) {
            LIBARCHIVE_CALLS(FIND)
            /* Here the plain call would give names in the system's code page. */
            calls->entry_pathname = (const char *(*)(struct archive_entry *))(
                void (*)(void))GetProcAddress(library, "archive_entry_pathname_utf8");
        }
    }
    return found;
}
