#include "cli/problem/test_folder.h"

#include "cli/files.h"
#include "cli/listing.h"
#include "cli/new_folder.h"
#include "cli/report.h"
#include "grade/names.h"
#include "messages/messages.h"
#include "os/archive.h"
#include "os/error.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/path.h"

#include <stdlib.h>

enum { MOST_FILES = 20000, MOST_FILE_BYTES = 256 << 20, MOST_BYTES = 1 << 30 };

const char *shown_path(struct test_folder *folder, const char *path)
{
    return folder->unpacked && starts_with(path, folder->unpacked)
               ? string_list_add(&folder->strings, "%s%s", folder->given,
                                 path + strlen(folder->unpacked))
               : path;
}

const char *in_root(struct test_folder *folder, const char *name)
{
    return path_join(&folder->strings, folder->root, name);
}

void add_settings(struct buffer *text, const char *place, const char *name)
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

int refuse_package(const struct test_folder *folder, const char *what)
{
    return report(EXIT_BAD_INPUT, tr("%s is not supported: %s"), folder->given, what);
}

int refuse_interaction(const struct test_folder *folder)
{
    return refuse_package(folder,
                          tr("it is interactive or output-only, and we test only programs that "
                             "read one input and print one output"));
}

int refuse_added_files(const struct test_folder *folder)
{
    return refuse_package(folder, tr("it builds each program together with files of its own"));
}

/* ---- Tests ----------------------------------------------------------------------------------- */

/* Where both are there, NAME.ans is the jury's, and NAME.out what some program printed. */
static const char *find_answer(struct test_folder *folder, const char *path)
{
    static const char *const ENDINGS[] = {".ans", ".ANS", ".out", ".OUT"};
    int stem = (int)(strlen(path) - strlen(path_suffix(path)));
    for (size_t index = 0; path_has_suffix(path, ".in") && index < COUNT_OF(ENDINGS); index++) {
        const char *beside =
            string_list_add(&folder->strings, "%.*s%s", stem, path, ENDINGS[index]);
        if (path_kind(beside) == PATH_FILE) {
            return beside;
        }
    }
    return NULL;
}

int add_stored_test(struct test_folder *folder, const char *path, struct test_rules rules)
{
    struct stored_test *tests = realloc(folder->tests, (folder->count + 1) * sizeof *tests);
    if (!tests) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    folder->tests = tests;
    struct stored_test *test = &tests[folder->count++];
    const char *answer = find_answer(folder, path);
    *test = (struct stored_test){string_list_add(&folder->strings, "%s", shown_path(folder, path)),
                                 .has_answer = answer != NULL, .rules = rules};
    int code = file_read(path, MOST_FILE_BYTES, &test->input);
    code = code == EXIT_DONE && answer ? file_read(answer, MOST_FILE_BYTES, &test->answer) : code;
    folder->bytes += test->input.size + test->answer.size;
    return code == EXIT_DONE && folder->bytes > MOST_BYTES
               ? report(EXIT_BAD_INPUT, "%s", tr("the tests add up to more than 1 GiB"))
               : code;
}

int test_folder_add_inputs(struct test_folder *folder, const char *path)
{
    struct listing listing = {0};
    int code = listing_add(&listing, path);
    for (size_t index = 0; index < listing.count && code == EXIT_DONE; index++) {
        code = add_stored_test(folder, listing.paths[index], folder->rules);
    }
    listing_release(&listing);
    return code;
}

/* ---- A zip ----------------------------------------------------------------------------------- */

struct unpacking {
    struct test_folder *folder;
    struct buffer contents, why;
};

static void unpack_item(void *context, const struct archive_item *item)
{
    struct unpacking *unpacking = context;
    struct test_folder *folder = unpacking->folder;
    if (item->kind == ITEM_FOLDER || unpacking->why.size > 0) {
        return;
    }
    buffer_clear(&unpacking->contents);
    if (item->kind != ITEM_FILE) {
        buffer_printf(&unpacking->why, tr("%s is a link, or lies outside the archive"), item->path);
    } else if (archive_item_read(item, MOST_FILE_BYTES, &unpacking->contents, &unpacking->why)) {
        int error = file_store_with_folders(
            path_join(&folder->strings, folder->unpacked, item->path), &unpacking->contents, false);
        if (error) {
            buffer_printf(&unpacking->why, "%s: %s", item->path, error_text(error));
        }
    }
}

static int unpack(struct test_folder *folder, const char *scratch)
{
    struct buffer archive = {0};
    struct unpacking unpacking = {.folder = folder};
    struct archive_budget budget = {MOST_FILES, MOST_BYTES};
    if (archive_support_missing()) {
        return report(EXIT_SYSTEM, tr("cannot read %s: %s"), folder->given,
                      archive_support_missing());
    }
    folder->root = folder->unpacked = path_join(&folder->strings, scratch, "problem");
    int error = folder_make(folder->unpacked);
    int code = error ? file_report("write into", scratch, error)
                     : file_read(folder->given, MOST_BYTES, &archive);
    if (code == EXIT_DONE &&
        (!archive_visit(&archive, &budget, unpack_item, &unpacking, &unpacking.why) ||
         unpacking.why.size > 0)) {
        code =
            report(EXIT_BAD_INPUT, tr("--problem takes a folder or a zip, and cannot read %s: %s"),
                   folder->given, buffer_text(&unpacking.why));
    }
    buffer_release(&archive);
    buffer_release(&unpacking.contents);
    buffer_release(&unpacking.why);
    return code;
}

/* ---- The folder ------------------------------------------------------------------------------ */

static bool is_passed_over(const char *name)
{
    return name[0] == '.' || is_clutter(name);
}

/* A link to a folder may go round if it is followed, and may hide tests if it is not. */
static int list_files(struct test_folder *folder, const char *path, bool may_be_wrapper)
{
    struct string_list names = {0};
    int error = folder_list(path, &names), code = EXIT_DONE;
    size_t entries = 0;
    for (size_t index = 0; index < names.count; index++) {
        entries += !is_passed_over(names.items[index]);
    }
    for (size_t index = 0; index < names.count && code == EXIT_DONE; index++) {
        const char *name = names.items[index], *entry = path_join(&folder->strings, path, name);
        struct path_facts facts;
        path_examine(entry, &facts);
        if (is_passed_over(name)) {
            continue;
        }
        if (facts.kind == PATH_FOLDER && facts.is_link) {
            code = report(EXIT_BAD_INPUT,
                          tr("%s is a link to a folder; put the folder itself there"), entry);
        } else if (facts.kind == PATH_FOLDER) {
            bool wraps = may_be_wrapper && entries == 1 && !is_one_of(name, "data testdata");
            folder->root = wraps ? entry : folder->root;
            code = list_files(folder, entry, wraps);
        } else if (folder->files.count < MOST_FILES) {
            string_list_add(&folder->files, "%s", entry);
        } else {
            code = report(EXIT_BAD_INPUT, tr("%s holds more than %d files"), folder->given,
                          MOST_FILES);
        }
    }
    string_list_release(&names);
    return error ? file_report("read", path, error) : code;
}

int test_folder_list(struct test_folder *folder, const char *path, const char *scratch)
{
    struct path_facts facts;
    int error = path_examine(path, &facts);
    if (error) {
        return file_report("read", path, error);
    }
    folder->root = folder->given = path;
    int code = facts.kind == PATH_FOLDER ? EXIT_DONE : unpack(folder, scratch);
    return code == EXIT_DONE ? list_files(folder, folder->root, true) : code;
}

void test_folder_release(struct test_folder *folder)
{
    for (size_t index = 0; index < folder->count; index++) {
        buffer_release(&folder->tests[index].input);
        buffer_release(&folder->tests[index].answer);
    }
    free(folder->tests);
    string_list_release(&folder->files);
    string_list_release(&folder->strings);
}
