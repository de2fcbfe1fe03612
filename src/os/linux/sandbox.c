/* Makes a sandbox, finds tools for it, and writes bubblewrap's command line. */
#include "os/sandbox.h"

#ifdef __linux__
#include "messages/messages.h"
#include "os/error.h"
#include "os/folder.h"
#include "os/linux/sandbox_mounts.h"
#include "os/linux/sandbox_pool.h"
#include "os/linux/sandbox_supervisor.h"
#include "os/path.h"
#include "os/scratch.h"
#include "os/thread.h"
#include "os/tools.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MIB = 1 << 20, TRIAL_SECONDS = 30, TRIAL_MIB = 2048 };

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

/* A shared mapping of /dev/zero would hold memory that is not counted. /dev/full reads the same,
 * and cannot be mapped. */
static const char ISOLATION[] =
    "--unshare-pid --unshare-net --unshare-ipc --unshare-uts --unshare-cgroup-try "
    "--hostname sandbox --die-with-parent --as-pid-1 --clearenv --cap-drop ALL "
    "--proc /proc --dev /dev --dev-bind /dev/full /dev/zero --remount-ro /dev";

/* What grows as tools are found, on any thread. */
struct found_tools {
    struct mutex finding;     /* guards `names` */
    struct string_list names; /* each is followed by its path, or by "" if it was not found */
    struct mutex mounting;    /* guards `mounts` */
    struct mounts mounts;
};

struct sandbox {
    const struct sandbox_mode *mode;
    struct string_list start; /* of every command line */
    struct found_tools *tools;
    const char *scratch;
    /* This program would solve the puzzle for a student. So the supervisor starts from a
     * descriptor, and its file is nowhere in the sandbox. */
    int own_file;
};

/* ---- Running --------------------------------------------------------------------------------- */

/* Root's commands run as "nobody", who must therefore own their files. Other users of the machine
 * are still kept out, by the scratch folder above. */
static int give_to_nobody(const char *path)
{
    struct stat facts;
    if (lstat(path, &facts) != 0 ||
        (facts.st_uid != UNPRIVILEGED_ID && lchown(path, UNPRIVILEGED_ID, (gid_t)-1) != 0)) {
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

static void write_command_line(struct string_list *words, const struct sandbox *sandbox,
                               const struct sandbox_view *view, const char *working_folder)
{
    words->failed = sandbox->start.failed;
    for (size_t i = 0; i < sandbox->start.count; i++) {
        string_list_add(words, "%s", sandbox->start.items[i]);
    }
    string_list_split(words, sandbox->mode->flags);
    mutex_lock(&sandbox->tools->mounting);
    mounts_write(words, &sandbox->tools->mounts, view, working_folder,
                 sandbox->mode->sizes_scratch);
    mutex_unlock(&sandbox->tools->mounting);
    string_list_add(words, "/proc/self/fd/%d", sandbox->own_file);
    supervisor_add_arguments(words, view->is_compiler ? "" : working_folder,
                             sandbox->mode->leaves_root);
}

int sandbox_run(const struct sandbox *sandbox, const struct sandbox_view *view,
                const struct process *process, struct run *result)
{
    *result = (struct run){.output = result->output, .errors = result->errors};
    buffer_clear(&result->output);
    buffer_clear(&result->errors);
    struct string_list words = {0};
    write_command_line(&words, sandbox, view, process->folder);
    int error = words.failed                 ? ENOMEM
                : sandbox->mode->leaves_root ? give_to_nobody(view->folder)
                                             : 0;
    error = error ? error : pool_run(&words, view->folder, process, result);
    string_list_release(&words);
    return error;
}

/* Asks a tool for its version in the sandbox. If that fails, `complaint` holds the cause. */
static bool tool_works(const struct sandbox *sandbox, const char *tool, struct buffer *complaint)
{
    struct string_list command = {0};
    struct buffer folder = {0};
    struct run result = {0};
    string_list_add(&command, "%s", tool);
    string_list_split(&command, strstr(path_name(tool), "java") ? "-version" : "--version");
    buffer_printf(&folder, "%s/XXXXXX", sandbox->scratch);
    const struct process process = {.command = &command,
                                    .folder = folder.bytes,
                                    .seconds = TRIAL_SECONDS,
                                    .memory_bytes = (uint64_t)TRIAL_MIB * MIB,
                                    .output_bytes = MIB};
    const struct sandbox_view view = {.folder = folder.bytes};
    int error = folder.failed ? ENOMEM : folder_make_unique(folder.bytes);
    error = error ? error : sandbox_run(sandbox, &view, &process, &result);
    bool works = !error && result.end == RUN_OK && result.exit_code == 0;
    const char *said =
        result.errors.size > 0 ? result.errors.bytes : error_text(error ? error : EPROTO);
    buffer_clear(complaint);
    buffer_add(complaint, said, strcspn(said, "\n"));
    sandbox_leave(buffer_text(&folder));
    run_release(&result);
    buffer_release(&folder);
    string_list_release(&command);
    return works;
}

/* ---- Finding tools --------------------------------------------------------------------------- */

/* Returns "" if the system's own folders have no such program. */
static const char *find_system_tool(struct string_list *owner, const char *name)
{
    for (const char *rest = SANDBOX_PATH; *rest; rest += *rest == ':') {
        int length = (int)strcspn(rest, ":");
        const char *path = string_list_add(owner, "%.*s/%s", length, rest, name);
        const char *real = path_resolved(owner, path);
        if (real && access(real, X_OK) == 0 && is_system_path(real)) {
            return strcmp(name, "javac") == 0 ? real : path; /* as tool_find_real promises */
        }
        rest += length;
    }
    return "";
}

static const char *admit_tool(const struct sandbox *sandbox, struct string_list *owner,
                              const char *name)
{
    if (!tool_find_real(owner, name)) {
        return tool_find(owner, name) ? find_system_tool(owner, name) : ""; /* a broken shim */
    }
    const char *path = owner->items[owner->count - 1];
    mutex_lock(&sandbox->tools->mounting);
    bool is_foreign = mounts_show_tool(&sandbox->tools->mounts, path);
    mutex_unlock(&sandbox->tools->mounting);
    struct buffer unread = {0};
    const char *spare = is_foreign ? find_system_tool(owner, name) : "";
    path = *spare && !tool_works(sandbox, path, &unread) ? spare : path;
    buffer_release(&unread);
    return path;
}

bool sandbox_find(const struct sandbox *sandbox, struct string_list *command, const char *name)
{
    struct string_list *names = &sandbox->tools->names;
    mutex_lock(&sandbox->tools->finding);
    size_t index = 0;
    while (index < names->count && strcmp(names->items[index], name) != 0) {
        index += 2;
    }
    if (index == names->count) {
        struct string_list paths = {0};
        string_list_add(names, "%s", name);
        string_list_add(names, "%s", admit_tool(sandbox, &paths, name));
        string_list_release(&paths);
    }
    bool found = !names->failed && *names->items[index + 1] &&
                 *string_list_add(command, "%s", names->items[index + 1]);
    mutex_unlock(&sandbox->tools->finding);
    return found;
}

/* ---- Making one ------------------------------------------------------------------------------ */

static bool choose_mode(struct sandbox *sandbox, struct buffer *complaint)
{
    int error = sandbox->own_file < 0 ? ENOENT : scratch_begin(&sandbox->scratch);
    buffer_add_text(complaint, error ? error_text(error) : "");
    struct string_list paths = {0};
    const char *tool = find_system_tool(&paths, "true");
    bool works = false;
    for (size_t i = 0; i < COUNT_OF(MODES) && !error && !works; i++) {
        sandbox->mode = &MODES[i];
        works = (!MODES[i].leaves_root || geteuid() == 0) && tool_works(sandbox, tool, complaint);
    }
    string_list_release(&paths);
    return works;
}

/* Children inherit the descriptor, so it must lie above the standard streams, which they replace.
 */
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
    struct sandbox *sandbox = malloc(sizeof *sandbox);
    struct found_tools *tools = malloc(sizeof *tools);
    if (!sandbox || !tools) {
        buffer_add_text(why_not, error_text(ENOMEM));
        free(sandbox);
        free(tools);
        return NULL;
    }
    *tools = (struct found_tools){.finding = MUTEX_INITIALIZER, .mounting = MUTEX_INITIALIZER};
    *sandbox = (struct sandbox){.tools = tools, .own_file = open_own_file()};
    if (!tool_find(&sandbox->start, "bwrap")) {
        buffer_add_text(why_not, tr("there is no sandbox, as bwrap is not on PATH; install "
                                    "bubblewrap (on Debian or Ubuntu: apt install bubblewrap)"));
        sandbox_free(sandbox);
        return NULL;
    }
    string_list_split(&sandbox->start, ISOLATION);
    mounts_start(&tools->mounts, hidden);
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
    if (sandbox->scratch) {
        sandbox_leave(sandbox->scratch);
        scratch_end();
    }
    string_list_release(&sandbox->start);
    string_list_release(&sandbox->tools->names);
    mounts_release(&sandbox->tools->mounts);
    free(sandbox->tools);
    free(sandbox);
}
#endif
