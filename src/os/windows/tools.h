#ifndef THINICE_OS_WINDOWS_TOOLS_H
#define THINICE_OS_WINDOWS_TOOLS_H

#include "core/string_list.h"

/* Adds the PATH, INCLUDE and LIB that the tools found so far, and the programs they build, need. */
void add_settings_for_tools(struct string_list *settings);

#endif
