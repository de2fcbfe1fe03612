#include "cli/tester/prepare.h"

#include "cli/report.h"
#include "cli/tester/parts.h"
#include "messages/messages.h"
#include "os/error.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "os/path.h"
#include "os/system.h"
#include "os/tools.h"
#include "run/languages/languages.h"

enum { START_BYTES = 128 };

/* Stores the first line of an ordinary file, as far as it fits; "" if there is none. */
static void read_start(const char *path, char start[START_BYTES])
{
    int descriptor;
    size_t size = 0;
    if (path_kind(path) == PATH_FILE && file_open(path, FILE_TO_READ, &descriptor) == 0) {
        size = file_read_some(descriptor, start, START_BYTES - 1, &size) == 0 ? size : 0;
        file_close(descriptor);
    }
    start[size] = '\0';
    start[strcspn(start, "\r\n")] = '\0';
}

static bool is_built_program(const char *path)
{
    char start[START_BYTES];
    read_start(path, start);
    return starts_with(start, "\177ELF") || starts_with(start, "\xcf\xfa\xed\xfe") ||
           (starts_with(start, "MZ") && path_has_suffix(path, ".exe"));
}

bool is_testable_file(const char *path)
{
    return language_of(path) != LANGUAGE_COMMAND || is_built_program(path);
}

/* ---- Commands -------------------------------------------------------------------------------- */

static enum runtime runtime_named(const char *word)
{
    char name[START_BYTES] = "";
    const char *start = path_name(word);
    size_t length = strcspn(start, "0123456789 .");
    bool whole = start[length] != '.' || path_has_suffix(word, ".exe");
    strncat(name, start, whole && length < sizeof name ? length : 0);
    if (word_length(name) < length) {
        return RUNTIME_NATIVE;
    }
    return is_one_of(name, "python py pypy ruby perl php lua")                ? RUNTIME_INTERPRETER
           : is_one_of(name, "java kotlin scala node deno mono dotnet julia") ? RUNTIME_JVM
                                                                              : RUNTIME_NATIVE;
}

/* A script may start any runtime, so it gets more time and memory even if its first line names none
 * that we know. */
static enum runtime runtime_of_file(const char *path)
{
    char line[START_BYTES];
    read_start(path, line);
    if (!starts_with(line, "#!")) {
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
    enum path_kind kind = path_kind(word);
    return kind != PATH_MISSING &&
           (strpbrk(word, "." PATH_SEPARATORS) || kind != PATH_FOLDER ||
            strcmp(previous, "-cp") == 0 || strcmp(previous, "-classpath") == 0);
}

void prepare_command(struct program *program, struct build *build, char *const *words)
{
    struct string_list *command = &build->commands[BUILD_OPTIMISED];
    bool is_path = strpbrk(words[0], PATH_SEPARATORS);
    bool found = is_path ? tool_find(command, words[0])
                         : program->host.find_tool(program, words[0], command);
    if (!found || command->failed) {
        program_fail(program, command->failed ? EXIT_SYSTEM : EXIT_BAD_INPUT,
                     tr("cannot run %s: %s"), words[0],
                     error_text(command->failed ? ENOMEM : ENOENT));
        return;
    }
    string_list_add(&program->readable, "%s", command->items[0]);
    build->runtime = runtime_of_file(command->items[0]);
    for (size_t index = 0; words[index]; index++) {
        enum runtime named = runtime_named(words[index]);
        build->runtime = named > build->runtime ? named : build->runtime;
        if (index > 0 && names_local_file(words[index], words[index - 1])) {
            string_list_add(command, "%s", path_absolute(&program->readable, words[index]));
        } else if (index > 0) {
            string_list_add(command, "%s", words[index]);
        }
    }
    if (build->runtime == RUNTIME_JVM && !system_variable("CLASSPATH")) {
        string_list_add(&program->settings, "CLASSPATH=%s", path_absolute(&program->paths, "."));
    }
}

/* ---- Files ----------------------------------------------------------------------------------- */

static bool load(struct program *program, const char *path, struct buffer *contents)
{
    int error = file_load(path, MOST_SOURCE_BYTES, contents);
    return !error || program_fail(program, error == ENOMEM ? EXIT_SYSTEM : EXIT_BAD_INPUT,
                                  tr("cannot read %s: %s"), path, error_text(error));
}

static bool build_with_parts(struct program *program, struct build *build,
                             const struct parts *parts)
{
    if (program->parts_folder) {
        string_list_add(&build->header_folders, "%s", program->parts_folder);
    }
    /* With no sandbox, a user's own source may include any file at all. */
    if (!program->sandbox && !parts->files && parts->originals.count > 0) {
        const char *path = parts->originals.items[0];
        string_list_add(&build->header_folders, "%.*s.", (int)(path_name(path) - path), path);
    }
    build->doubts_tools = true;
    return program->exit_code == EXIT_DONE && build_source(build);
}

/* The source is built alone first, so that no stray file beside it can break a whole program. */
static void build_program(struct program *program, struct build *build, const char *path,
                          const struct string_list *files, const struct buffer *bytes)
{
    const struct build empty = *build;
    struct parts parts = {.program = program, .main = &build->source, .files = files};
    struct string_list others = {0};
    source_load(&build->source, buffer_text(bytes), bytes->size);
    parts_take_imports(&parts, path);
    if (program->parts_folder && traits_of(build->source.language)->is_interpreted) {
        string_list_add(&program->settings, "PYTHONPATH=%s", program->parts_folder);
    }
    if (!build_with_parts(program, build, &parts) && build->missing.size == 0 &&
        program->exit_code == EXIT_DONE && !interrupted()) {
        parts_take_sources(&parts, &others);
    }
    if (others.count > 0) {
        build_release(build);
        *build = empty;
        build->other_sources = others;
        source_load(&build->source, buffer_text(bytes), bytes->size);
        build_with_parts(program, build, &parts);
    }
    program->built_from = parts.originals;
    parts.originals = (struct string_list){0};
    parts_release(&parts);
}

void prepare_file(struct program *program, struct build *build, const char *path,
                  const struct string_list *files)
{
    struct source *source = &build->source;
    source->language = language_of(path);
    if (source->language == LANGUAGE_COMMAND) {
        path_absolute(&program->paths, path);
        build->exits_freely = true;
        if (!program->paths.failed) {
            char *const words[] = {program->paths.items[program->paths.count - 1], NULL};
            prepare_command(program, build, words);
        }
        return;
    }
    struct buffer bytes = {0};
    if (load(program, path, &bytes)) {
        build_program(program, build, path, files, &bytes);
    }
    if (build->missing.size > 0 && !interrupted()) {
        program_fail(program, EXIT_SYSTEM, tr("cannot test %s: %s"), program->name,
                     buffer_text(&build->missing));
    }
    buffer_release(&bytes);
}
