#include "cli/problem/package.h"

#include "cli/problem/icpc.h"
#include "cli/problem/settings.h"
#include "cli/report.h"
#include "messages/messages.h"
#include "os/path.h"
#include "source/diagnostics.h"

#include <math.h>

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
        return refuse_package(
            folder,
            string_list_add(strings, tr("we do not know the type '%s' in its config.yaml"), type));
    }
    const char *added = setting_words(strings, config, "user_extra_files");
    if (added && *added) {
        return refuse_added_files(folder);
    }
    if (file_name && *file_name && !has_word("null ~", file_name)) {
        return refuse_package(folder,
                              tr("its programs read and write files, and we give the input on "
                                 "standard input"));
    }
    if (protocol && !has_word("default strict testlib kattis", protocol)) {
        return refuse_package(folder,
                              tr("its checker follows neither testlib's protocol nor the ICPC's"));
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
    folder->has_points = mentions(buffer_text(config), "score|subtasks");
    folder->limits.seconds =
        fmax(setting_seconds(config, "time", 0.001), setting_seconds(config, "timeLimit", 0.001));
    folder->limits.memory_mib =
        (int)fmax(setting_mib(config, "memory", 1), setting_mib(config, "memoryLimit", 1.0 / 1024));
    return EXIT_DONE;
}

/* A package further down would be taken for plain tests, and the rules in this file lost. */
static int refuse_inner_package(struct test_folder *folder, const char *rules)
{
    return report(EXIT_BAD_INPUT, tr("%s is not one problem; give the folder of one, such as %s"),
                  folder->given, shown_path(folder, path_folder(&folder->strings, rules)));
}

static size_t count_tests(const struct test_folder *folder, const char *place, const char *within)
{
    size_t count = 0;
    for (size_t index = 0; index < folder->files.count; index++) {
        const char *path = folder->files.items[index];
        count +=
            path_has_suffix(path, ".in") && path_lies_in(path, place) && path_lies_in(path, within);
    }
    return count;
}

/* The rules lie in the deepest folder that has both a file of them and all the tests. */
static int find_rules(struct test_folder *folder, const char *place, const char **rules)
{
    size_t all = count_tests(folder, place, place), depth = 0;
    for (size_t index = 0; index < folder->files.count; index++) {
        const char *path = folder->files.items[index];
        if (has_word("config.yaml config.yml checker.cpp", path_name(path))) {
            const char *home = path_folder(&folder->strings, path);
            size_t ruled = count_tests(folder, place, home);
            if (ruled > 0 && ruled < all) {
                return refuse_inner_package(folder, path);
            }
            if (ruled > 0 && strlen(home) > depth) {
                *rules = home;
                depth = strlen(home);
            }
        }
    }
    return EXIT_DONE;
}

/* An answer with no input is a test that was lost. a.out is a compiler's. */
static void name_lone_answer(struct test_folder *folder, const char *path)
{
    bool is_lone = (path_has_suffix(path, ".ans") || path_has_suffix(path, ".out")) &&
                   strcmp(path_name(path), "a.out") != 0;
    size_t stem = (size_t)(path_suffix(path) - path);
    for (size_t index = 0; is_lone && index < 2; index++) {
        is_lone = path_kind(string_list_add(&folder->strings, "%.*s%s", (int)stem, path,
                                            index ? ".IN" : ".in")) == PATH_MISSING;
    }
    if (is_lone) {
        report(EXIT_DONE, tr("%s has no input beside it, so it is not used"),
               shown_path(folder, path));
    }
}

static int read_plain(struct test_folder *folder)
{
    const char *place = in_root(folder, "testdata");
    struct buffer config = {0};
    place = path_kind(place) == PATH_FOLDER ? place : folder->root;
    const char *rules = place;
    int code = find_rules(folder, place, &rules);
    add_settings(&config, rules, "config.yaml");
    add_settings(&config, rules, "config.yml");
    code = code == EXIT_DONE ? read_config(folder, rules, &config) : code;
    for (size_t index = 0; index < folder->files.count && code == EXIT_DONE; index++) {
        const char *path = folder->files.items[index];
        if (path_has_suffix(path, ".in") && path_lies_in(path, place)) {
            code = add_stored_test(folder, path, folder->rules);
            if (code == EXIT_DONE) {
                folder->tests[folder->count - 1].is_sample = starts_with(path_name(path), "sample");
            }
        } else if (path_lies_in(path, place)) {
            name_lone_answer(folder, path);
        }
    }
    buffer_release(&config);
    return code;
}

int read_package(struct test_folder *folder)
{
    const char *data = in_root(folder, "data");
    const char *sample = path_join(&folder->strings, data, "sample");
    const char *secret = path_join(&folder->strings, data, "secret");
    struct buffer settings = {0};
    add_settings(&settings, folder->root, "problem.yaml");
    int code = EXIT_DONE;
    for (size_t index = 0; index < folder->files.count && code == EXIT_DONE; index++) {
        const char *path = folder->files.items[index];
        if (strcmp(path_name(path), "problem.yaml") == 0 &&
            strcmp(path, in_root(folder, "problem.yaml")) != 0) {
            code = refuse_inner_package(folder, path);
        }
    }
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
