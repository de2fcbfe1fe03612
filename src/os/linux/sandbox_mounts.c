#include "os/linux/sandbox_mounts.h"

#ifdef __linux__
#include "os/file.h"
#include "os/path.h"
#include "os/scratch.h"
#include "os/system.h"
#include "os/tools.h"

#include <glob.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

enum { MIB = 1 << 20, MOST_SCRIPT_BYTES = 16 << 10 };

/* What compilers and runtimes need. No other part of /etc is among them. */
static const char SYSTEM_PATHS[] =
    "usr bin sbin lib lib32 lib64 etc/alternatives etc/ld.so.cache etc/java*";

/* What is shown of the folder above a tool's bin. That folder may be the user's home, so it is not
 * shown whole. These cover gcc, clang, Python, a JDK, a conda environment and a virtual one. */
static const char INSTALLATION_PARTS[] =
    "bin lib lib64 libexec include *-linux-* conf jre release pyvenv.cfg";

/* Where installing Thin Ice puts a solver, which would answer for a student. */
static const char OUR_PARTS[] = "bin/thinice lib*/libthinice* lib/*-linux-*/libthinice* "
                                "include/thinice* share/thinice share/doc/thinice";

/* Adds the paths below the folder that match any of the patterns, which have blanks between them.
 */
static void add_matches(struct string_list *paths, const char *folder, const char *patterns)
{
    struct string_list each = {0};
    struct buffer pattern = {0};
    string_list_split(&each, patterns);
    for (size_t i = 0; i < each.count; i++) {
        buffer_clear(&pattern);
        for (const char *at = folder; *at; at++) {
            buffer_printf(&pattern, "%s%c", strchr("*?[\\", *at) ? "\\" : "", *at);
        }
        buffer_printf(&pattern, "/%s", each.items[i]);
        glob_t found = {0};
        int failed = glob(buffer_text(&pattern), 0, NULL, &found);
        for (size_t match = 0; !failed && match < found.gl_pathc; match++) {
            string_list_add(paths, "%s", found.gl_pathv[match]);
        }
        globfree(&found);
    }
    paths->failed |= each.failed || pattern.failed;
    string_list_release(&each);
    buffer_release(&pattern);
}

static bool lies_in_any(const char *path, const struct string_list *folders)
{
    bool found = false;
    for (size_t i = 0; i < folders->count; i++) {
        found |= path_lies_in(path, folders->items[i]);
    }
    return found;
}

bool is_system_path(const char *path)
{
    return path_lies_in(path, "/usr") || path_lies_in(path, "/bin") ||
           path_lies_in(path, "/sbin") || path_lies_in(path, "/lib");
}

static void add_option(struct string_list *words, const char *option, const char *first,
                       const char *second)
{
    string_list_add(words, "%s", option);
    string_list_add(words, "%s", first);
    if (second) {
        string_list_add(words, "%s", second);
    }
}

/* Left to itself, bubblewrap closes the folders above a mount to all but their owner. */
static void mount_at(struct string_list *words, const char *option, const char *source,
                     const char *path)
{
    string_list_add(words, "--dir");
    string_list_add(words, "%.*s", (int)(path_name(path) - path), path);
    add_option(words, option, source, path);
}

/* ---- Hiding ---------------------------------------------------------------------------------- */

static void keep_private(struct mounts *mounts, const char *path)
{
    struct string_list paths = {0};
    const char *real = path && *path ? path_resolved(&paths, path) : NULL;
    if (real && !string_list_contains(&mounts->private_paths, real)) {
        string_list_add(&mounts->private_paths, "%s", real);
    }
    mounts->private_paths.failed |= paths.failed;
    string_list_release(&paths);
}

static void keep_our_parts_private(struct mounts *mounts, const char *prefix)
{
    struct string_list parts = {0};
    add_matches(&parts, prefix, OUR_PARTS);
    for (size_t i = 0; i < parts.count; i++) {
        keep_private(mounts, parts.items[i]);
    }
    mounts->private_paths.failed |= parts.failed;
    string_list_release(&parts);
}

/* Lays an empty folder or file over each private path below a folder that has just been shown. */
static void cover_private_paths(struct mounts *mounts, const char *shown)
{
    const struct string_list *paths = &mounts->private_paths;
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = paths->items[i];
        bool needs_cover = path_lies_in(path, shown) && strcmp(path, shown) != 0;
        for (size_t other = 0; other < paths->count && needs_cover; other++) {
            const char *above = paths->items[other];
            needs_cover = other == i || !path_lies_in(path, above) || path_lies_in(shown, above);
        }
        if (needs_cover && path_kind(path) == PATH_FOLDER) {
            add_option(&mounts->options, "--tmpfs", path, NULL);
            string_list_add(&mounts->covered, "%s", path);
        } else if (needs_cover) {
            add_option(&mounts->options, "--ro-bind", "/dev/null", path);
        }
    }
}

/* ---- Showing --------------------------------------------------------------------------------- */

static void show_system(struct string_list *words)
{
    struct string_list paths = {0};
    add_matches(&paths, "", SYSTEM_PATHS);
    for (size_t i = 0; i < paths.count; i++) {
        char target[PATH_MAX];
        ssize_t size = readlink(paths.items[i], target, sizeof target - 1);
        target[size > 0 ? size : 0] = '\0';
        if (path_lies_in(target, "usr")) {
            add_option(words, "--symlink", target, paths.items[i]);
        } else {
            mount_at(words, "--ro-bind-try", paths.items[i], paths.items[i]);
        }
    }
    words->failed |= paths.failed;
    string_list_release(&paths);
}

void mounts_start(struct mounts *mounts, const struct string_list *hidden)
{
    struct string_list paths = {0};
    keep_private(mounts, "/usr/src"); /* where containers keep their work */
    keep_private(mounts, system_variable("HOME"));
    keep_private(mounts, scratch_parent());
    /* Answers lie beside a test, and other submissions beside a source, so a file's folder goes. */
    for (size_t i = 0; hidden && i < hidden->count; i++) {
        const char *real = path_resolved(&paths, hidden->items[i]);
        keep_private(mounts,
                     real && path_kind(real) != PATH_FOLDER ? path_folder(&paths, real) : real);
    }
    const char *self = path_of_self(&paths);
    keep_private(mounts, self);
    keep_our_parts_private(mounts, "/usr");
    keep_our_parts_private(mounts, "/usr/local");
    keep_our_parts_private(mounts, self ? path_folder(&paths, path_folder(&paths, self)) : "");
    show_system(&mounts->options);
    cover_private_paths(mounts, "/usr");
    mounts->options.failed |= paths.failed || (hidden && hidden->failed);
    string_list_release(&paths);
}

static bool is_systems_own(const struct mounts *mounts, const char *path)
{
    return is_system_path(path) && !lies_in_any(path, &mounts->covered);
}

static bool is_in_sight(const struct mounts *mounts, const char *path)
{
    return is_systems_own(mounts, path) || lies_in_any(path, &mounts->shown);
}

static void show(struct mounts *mounts, const char *path)
{
    if (!is_in_sight(mounts, path) && !string_list_contains(&mounts->private_paths, path)) {
        mount_at(&mounts->options, "--ro-bind-try", path, path);
        string_list_add(&mounts->shown, "%s", path);
        cover_private_paths(mounts, path);
    }
}

static void show_installation(struct mounts *mounts, const char *program)
{
    struct string_list paths = {0}, parts = {0};
    const char *bin = path_folder(&paths, program), *prefix = path_folder(&paths, bin);
    if (!is_in_sight(mounts, program) && strcmp(path_name(bin), "bin") == 0) {
        keep_our_parts_private(mounts, prefix);
        add_matches(&parts, prefix, INSTALLATION_PARTS);
    }
    for (size_t i = 0; i < parts.count; i++) {
        show(mounts, parts.items[i]);
    }
    show(mounts, program);
    string_list_release(&paths);
    string_list_release(&parts);
}

/* A wrapper script needs the programs that it names by their full paths. */
static void show_wrapped_programs(struct mounts *mounts, const char *script)
{
    static const char BREAKS[] = " \t\r\n\"'!=;()";
    struct buffer text = {0};
    struct string_list paths = {0};
    file_load(script, MOST_SCRIPT_BYTES, &text);
    for (const char *at = buffer_text(&text); *at; at += strspn(at, BREAKS)) {
        int length = (int)strcspn(at, BREAKS);
        const char *word = string_list_add(&paths, "%.*s", length, at);
        const char *real = *word == '/' ? path_resolved(&paths, word) : NULL;
        if (real && path_kind(real) == PATH_FILE && access(real, X_OK) == 0) {
            show_installation(mounts, real);
        }
        at += length;
    }
    buffer_release(&text);
    string_list_release(&paths);
}

bool mounts_show_tool(struct mounts *mounts, const char *path)
{
    struct string_list paths = {0};
    const char *real = path_resolved(&paths, path);
    bool is_foreign = real && !(is_systems_own(mounts, path) && is_systems_own(mounts, real));
    if (is_foreign && tool_is_script(real)) {
        show_wrapped_programs(mounts, real);
        show(mounts, real);
    } else if (is_foreign) {
        show_installation(mounts, real);
    }
    /* A virtual environment's python is a link, and yet it needs the folders round the link. */
    if (is_foreign &&
        path_kind(path_join(&paths, path_folder(&paths, path), "../pyvenv.cfg")) == PATH_FILE) {
        show_installation(mounts, path);
    }
    if (is_foreign && !is_in_sight(mounts, path)) {
        mount_at(&mounts->options, "--symlink", real, path);
        string_list_add(&mounts->shown, "%s", path);
    }
    string_list_release(&paths);
    return is_foreign;
}

void mounts_write(struct string_list *words, const struct mounts *mounts,
                  const struct sandbox_view *view, const char *working_folder, bool sizes_scratch)
{
    for (size_t i = 0; i < mounts->options.count; i++) {
        string_list_add(words, "%s", mounts->options.items[i]);
    }
    for (size_t i = 0; view->readable && i < view->readable->count; i++) {
        const char *path = view->readable->items[i];
        if (!is_in_sight(mounts, path) || string_list_contains(&mounts->private_paths, path)) {
            mount_at(words, "--ro-bind", path, path);
        }
    }
    mount_at(words, view->is_compiler ? "--bind" : "--ro-bind", view->folder, view->folder);
    if (!view->is_compiler) {
        if (sizes_scratch) {
            string_list_add(words, "--size");
            string_list_add(words, "%d", SANDBOX_SCRATCH_MIB * MIB);
        }
        string_list_split(words, "--perms 0777");
        add_option(words, "--tmpfs", working_folder, NULL);
    }
    for (size_t i = 0; i < mounts->covered.count; i++) {
        add_option(words, "--remount-ro", mounts->covered.items[i], NULL);
    }
    string_list_split(words, "--remount-ro / --chdir /");
    words->failed |=
        mounts->options.failed || mounts->private_paths.failed || mounts->covered.failed;
}

void mounts_release(struct mounts *mounts)
{
    string_list_release(&mounts->options);
    string_list_release(&mounts->private_paths);
    string_list_release(&mounts->shown);
    string_list_release(&mounts->covered);
}
#endif
