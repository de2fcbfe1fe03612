#include "os/windows/places.h"

#include "os/folder.h"
#include "os/path.h"
#include "os/system.h"
#include "os/windows/wide.h"

#include <string.h>

/* Each is looked for below every root that find_roots gives. A name may end in '*'. */
static const char *const TOOL_FOLDERS[] = {
    "msys64/ucrt64/bin",
    "msys64/mingw64/bin",
    "msys64/clang64/bin",
    "CodeBlocks/MinGW/bin",
    "RedPanda*/MinGW*/bin",
    "Embarcadero/Dev-Cpp/*/bin",
    "Dev-C*/*/bin",
    "Dev-C*/bin",
    "DevC*/*/bin",
    "JetBrains/CLion*/bin/mingw/bin",
    "CLion*/bin/mingw/bin",
    "w64devkit/bin",
    "TDM-GCC*/bin",
    "mingw-w64/*/mingw*/bin",
    "MinGW*/bin",
    "msys64/mingw32/bin",
    "LLVM/bin",
    "Microsoft Visual Studio/*/*/VC/Tools/MSVC/*/bin/Hostx64/x64",
    "Python/Python3*",
    "Python3*",
    "Microsoft/WindowsApps/PythonSoftwareFoundation*",
    "Java/jdk*/bin",
    "Eclipse Adoptium/jdk*/bin"};

#define UNINSTALL L"Software\\Microsoft\\Windows\\CurrentVersion\\Uninstall\\"

/* An uninstaller lies in its program's folder, wherever the user chose to put that. */
static const wchar_t *const UNINSTALLERS[] = {UNINSTALL L"CodeBlocks", UNINSTALL L"RedPanda-C++",
                                              UNINSTALL L"Embarcadero Dev-Cpp",
                                              UNINSTALL L"Dev-C++"};

/* Adds each folder that the pattern matches below `folder`, with later names first, since those are
 * newer versions. */
static void add_matches(struct string_list *found, const char *folder, const char *pattern)
{
    if (path_kind(folder) != PATH_FOLDER) {
        return;
    }
    if (*pattern == '\0') {
        if (!string_list_contains(found, folder)) {
            string_list_add(found, "%s", folder);
        }
        return;
    }
    size_t length = strcspn(pattern, "/");
    const char *rest = pattern + length + (pattern[length] == '/');
    struct string_list names = {0}, paths = {0};
    if (pattern[length - 1] == '*') {
        folder_list(folder, &names);
        length--;
    } else {
        string_list_add(&names, "%.*s", (int)length, pattern);
    }
    for (size_t index = names.count; index-- > 0;) {
        if (_strnicmp(names.items[index], pattern, length) == 0) {
            add_matches(found, path_join(&paths, folder, names.items[index]), rest);
        }
    }
    string_list_release(&names);
    string_list_release(&paths);
}

/* Every fixed drive counts, as many keep their programs off C:. */
static void find_roots(struct string_list *roots)
{
    static const char *const VARIABLES[] = {"ProgramFiles", "ProgramFiles(x86)", "LOCALAPPDATA"};
    for (size_t index = 0; index < COUNT_OF(VARIABLES); index++) {
        const char *folder = system_variable(VARIABLES[index]);
        if (folder) {
            add_matches(roots, folder, "");
            add_matches(roots, folder, "Programs");
        }
    }
    for (char drive[] = "C:\\"; drive[0] <= 'Z'; drive[0]++) {
        if (GetDriveTypeA(drive) == DRIVE_FIXED) {
            add_matches(roots, drive, "");
            add_matches(roots, drive, "Program Files*");
        }
    }
}

static void add_below_roots(struct string_list *found, const char *const *patterns, size_t count)
{
    struct string_list roots = {0};
    find_roots(&roots);
    for (size_t pattern = 0; pattern < count; pattern++) {
        for (size_t root = 0; root < roots.count; root++) {
            add_matches(found, roots.items[root], patterns[pattern]);
        }
    }
    string_list_release(&roots);
}

static void add_beside_uninstaller(struct string_list *found, HKEY hive, REGSAM view,
                                   const wchar_t *name)
{
    HKEY key = NULL;
    if (RegOpenKeyExW(hive, name, 0, KEY_QUERY_VALUE | view, &key) != ERROR_SUCCESS) {
        return;
    }
    wchar_t value[2 * MAX_PATH];
    DWORD size = sizeof value;
    if (RegGetValueW(key, NULL, L"UninstallString", RRF_RT_REG_SZ, NULL, value, &size) ==
        ERROR_SUCCESS) {
        struct string_list paths = {0};
        const char *path = string_list_add_wide(&paths, value + (value[0] == L'"'));
        add_matches(found, string_list_add(&paths, "%.*s", (int)(path_name(path) - path), path),
                    "*/bin");
        string_list_release(&paths);
    }
    RegCloseKey(key);
}

void find_tool_folders(struct string_list *folders)
{
    add_below_roots(folders, TOOL_FOLDERS, COUNT_OF(TOOL_FOLDERS));
    for (size_t index = 0; index < COUNT_OF(UNINSTALLERS); index++) {
        add_beside_uninstaller(folders, HKEY_CURRENT_USER, 0, UNINSTALLERS[index]);
        add_beside_uninstaller(folders, HKEY_LOCAL_MACHINE, KEY_WOW64_64KEY, UNINSTALLERS[index]);
        add_beside_uninstaller(folders, HKEY_LOCAL_MACHINE, KEY_WOW64_32KEY, UNINSTALLERS[index]);
    }
}

const char *find_sdk_folder(struct string_list *owner, const char *part)
{
    const char *pattern = string_list_add(owner, "Windows Kits/10/%s/10.*", part);
    size_t first = owner->count;
    add_below_roots(owner, &pattern, 1);
    return owner->count > first ? owner->items[first] : "";
}
