#include "cli/problem/icpc.h"

#include "cli/problem/settings.h"
#include "cli/report.h"
#include "messages/messages.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/path.h"
#include "run/linkage.h"
#include "source/diagnostics.h"

#include <math.h>

static bool holds_main(const char *path)
{
    struct buffer text = {0};
    file_load(path, MOST_SETTINGS_BYTES, &text);
    bool has = has_main(&text, language_of(path));
    buffer_release(&text);
    return has;
}

/* A program is a source, or a folder of its sources. NULL if it is in no language of ours. */
static const char *source_of_program(const struct test_folder *folder, const char *path)
{
    const char *found = NULL;
    for (size_t index = 0; index < folder->files.count; index++) {
        const char *file = folder->files.items[index];
        if (path_lies_in(file, path) && language_of(file) != LANGUAGE_COMMAND &&
            (!found || holds_main(file))) {
            found = file;
        }
    }
    return found;
}

/* Adds the path of each program in a folder of the package. */
static void list_programs(struct test_folder *folder, const char *place, struct string_list *paths)
{
    struct string_list names = {0};
    folder_list(place, &names);
    for (size_t index = 0; index < names.count; index++) {
        const char *name = names.items[index];
        if (name[0] != '.' && !is_header(name) && !path_has_suffix(name, ".md")) {
            string_list_add(paths, "%s", path_join(&folder->strings, place, name));
        }
    }
    string_list_release(&names);
}

/* An input is valid only if all of them say so, so with one that we cannot run the rest are of no
 * use. */
static void find_validators(struct test_folder *folder)
{
    struct string_list paths = {0};
    list_programs(folder, in_root(folder, "input_validators"), &paths);
    list_programs(folder, in_root(folder, "input_format_validators"), &paths);
    for (size_t index = 0; index < paths.count && !folder->foreign_validator; index++) {
        const char *source = source_of_program(folder, paths.items[index]);
        if (source && index < MOST_VALIDATORS) {
            folder->validators[index] = (struct jury_source){source, PROTOCOL_ICPC};
        } else {
            folder->foreign_validator = string_list_add(&folder->strings, "%s", paths.items[index]);
            memset(folder->validators, 0, sizeof folder->validators);
        }
    }
    string_list_release(&paths);
}

/* Machine code starts soonest. */
static void find_reference(struct test_folder *folder)
{
    struct string_list paths = {0};
    list_programs(folder, path_join(&folder->strings, in_root(folder, "submissions"), "accepted"),
                  &paths);
    for (size_t index = 0; index < paths.count; index++) {
        const char *source = source_of_program(folder, paths.items[index]);
        const char *best = folder->reference.path;
        if (source && (!best || (traits_of(language_of(source))->is_native &&
                                 !traits_of(language_of(best))->is_native))) {
            folder->reference.path = source;
        }
    }
    string_list_release(&paths);
}

/* The format's first version says that it has a checker; later ones just have the folder. */
static int find_checker(struct test_folder *folder, bool is_declared)
{
    struct string_list paths = {0};
    const char *own = in_root(folder, "output_validator");
    if (path_kind(own) == PATH_FOLDER) {
        string_list_add(&paths, "%s", own);
    } else if (is_declared) {
        list_programs(folder, in_root(folder, "output_validators"), &paths);
    }
    const char *source = paths.count == 1 ? source_of_program(folder, paths.items[0]) : NULL;
    bool is_needed = is_declared || paths.count > 0;
    folder->checker = (struct jury_source){source, PROTOCOL_ICPC};
    string_list_release(&paths);
    return source || !is_needed
               ? EXIT_DONE
               : refuse_package(folder,
                                tr("it needs one output validator, in C, C++, Python or Java"));
}

/* The test's own setting counts, or else the nearest group's. */
static const char *group_setting(struct test_folder *folder, const char *path, const char *old_key,
                                 const char *new_key)
{
    struct buffer text = {0}, place = {0};
    const char *name = path_name(path);
    add_settings(
        &text, path_folder(&folder->strings, path),
        string_list_add(&folder->strings, "%.*s.yaml", (int)(path_suffix(name) - name), name));
    const char *words = setting_words(&folder->strings, &text, new_key);
    buffer_add_text(&place, path);
    while (!words && place.size > strlen(folder->root) + 1) {
        buffer_truncate(&place, (size_t)(path_name(place.bytes) - place.bytes) - 1);
        buffer_clear(&text);
        add_settings(&text, place.bytes, "test_group.yaml");
        add_settings(&text, place.bytes, "testdata.yaml");
        words = setting_words(&folder->strings, &text, new_key);
        words = words ? words : setting_words(&folder->strings, &text, old_key);
    }
    buffer_release(&text);
    buffer_release(&place);
    return words ? words : "";
}

static int read_rules(struct test_folder *folder, const char *path, const char *common_flags,
                      struct test_rules *rules)
{
    const char *own =
        group_setting(folder, path, "output_validator_flags", "output_validator_args");
    rules->checker_flags = string_list_add(&folder->strings, "%s%s%s", common_flags,
                                           *common_flags && *own ? " " : "", own);
    rules->validator_flags =
        group_setting(folder, path, "input_validator_flags", "input_validator_args");
    if (strstr(rules->validator_flags, ": ") && folder->validators[0].path) {
        folder->foreign_validator = folder->validators[0].path; /* each has flags of its own */
        memset(folder->validators, 0, sizeof folder->validators);
    }
    return folder->checker.path || read_icpc_matching(rules->checker_flags, &rules->matching)
               ? EXIT_DONE
               : refuse_package(folder,
                                string_list_add(&folder->strings,
                                                tr("we do not know the way of comparing '%s'"),
                                                rules->checker_flags));
}

static void read_icpc_limits(struct test_folder *folder, struct buffer *settings)
{
    struct buffer text = {0};
    buffer_add_char(settings, '\n');
    add_settings(settings, folder->root, "domjudge-problem.ini");
    const char *in_ini = strstr(buffer_text(settings), "\ntimelimit");
    buffer_printf(&text, "time_limit: %.20s\n",
                  in_ini ? in_ini + strcspn(in_ini, "0123456789") : "");
    buffer_add_text(&text, "time_limit: ");
    add_settings(&text, folder->root, ".timelimit");
    folder->limits.seconds =
        fmax(setting_seconds(settings, "time_limit", 1), setting_seconds(&text, "time_limit", 1));
    folder->limits.memory_mib = (int)setting_mib(settings, "memory", 1);
    buffer_release(&text);
}

static const char *setting_or_none(struct test_folder *folder, const struct buffer *text,
                                   const char *key)
{
    const char *words = setting_words(&folder->strings, text, key);
    return words ? words : "";
}

static bool holds_any(struct test_folder *folder, const char *name)
{
    const char *place = in_root(folder, name);
    bool holds = false;
    for (size_t index = 0; index < folder->files.count; index++) {
        holds |= path_lies_in(folder->files.items[index], place);
    }
    return holds;
}

int read_icpc(struct test_folder *folder, struct buffer *settings, const char *sample,
              const char *secret)
{
    struct string_list *strings = &folder->strings;
    const char *kind = string_list_add(strings, "%s %s", setting_or_none(folder, settings, "type"),
                                       setting_or_none(folder, settings, "validation"));
    const char *flags = setting_or_none(folder, settings, "validator_flags");
    if (mentions(kind, "interactive|multi-pass|submit-answer")) {
        return refuse_interaction(folder);
    }
    if (holds_any(folder, "include")) {
        return refuse_added_files(folder);
    }
    /* The drafts between the versions kept the first one's folder, but not its key. */
    bool has_later_checker =
        holds_any(folder, "output_validators") &&
        starts_with(setting_or_none(folder, settings, "problem_format_version"), "20");
    folder->has_points = mentions(kind, "scor");
    read_icpc_limits(folder, settings);
    find_validators(folder);
    find_reference(folder);
    int code = find_checker(folder, mentions(kind, "custom") || has_later_checker);
    if (code == EXIT_DONE) {
        code = read_rules(folder, path_join(strings, secret, "new.in"), flags, &folder->rules);
    }
    for (size_t index = 0; index < folder->files.count && code == EXIT_DONE; index++) {
        const char *path = folder->files.items[index];
        struct test_rules rules = {0};
        if (path_has_suffix(path, ".in") &&
            (path_lies_in(path, sample) || path_lies_in(path, secret))) {
            code = read_rules(folder, path, flags, &rules);
            code = code == EXIT_DONE ? add_stored_test(folder, path, rules) : code;
            if (code == EXIT_DONE) {
                folder->tests[folder->count - 1].is_sample = path_lies_in(path, sample);
            }
        }
    }
    return code;
}
