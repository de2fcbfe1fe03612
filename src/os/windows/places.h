/* Where installers put compilers, which they seldom add to PATH. */
#ifndef THINICE_OS_WINDOWS_PLACES_H
#define THINICE_OS_WINDOWS_PLACES_H

#include "core/string_list.h"

/* Adds the folders of tools that exist on this machine, best first. */
void find_tool_folders(struct string_list *folders);

/* The folder of the newest Windows SDK's "Include" or "Lib"; "" if there is none. */
const char *find_sdk_folder(struct string_list *owner, const char *part);

#endif
