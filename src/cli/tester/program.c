#include "cli/tester/program.h"

#include "cli/files.h"
#include "cli/report.h"
#include "os/scratch.h"

#include <ctype.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MIB = 1 << 20, MOST_SOURCE_BYTES = 16 * MIB, COMPILE_SECONDS = 60, COMPILE_MIB = 2048 };

void program_release(struct program *program)
{
    string_list_release(&program->paths);
    string_list_release(&program->command);
    string_list_release(&program->settings);
    string_list_release(&program->compiler);
    buffer_release(&program->text);
    buffer_release(&program->messages);
    buffer_release(&program->repairs);
    buffer_release(&program->notes);
}

/* Reports the first error that is ours, and returns whether there was none this time. */
static bool succeeds(struct program *program, int error, const char *verb, const char *path)
{
    if (error && error != EINTR && program->exit_code == EXIT_DONE) {
        bool users = program->language == LANGUAGE_COMMAND &&
                     (error == ENOENT || error == EACCES || error == ENOEXEC);
        program->exit_code = report(users ? EXIT_BAD_INPUT : EXIT_SYSTEM, "cannot %s %s: %s", verb,
                                    path, strerror(error));
    }
    return !error;
}

static bool make_folders(struct program *program, const char *scratch)
{
    struct string_list *paths = &program->paths;
    program->folder = string_list_add(paths, "%s/XXXXXX", scratch);
    if (paths->failed || !mkdtemp(paths->items[paths->count - 1])) {
        return succeeds(program, paths->failed ? ENOMEM : errno, "make a folder in", scratch);
    }
    program->run_folder = string_list_add(paths, "%s/run", program->folder);
    program->input_path = string_list_add(paths, "%s/input", program->folder);
    string_list_add(&program->settings, "TMPDIR=%s", program->run_folder);
    string_list_add(&program->settings, "PWD=%s", program->run_folder);
    int error = paths->failed ? ENOMEM : mkdir(program->run_folder, 0700) == 0 ? 0 : errno;
    return succeeds(program, error, "make a folder in", scratch);
}

bool program_write(struct program *program, const char *name, const struct buffer *contents)
{
    struct buffer path = {0};
    buffer_printf(&path, "%s/%s", program->folder, name);
    int error = path.failed ? ENOMEM : scratch_write(path.bytes, contents);
    buffer_release(&path);
    return succeeds(program, error, "write in", program->folder);
}

bool program_find_tool(struct program *program, struct string_list *command, const char *names,
                       const char *needs)
{
    struct string_list choices = {0};
    string_list_split(&choices, names);
    bool found = false;
    for (size_t index = 0; index < choices.count && !found; index++) {
        found = process_find(command, choices.items[index]);
    }
    string_list_release(&choices);
    if (!found) {
        program->exit_code =
            report(EXIT_SYSTEM, "cannot test %s: %.*s is not installed, or not on PATH; install %s",
                   program->name, (int)strcspn(names, " "), names, needs);
    }
    return found;
}

bool program_compile(struct program *program, const struct string_list *command,
                     struct buffer *messages)
{
    struct string_list settings = {0};
    string_list_add(&settings, "TMPDIR=%s", program->folder);
    string_list_add(&settings, "LC_ALL=C"); /* we read what it says */
    struct process process = {command,     &settings,       program->folder,
                              "/dev/null", COMPILE_SECONDS, (uint64_t)COMPILE_MIB * MIB,
                              MIB};
    struct run run = {0};
    bool ran = program->exit_code == EXIT_DONE && succeeds(program, process_run(&process, &run),
                                                           "run the compiler for", program->name);
    buffer_clear(messages);
    buffer_add(messages, buffer_text(&run.output), run.output.size);
    buffer_add(messages, buffer_text(&run.errors), run.errors.size);
    if (run.fault != FAULT_NONE) {
        buffer_add_text(messages, "The compiler crashed, or took too much time or memory.\n");
    }
    if (run.seconds > program->compile_seconds) {
        program->compile_seconds = run.seconds;
    }
    bool compiled = ran && run.fault == FAULT_NONE && run.exit_code == 0;
    run_release(&run);
    string_list_release(&settings);
    return compiled;
}

bool program_run(struct program *program, const struct string_list *command,
                 const struct buffer *input, double seconds, uint64_t memory_bytes, struct run *run)
{
    struct process process = {command, &program->settings, program->run_folder, program->input_path,
                              seconds, memory_bytes,       MIB + input->size};
    return program_write(program, "input", input) &&
           succeeds(program, process_run(&process, run), "run", program->name);
}

/* The file's own name, as far as that is safe on a command line and can be found in messages. */
static void name_copy(struct program *program, const char *path)
{
    const char *slash = strrchr(path, '/'), *name = slash ? slash + 1 : path;
    string_list_add(&program->paths, "%s", name);
    char *copy = program->paths.failed ? NULL : program->paths.items[program->paths.count - 1];
    for (char *at = copy; at && *at; at++) {
        if (!isalnum((unsigned char)*at) && (at == copy || !strchr(".+-", *at))) {
            *at = '_';
        }
    }
    program->copy = copy ? copy : "";
}

bool program_from_source(struct program *program, const char *path, const char *scratch)
{
    program->name = path;
    program->language = language_of(path);
    program->exit_code = file_read(path, MOST_SOURCE_BYTES, &program->text);
    if (program->exit_code != EXIT_DONE || !make_folders(program, scratch)) {
        return false;
    }
    name_copy(program, path);
    if (program->language == LANGUAGE_PYTHON) {
        return build_python(program);
    }
    return program->language == LANGUAGE_JAVA ? build_java(program) : build_native(program);
}

static enum runtime runtime_named(const char *word)
{
    static const char *const INTERPRETERS[] = {"python", "pypy", "ruby", "perl", "php", "lua"};
    static const char *const MACHINES[] = {"java", "kotlin", "scala",  "node",
                                           "deno", "mono",   "dotnet", "julia"};
    const char *slash = strrchr(word, '/'), *name = slash ? slash + 1 : word;
    size_t length = strcspn(name, "0123456789 \r\n");
    for (size_t index = 0; index < COUNT_OF(INTERPRETERS) + COUNT_OF(MACHINES); index++) {
        bool interpreter = index < COUNT_OF(INTERPRETERS);
        const char *known =
            interpreter ? INTERPRETERS[index] : MACHINES[index - COUNT_OF(INTERPRETERS)];
        if (length == strlen(known) && strncmp(name, known, length) == 0) {
            return interpreter ? RUNTIME_INTERPRETER : RUNTIME_JVM;
        }
    }
    return RUNTIME_NATIVE;
}

/* A script may start anything, so it gets room even if its first line names nothing we know. */
static enum runtime runtime_of_file(const char *path)
{
    char line[128] = "";
    FILE *file = fopen(path, "re");
    if (file) {
        line[fread(line, 1, sizeof line - 1, file)] = '\0';
        fclose(file);
    }
    line[strcspn(line, "\n")] = '\0';
    if (strncmp(line, "#!", 2) != 0) {
        return RUNTIME_NATIVE;
    }
    const char *last = strrchr(line, ' ');
    enum runtime runtime = runtime_named(last ? last + 1 : line);
    return runtime == RUNTIME_NATIVE ? RUNTIME_SCRIPT : runtime;
}

/* The command runs in a scratch folder, so what it names in ours must be spelt out in full. A plain
 * word that happens to match a folder is left alone. */
static bool names_local_file(const char *word, const char *previous)
{
    struct stat facts;
    return stat(word, &facts) == 0 &&
           (strpbrk(word, "./") || !S_ISDIR(facts.st_mode) || strcmp(previous, "-cp") == 0 ||
            strcmp(previous, "-classpath") == 0);
}

bool program_from_command(struct program *program, char *const *words, const char *scratch)
{
    program->name = words[0];
    if (!process_find(&program->command, words[0]) || program->command.failed) {
        return succeeds(program, program->command.failed ? ENOMEM : ENOENT, "run", words[0]);
    }
    program->runtime = runtime_of_file(program->command.items[0]);
    for (size_t index = 0; words[index]; index++) {
        enum runtime named = runtime_named(words[index]);
        program->runtime = named > program->runtime ? named : program->runtime;
        if (index > 0 && names_local_file(words[index], words[index - 1])) {
            add_absolute_path(&program->command, words[index]);
        } else if (index > 0) {
            string_list_add(&program->command, "%s", words[index]);
        }
    }
    if (program->runtime == RUNTIME_JVM && !getenv("CLASSPATH")) {
        string_list_add(&program->settings, "CLASSPATH=%s",
                        add_absolute_path(&program->paths, "."));
    }
    return make_folders(program, scratch);
}
