/* Removing a tree. A folder that lies two levels down is moved to the top, to be emptied in its
 * turn. So neither a path nor the stack grows with the tree's depth. */
#include "os/folder.h"

#include "os/file.h"
#include "os/path.h"

struct tree_removal {
    const char *top;
    unsigned long moved;
    bool progressed;
};

/* Returns false if it is not a folder. A link to a folder does not count as one. */
static bool unlock_if_folder(const char *path)
{
    struct path_facts facts;
    bool is_folder = path_examine(path, &facts) == 0 && facts.kind == PATH_FOLDER && !facts.is_link;
    if (is_folder) {
        folder_unlock(path);
    }
    return is_folder;
}

static int move_to_top(struct tree_removal *removal, const char *path)
{
    struct string_list tried = {0};
    int error = EEXIST;
    while (error == EEXIST) {
        error =
            path_rename(path, string_list_add(&tried, "%s/%lu", removal->top, removal->moved++));
    }
    string_list_release(&tried);
    return error;
}

static void empty_folder(struct tree_removal *removal, const char *folder)
{
    struct string_list names = {0}, paths = {0};
    folder_list(folder, &names);
    for (size_t index = 0; index < names.count; index++) {
        const char *path = path_join(&paths, folder, names.items[index]);
        if (!unlock_if_folder(path)) {
            removal->progressed |= file_remove(path) == 0;
        } else if (folder != removal->top) {
            removal->progressed |= move_to_top(removal, path) == 0;
        } else {
            empty_folder(removal, path);
            removal->progressed |= folder_remove_empty(path) == 0;
        }
    }
    string_list_release(&names);
    string_list_release(&paths);
}

int folder_remove_tree(const char *path)
{
    struct tree_removal removal = {.top = path, .progressed = unlock_if_folder(path)};
    while (removal.progressed) {
        removal.progressed = false;
        empty_folder(&removal, path);
    }
    return folder_remove_empty(path);
}
