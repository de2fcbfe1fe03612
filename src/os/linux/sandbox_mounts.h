/* What a sandbox can see, as options for bubblewrap. */
#ifndef THINICE_OS_LINUX_SANDBOX_MOUNTS_H
#define THINICE_OS_LINUX_SANDBOX_MOUNTS_H

#include "os/sandbox.h"

/* What every command sees. All zeros is an empty one. */
struct mounts {
    struct string_list options;
    struct string_list private_paths; /* these stay out of sight, wherever they lie */
    struct string_list shown;         /* the paths that were added for tools */
    struct string_list covered;       /* the private paths that something empty lies over */
};

/* Shows the system's programs and libraries, without the `hidden` paths, the user's home, or any
 * installed part of Thin Ice. */
void mounts_start(struct mounts *mounts, const struct string_list *hidden);

/* Shows a tool and its installation. Returns false if the system's folders hold all of that. */
bool mounts_show_tool(struct mounts *mounts, const char *path);

/* Adds the options for one command. */
void mounts_write(struct string_list *words, const struct mounts *mounts,
                  const struct sandbox_view *view, const char *working_folder, bool sizes_scratch);

void mounts_release(struct mounts *mounts);

/* Whether the path lies in the system's folders, which every sandbox shows. */
bool is_system_path(const char *path);

#endif
