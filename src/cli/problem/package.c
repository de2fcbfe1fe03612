#include "cli/problem/package.h"

#include "cli/problem/settings.h"
#include "cli/report.h"
#include "messages/messages.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/path.h"
#include "source/diagnostics.h"

#include <stdlib.h>

enum { MOST_SETTINGS_BYTES = 1 << 20 };

static const char *in_root(struct test_folder *folder, const char *name)
{
    return path_join(&folder->strings, folder->root, name);
}

static bool lies_in(const char *path, const char *place)
{
    size_t length = strlen(place);
    return starts_with(path, place) &&
           (is_path_separator(path[length]) || is_path_separator(place[length - 1]));
}

/* Adds the file's text and a newline, if it is there. */
static void add_settings(struct buffer *text, const char *place, const char *name)
{
    struct string_list paths = {0};
    struct buffer bytes = {0};
    const char *path = path_join(&paths, place, name);
    if (path_kind(path) == PATH_FILE && file_load(path, MOST_SETTINGS_BYTES, &bytes) == 0) {
        text_decode(NULL, text, buffer_text(&bytes), bytes.size);
        buffer_add_char(text, '\n');
    }
    for (size_t at = 0; at < text->size; at++) {
        text->bytes[at] = (char)(text->bytes[at] == '\r' ? '\n' : text->bytes[at]);
    }
    buffer_release(&bytes);
    string_list_release(&paths);
}

static int refuse(const struct test_folder *folder, const char *what)
{
    return report(EXIT_BAD_INPUT, tr("%s is not supported: %s"), folder->given, what);
}

static int refuse_interaction(const struct test_folder *folder)
{
    return refuse(folder, tr("it is interactive or output-only, and we test only programs that "
                             "read one input and print one output"));
}

static double larger(double a, double b)
{
    return a > b ? a : b;
}

/* ---- The ICPC format ------------------------------------------------------------------------- */

static bool has_main(const char *path)
{
    struct buffer text = {0};
    file_load(path, MOST_SETTINGS_BYTES, &text);
    bool has = mentions(buffer_text(&text), "main(|main (|__main__");
    buffer_release(&text);
    return has;
}

/* A program is a source, or a folder of its sources. NULL if it is in no language of ours. */
static const char *source_of_program(const struct test_folder *folder, const char *path)
{
    const char *found = NULL;
    for (size_t index = 0; index < folder->files.count; index++) {
        const char *file = folder->files.items[index];
        if ((strcmp(file, path) == 0 || lies_in(file, path)) &&
            language_of(file) != LANGUAGE_COMMAND && (!found || has_main(file))) {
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
        if (name[0] != '.' && !path_has_suffix(name, ".h") && !path_has_suffix(name, ".md")) {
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
               : refuse(folder, tr("it needs one output validator, in C, C++, Python or Java"));
}

/* The nearest group's setting counts. */
static const char *group_setting(struct test_folder *folder, const char *path, const char *old_key,
                                 const char *new_key)
{
    const char *words = NULL;
    struct buffer text = {0}, place = {0};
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
               : refuse(folder, string_list_add(&folder->strings,
                                                tr("we do not know the way of comparing '%s'"),
                                                rules->checker_flags));
}

static void read_icpc_limits(struct test_folder *folder, struct buffer *settings)
{
    struct buffer text = {0};
    add_settings(settings, folder->root, "domjudge-problem.ini");
    const char *in_ini = strstr(buffer_text(settings), "\ntimelimit");
    buffer_printf(&text, "time_limit: %.20s\n",
                  in_ini ? in_ini + strcspn(in_ini, "0123456789") : "");
    buffer_add_text(&text, "time_limit: ");
    add_settings(&text, folder->root, ".timelimit");
    folder->limits.seconds =
        larger(setting_seconds(settings, "time_limit", 1), setting_seconds(&text, "time_limit", 1));
    folder->limits.memory_mib = (int)setting_mib(settings, "memory", 1);
    buffer_release(&text);
}

static int read_icpc(struct test_folder *folder, struct buffer *settings, const char *sample,
                     const char *secret)
{
    struct string_list *strings = &folder->strings;
    const char *kind = string_list_add(strings, "%s", ""), *flags;
    for (size_t index = 0; index < 2; index++) {
        const char *words = setting_words(strings, settings, index ? "type" : "validation");
        kind = string_list_add(strings, "%s %s", words ? words : "-", kind);
    }
    if (mentions(kind, "interactive|multi-pass|submit-answer")) {
        return refuse_interaction(folder);
    }
    flags = setting_words(strings, settings, "validator_flags");
    flags = flags ? flags : "";
    read_icpc_limits(folder, settings);
    find_validators(folder);
    find_reference(folder);
    int code = find_checker(folder, mentions(kind, "custom"));
    if (code == EXIT_DONE) {
        code = read_rules(folder, path_join(strings, secret, "new.in"), flags, &folder->rules);
    }
    for (size_t index = 0; index < folder->files.count && code == EXIT_DONE; index++) {
        const char *path = folder->files.items[index];
        struct test_rules rules = {0};
        if (path_has_suffix(path, ".in") && (lies_in(path, sample) || lies_in(path, secret))) {
            code = read_rules(folder, path, flags, &rules);
            code = code == EXIT_DONE ? add_stored_test(folder, path, rules) : code;
            if (code == EXIT_DONE) {
                folder->tests[folder->count - 1].is_sample = lies_in(path, sample);
            }
        }
    }
    return code;
}

/* ---- Hydro, Luogu and plain tests ------------------------------------------------------------ */

/* Hydro names its checker in config.yaml; Luogu's is checker.cpp among the tests. */
static int read_config(struct test_folder *folder, const char *place, const struct buffer *config)
{
    struct string_list *strings = &folder->strings;
    const char *type = setting_words(strings, config, "type");
    const char *protocol = setting_words(strings, config, "checker_type");
    const char *checker = setting_words(strings, config, "checker");
    const char *file_name = setting_words(strings, config, "filename");
    if ((type && mentions(type, "interactive|communication|submit_answer|objective")) ||
        path_kind(path_join(strings, place, "interactive_lib.cpp")) == PATH_FILE) {
        return refuse_interaction(folder);
    }
    if (type && *type && !has_word("default", type)) {
        return refuse(
            folder,
            string_list_add(strings, tr("we do not know the type '%s' in its config.yaml"), type));
    }
    if (file_name && *file_name && !has_word("null ~", file_name)) {
        return refuse(folder, tr("its programs read and write files, and we give the input on "
                                 "standard input"));
    }
    if (protocol && !has_word("default strict testlib kattis", protocol)) {
        return refuse(folder, tr("its checker follows neither testlib's protocol nor the ICPC's"));
    }
    bool is_named = checker && protocol && has_word("testlib kattis", protocol);
    checker = checker && starts_with(checker, "file: ") ? strchr(checker, ' ') + 1 : checker;
    const char *path =
        is_named ? path_join(strings, place,
                             path_name(string_list_add(strings, "%.*s", (int)strcspn(checker, " "),
                                                       checker)))
                 : path_join(strings, place, "checker.cpp");
    if (is_named || (!protocol && path_kind(path) == PATH_FILE)) {
        folder->checker = (struct jury_source){
            path, is_named && has_word("kattis", protocol) ? PROTOCOL_ICPC : PROTOCOL_TESTLIB};
    }
    folder->limits.seconds =
        larger(setting_seconds(config, "time", 0.001), setting_seconds(config, "timeLimit", 0.001));
    folder->limits.memory_mib = (int)larger(setting_mib(config, "memory", 1),
                                            setting_mib(config, "memoryLimit", 1.0 / 1024));
    return EXIT_DONE;
}

static int read_plain(struct test_folder *folder)
{
    const char *place = in_root(folder, "testdata");
    struct buffer config = {0};
    place = path_kind(place) == PATH_FOLDER ? place : folder->root;
    add_settings(&config, place, "config.yaml");
    add_settings(&config, place, "config.yml");
    int code = read_config(folder, place, &config);
    for (size_t index = 0; index < folder->files.count && code == EXIT_DONE; index++) {
        const char *path = folder->files.items[index];
        if (path_has_suffix(path, ".in") && lies_in(path, place)) {
            code = add_stored_test(folder, path, folder->rules);
            if (code == EXIT_DONE) {
                folder->tests[folder->count - 1].is_sample = starts_with(path_name(path), "sample");
            }
        }
    }
    buffer_release(&config);
    return code;
}

/* A package further down would be taken for plain tests, and its rules lost. */
static int refuse_inner_packages(struct test_folder *folder)
{
    for (size_t index = 0; index < folder->files.count; index++) {
        const char *path = folder->files.items[index], *name = path_name(path);
        if (strcmp(name, "problem.yaml") == 0 && strcmp(path, in_root(folder, name)) != 0) {
            const char *inner = string_list_add(&folder->strings, "%.*s", (int)(name - path), path);
            return report(EXIT_BAD_INPUT,
                          tr("%s is not one problem; give the folder of one, such as %s"),
                          folder->given, shown_path(folder, inner));
        }
    }
    return EXIT_DONE;
}

int read_package(struct test_folder *folder)
{
    const char *data = in_root(folder, "data");
    const char *sample = path_join(&folder->strings, data, "sample");
    const char *secret = path_join(&folder->strings, data, "secret");
    struct buffer settings = {0};
    add_settings(&settings, folder->root, "problem.yaml");
    int code = refuse_inner_packages(folder);
    if (code == EXIT_DONE) {
        code = path_kind(sample) == PATH_FOLDER || path_kind(secret) == PATH_FOLDER
                   ? read_icpc(folder, &settings, sample, secret)
                   : read_plain(folder);
    }
    buffer_release(&settings);
    if (code == EXIT_DONE && (folder->strings.failed || folder->files.failed)) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    return code == EXIT_DONE && folder->count == 0
               ? report(EXIT_BAD_INPUT,
                        tr("%s holds no test: each is a NAME.in with its NAME.out or NAME.ans"),
                        folder->given)
               : code;
}
