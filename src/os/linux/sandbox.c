/* Bubblewrap's command line: what a sandbox can see, and whom it runs as. */
#include "os/sandbox.h"

#ifdef __linux__
#include "messages/messages.h"
#include "os/error.h"
#include "os/folder.h"
#include "os/linux/sandbox_supervisor.h"
#include "os/path.h"
#include "os/scratch.h"
#include "os/system.h"
#include "os/tools.h"

#include <fcntl.h>
#include <glob.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MIB = 1 << 20, SPARE_SECONDS = 5, SPARE_MIB = 128 };

/* The ways to start bubblewrap, best first. */
static const struct sandbox_mode {
    const char *flags;
    /* A user namespace alone would leave the command root in the kernel's eyes, and so exempt from
     * the limit on processes. Root's supervisor keeps just the rights to make it "nobody". */
    bool leaves_root;
    bool sizes_scratch; /* --size and --disable-userns came with bubblewrap 0.7 and 0.8 */
} MODES[] = {{"--cap-add CAP_SETUID --cap-add CAP_SETGID --cap-add CAP_KILL", true, true},
             {"--cap-add CAP_SETUID --cap-add CAP_SETGID --cap-add CAP_KILL", true, false},
             {"--unshare-user --disable-userns", false, true},
             {"--unshare-user", false, false}};

static const char ISOLATION[] =
    "--unshare-pid --unshare-net --unshare-ipc --unshare-uts --unshare-cgroup-try "
    "--hostname sandbox --die-with-parent --as-pid-1 --clearenv --cap-drop ALL "
    "--proc /proc --dev /dev --remount-ro /dev";

/* What compilers and runtimes need. No other part of /etc is among them. */
static const char *const SYSTEM_PATHS[] = {"/usr",
                                           "/bin",
                                           "/sbin",
                                           "/lib",
                                           "/lib32",
                                           "/lib64",
                                           "/etc/alternatives",
                                           "/etc/ld.so.cache",
                                           "/etc/java*"};

struct sandbox {
    const struct sandbox_mode *mode;
    struct string_list start;  /* of every command line */
    struct string_list hidden; /* folders among the system's, which empty ones cover */
    /* This program, which would solve the puzzle for a student. So the supervisor starts from a
     * descriptor, and its file is nowhere in the sandbox. */
    int own_file;
};

static void add_option(struct string_list *words, const char *option, const char *first,
                       const char *second)
{
    string_list_add(words, "%s", option);
    string_list_add(words, "%s", first);
    if (second) {
        string_list_add(words, "%s", second);
    }
}

/* ---- What is in sight ------------------------------------------------------------------------ */

/* Left to itself, bubblewrap closes the folders above a mount to all but their owner. */
static void show_path(struct string_list *words, const char *option, const char *path)
{
    string_list_add(words, "--dir");
    string_list_add(words, "%.*s", (int)(path_name(path) - path), path);
    add_option(words, option, path, path);
}

static void show_system_path(struct string_list *words, const char *path)
{
    char target[PATH_MAX];
    ssize_t size = readlink(path, target, sizeof target - 1);
    target[size > 0 ? size : 0] = '\0';
    if (strncmp(target, "usr/", strlen("usr/")) == 0) {
        add_option(words, "--symlink", target, path);
    } else {
        show_path(words, "--ro-bind-try", path);
    }
}

static void show_system(struct string_list *words)
{
    for (size_t i = 0; i < COUNT_OF(SYSTEM_PATHS); i++) {
        glob_t found = {0};
        int failed = glob(SYSTEM_PATHS[i], 0, NULL, &found);
        for (size_t match = 0; !failed && match < found.gl_pathc; match++) {
            show_system_path(words, found.gl_pathv[match]);
        }
        globfree(&found);
    }
}

static bool lies_below(const char *path, const char *folder)
{
    size_t length = strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/';
}

/* Answers lie beside a test, and other submissions beside a source, so a file's folder goes too. */
static void note_hidden(struct string_list *folders, const char *path)
{
    char real[PATH_MAX];
    if (!path || !realpath(path, real)) {
        return;
    }
    if (path_kind(real) != PATH_FOLDER) {
        *strrchr(real, '/') = '\0';
    }
    if (lies_below(real, "/usr") && !string_list_contains(folders, real)) {
        string_list_add(folders, "%s", real);
    }
}

static void choose_hidden(struct sandbox *sandbox, const struct string_list *paths)
{
    struct string_list folders = {0};
    note_hidden(&folders, "/usr/src"); /* where containers keep their work */
    note_hidden(&folders, system_variable("HOME"));
    note_hidden(&folders, scratch_parent());
    for (size_t i = 0; paths && i < paths->count; i++) {
        note_hidden(&folders, paths->items[i]);
    }
    for (size_t i = 0; i < folders.count; i++) {
        bool covered = false;
        for (size_t other = 0; other < folders.count; other++) {
            covered |= lies_below(folders.items[i], folders.items[other]);
        }
        if (!covered) {
            string_list_add(&sandbox->hidden, "%s", folders.items[i]);
        }
    }
    sandbox->start.failed |= folders.failed || sandbox->hidden.failed || (paths && paths->failed);
    string_list_release(&folders);
}

static void hide_private_paths(struct sandbox *sandbox)
{
    char own_path[PATH_MAX];
    if (realpath("/proc/self/exe", own_path) && lies_below(own_path, "/usr")) {
        add_option(&sandbox->start, "--ro-bind", "/dev/null", own_path);
    }
    for (size_t i = 0; i < sandbox->hidden.count; i++) {
        add_option(&sandbox->start, "--tmpfs", sandbox->hidden.items[i], NULL);
    }
}

static void show_view(struct string_list *words, const struct sandbox *sandbox,
                      const struct sandbox_view *view, const char *working_folder)
{
    for (size_t i = 0; view->readable && i < view->readable->count; i++) {
        show_path(words, "--ro-bind", view->readable->items[i]);
    }
    show_path(words, view->is_compiler ? "--bind" : "--ro-bind", view->folder);
    if (!view->is_compiler) {
        if (sandbox->mode->sizes_scratch) {
            string_list_add(words, "--size");
            string_list_add(words, "%d", SANDBOX_SCRATCH_MIB * MIB);
        }
        string_list_split(words, "--perms 0777");
        add_option(words, "--tmpfs", working_folder, NULL);
    }
    for (size_t i = 0; i < sandbox->hidden.count; i++) {
        add_option(words, "--remount-ro", sandbox->hidden.items[i], NULL);
    }
    string_list_split(words, "--remount-ro / --chdir /");
}

/* ---- Running --------------------------------------------------------------------------------- */

/* Outside the sandbox the scratch folder, which lies above, still keeps others out. Folders stay
 * open to the supervisor, which is no longer their owner. */
static int give_to_nobody(const char *path)
{
    struct stat facts;
    if (lstat(path, &facts) != 0 || lchown(path, UNPRIVILEGED_ID, (gid_t)-1) != 0) {
        return errno;
    }
    if (!S_ISDIR(facts.st_mode)) {
        return 0;
    }
    struct string_list names = {0};
    struct string_list paths = {0};
    int error = chmod(path, 0755) == 0 ? folder_list(path, &names) : errno;
    for (size_t i = 0; i < names.count && !error; i++) {
        error = give_to_nobody(path_join(&paths, path, names.items[i]));
        error = error == ENOENT ? 0 : error; /* a compiler may be at work there meanwhile */
    }
    string_list_release(&names);
    string_list_release(&paths);
    return error;
}

int sandbox_run(const struct sandbox *sandbox, const struct sandbox_view *view,
                const struct process *process, struct process_result *result)
{
    struct string_list words = {.failed = sandbox->start.failed};
    for (size_t i = 0; i < sandbox->start.count; i++) {
        string_list_add(&words, "%s", sandbox->start.items[i]);
    }
    string_list_split(&words, sandbox->mode->flags);
    show_view(&words, sandbox, view, process->folder);
    string_list_add(&words, "/proc/self/fd/%d", sandbox->own_file);
    supervisor_add_arguments(&words, process, view->is_compiler, sandbox->mode->leaves_root);

    /* Output is limited from out here. The other limits only back up the supervisor's. */
    struct process outer = *process;
    outer.command = &words;
    outer.settings = NULL;
    outer.folder = "/";
    outer.most_tasks = 2 * SANDBOX_TASKS;
    outer.seconds = 2 * process->seconds + SPARE_SECONDS;
    outer.memory_bytes = 2 * process->memory_bytes + (uint64_t)SPARE_MIB * MIB;
    int error = words.failed                 ? ENOMEM
                : sandbox->mode->leaves_root ? give_to_nobody(view->folder)
                                             : 0;
    error = error ? error : process_execute(&outer, result);
    string_list_release(&words);
    return error || result->end != PROCESS_EXITED ? error : supervisor_take_report(result);
}

bool sandbox_find(struct string_list *command, const char *name)
{
    struct string_list paths = {0};
    bool found = false;
    for (const char *rest = SANDBOX_PATH; *rest && !found; rest += *rest == ':') {
        int length = (int)strcspn(rest, ":");
        const char *path = string_list_add(&paths, "%.*s/%s", length, rest, name);
        char real[PATH_MAX];
        found = realpath(path, real) && access(real, X_OK) == 0 &&
                (lies_below(real, "/usr") || lies_below(real, "/bin"));
        if (found) {
            string_list_add(command, "%s", path);
        }
        rest += length;
    }
    string_list_release(&paths);
    return found;
}

/* ---- Making one ------------------------------------------------------------------------------ */

/* Runs `true` in a sandbox. If that fails, `complaint` holds the cause. */
static bool mode_works(const struct sandbox *sandbox, const char *folder, struct buffer *complaint)
{
    struct string_list command = {0};
    struct process_result result = {0};
    const struct process process = {.command = &command,
                                    .folder = folder,
                                    .seconds = SPARE_SECONDS,
                                    .memory_bytes = (uint64_t)SPARE_MIB * MIB,
                                    .output_bytes = MIB};
    const struct sandbox_view view = {.folder = folder};
    int error =
        sandbox_find(&command, "true") ? sandbox_run(sandbox, &view, &process, &result) : ENOENT;
    bool works = !error && result.end == PROCESS_EXITED && result.exit_code == 0;
    const char *said =
        result.errors.size > 0 ? result.errors.bytes : error_text(error ? error : EPROTO);
    buffer_clear(complaint);
    buffer_add(complaint, said, strcspn(said, "\n"));
    process_result_release(&result);
    string_list_release(&command);
    return works;
}

static bool choose_mode(struct sandbox *sandbox, struct buffer *complaint)
{
    const char *scratch = NULL;
    int error = sandbox->own_file < 0 ? ENOENT : scratch_begin(&scratch);
    if (error) {
        buffer_add_text(complaint, error_text(error));
        return false;
    }
    struct buffer folder = {0};
    buffer_printf(&folder, "%s/XXXXXX", scratch);
    error = folder.failed ? ENOMEM : folder_make_unique(folder.bytes);
    buffer_add_text(complaint, error ? error_text(error) : "");
    bool works = false;
    for (size_t i = 0; i < COUNT_OF(MODES) && !error && !works; i++) {
        sandbox->mode = &MODES[i];
        works = (!MODES[i].leaves_root || geteuid() == 0) &&
                mode_works(sandbox, folder.bytes, complaint);
    }
    buffer_release(&folder);
    scratch_end();
    return works;
}

/* It stays open in children, and clear of the standard streams, which they replace. */
static int open_own_file(void)
{
    int first = open("/proc/self/exe", O_PATH | O_CLOEXEC);
    if (first < 0) {
        return -1;
    }
    int descriptor = fcntl(first, F_DUPFD, STDERR_FILENO + 1);
    close(first);
    return descriptor;
}

struct sandbox *sandbox_new(const struct string_list *hidden, struct buffer *why_not)
{
    struct sandbox *sandbox = calloc(1, sizeof *sandbox);
    if (!sandbox) {
        buffer_add_text(why_not, error_text(ENOMEM));
        return NULL;
    }
    sandbox->own_file = open_own_file();
    if (!tool_find(&sandbox->start, "bwrap")) {
        buffer_add_text(why_not, tr("there is no sandbox, as bwrap is not on PATH; install "
                                    "bubblewrap (on Debian or Ubuntu: apt install bubblewrap)"));
        sandbox_free(sandbox);
        return NULL;
    }
    string_list_split(&sandbox->start, ISOLATION);
    show_system(&sandbox->start);
    choose_hidden(sandbox, hidden);
    hide_private_paths(sandbox);
    struct buffer complaint = {0};
    if (!choose_mode(sandbox, &complaint)) {
        buffer_printf(why_not,
                      tr("there is no sandbox, as bubblewrap fails here (%s); it must be 0.5 or "
                         "later and be allowed to make namespaces, which containers and AppArmor "
                         "often forbid, so try as root or on a whole machine"),
                      buffer_text(&complaint));
        sandbox_free(sandbox);
        sandbox = NULL;
    }
    buffer_release(&complaint);
    return sandbox;
}

void sandbox_free(struct sandbox *sandbox)
{
    if (!sandbox) {
        return;
    }
    if (sandbox->own_file >= 0) {
        close(sandbox->own_file);
    }
    string_list_release(&sandbox->start);
    string_list_release(&sandbox->hidden);
    free(sandbox);
}
#endif
