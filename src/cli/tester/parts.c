#include "cli/tester/parts.h"

#include "cli/tester/parts_find.h"
#include "os/error.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/interrupt.h"
#include "os/path.h"
#include "source/c_repairs.h"

/* These bound the work that a stranger's folder can cause. */
enum { MOST_PARTS = 200, MOST_SOURCES = 50, MOST_IMPORTS = 2000 };

/* The main source is taken to lie this deep, so that an include can climb with "..". */
#define PARTS_ROOT "files"
static const char MAIN_FOLDER[] = PARTS_ROOT "/1/2/3/4";

/* ---- Copying them ---------------------------------------------------------------------------- */

/* Follows a relative path from a folder of copies, and makes the folders on the way. Returns NULL
 * if the path would lead out of the copies. */
static const char *make_place(struct parts *parts, const char *folder, const char *relative)
{
    size_t root = strlen(parts->program->host.folder) + strlen("/" PARTS_ROOT "/");
    for (size_t length; relative[length = strcspn(relative, PATH_SEPARATORS)];
         relative += length + 1) {
        if (is_in_words(relative, length, "..") && strlen(folder) <= root) {
            return NULL;
        }
        if (is_in_words(relative, length, "..")) {
            folder = path_folder(&parts->strings, path_folder(&parts->strings, folder));
            folder = string_list_add(&parts->strings, "%s/", folder);
        } else if (length > 0 && !is_in_words(relative, length, ".")) {
            folder = string_list_add(&parts->strings, "%s%.*s/", folder, (int)length, relative);
            folder_make(folder);
        }
    }
    return string_list_add(&parts->strings, "%s%s", folder, relative);
}

static const char *parts_folder(struct parts *parts)
{
    struct program *program = parts->program;
    if (!program->parts_folder) {
        const char *top = string_list_add(&parts->strings, "%s/", program->host.folder);
        const char *made =
            make_place(parts, top, string_list_add(&parts->strings, "%s/", MAIN_FOLDER));
        program->parts_folder = string_list_add(&program->paths, "%s", made);
    }
    return program->parts_folder;
}

/* Returns false if another file has that place already, or the write failed and was reported. */
static bool store(struct parts *parts, const char *place, const struct buffer *text)
{
    int error = file_store(place, FILE_TO_CREATE, text);
    return error != EEXIST && program_has_written(parts->program, error, parts_folder(parts));
}

static bool load(const struct parts *parts, const char *path, struct source *source)
{
    struct buffer bytes = {0};
    *source = (struct source){
        .name = path, .language = parts->main->language, .convert_gbk = parts->main->convert_gbk};
    bool loaded = file_load(path, MOST_SOURCE_BYTES, &bytes) == 0;
    source_load(source, buffer_text(&bytes), loaded ? bytes.size : 0);
    buffer_release(&bytes);
    return loaded;
}

static void take_file(struct parts *parts, const char *original, const char *place);

static void take_import(struct parts *parts, const char *import, size_t importer)
{
    /* Python looks from the main file's folder, unless the import begins with a dot. */
    importer = traits(parts)->is_interpreted && *import != '.' ? 0 : importer;
    bool is_absolute = is_path_separator(*import) || strchr(import, ':');
    const char *original =
        is_absolute ? NULL : find_original(parts, import, parts->originals.items[importer]);
    if (!original || strcmp(original, parts->originals.items[0]) == 0) {
        return;
    }
    const char *home = path_folder(&parts->strings, parts->copies.items[importer]);
    const char *from =
        importer ? string_list_add(&parts->strings, "%s/", home) : parts_folder(parts);
    const char *place = make_place(parts, from, import);
    size_t taken = 0;
    while (taken < parts->originals.count && strcmp(parts->originals.items[taken], original) != 0) {
        taken++;
    }
    if (place && taken < parts->originals.count && traits(parts)->has_preprocessor) {
        /* A second copy would defeat `#pragma once`, so this name leads to the first. */
        struct buffer text = {0};
        buffer_printf(&text, "#include \"%s\"\n", parts->copies.items[taken]);
        store(parts, place, &text);
        buffer_release(&text);
    } else if (place) {
        take_file(parts, original, place);
    }
}

static void take_text(struct parts *parts, const char *original, const char *place,
                      const struct buffer *text)
{
    struct string_list imports = {0};
    size_t index = parts->originals.count;
    string_list_add(&parts->originals, "%s", original);
    string_list_add(&parts->copies, "%s", place);
    if (parts->originals.failed || parts->copies.failed) {
        program_has_written(parts->program, ENOMEM, parts_folder(parts));
        return;
    }
    linkage_add(&parts->linkage, text, parts->main->language);
    list_imports(traits(parts)->lives_in_classes ? &parts->packages : &imports, text,
                 parts->main->language);
    for (size_t each = 0; each < imports.count && parts->imports_tried++ < MOST_IMPORTS; each++) {
        take_import(parts, imports.items[each], index);
    }
    string_list_release(&imports);
}

static void take_file(struct parts *parts, const char *original, const char *place)
{
    struct source source = {0};
    if (parts->originals.count < MOST_PARTS && load(parts, original, &source)) {
        if (traits(parts)->is_native) {
            remove_pauses(&source.text);
        }
        if (store(parts, place, &source.text)) {
            take_text(parts, original, place, &source.text);
        }
    }
    source_release(&source);
}

void parts_take_imports(struct parts *parts, const char *main_path)
{
    for (size_t index = 0; parts->files && index < parts->files->count; index++) {
        path_resolved(&parts->allowed, parts->files->items[index]);
    }
    const char *real = path_resolved(&parts->strings, main_path);
    take_text(parts, real ? real : main_path, "", &parts->main->text);
}

/* ---- Choosing the other sources -------------------------------------------------------------- */

static bool has_taken_header(const struct parts *parts, const char *source)
{
    size_t length = (size_t)(path_suffix(source) - path_name(source)) + 1;
    for (size_t index = 1; index < parts->originals.count; index++) {
        const char *taken = parts->originals.items[index];
        if (is_header(taken) && names_match(taken, source, length)) {
            return true;
        }
    }
    return false;
}

/* Returns 0 for a source that the program does not need, or that would define something twice, as
 * another program or an old version does. The source of an included header ranks first, and it may
 * share a name with the program, since C++ overloads names. Otherwise the nearest ranks first. */
static size_t rank(const struct parts *parts, const char *path, const struct linkage *file)
{
    enum { HEADERS_OWN = 1 << 20 };
    if (string_list_contains(&parts->originals, path) ||
        (traits(parts)->is_native && string_list_contains(&file->definitions, "main"))) {
        return 0;
    }
    size_t near = 1 + nearness(path, parts->originals.items[0]);
    bool supplies = linkage_supplies(file, &parts->linkage);
    bool clashes = linkage_clashes(file, &parts->linkage);
    if (has_taken_header(parts, path) && (supplies || !clashes)) {
        return HEADERS_OWN + near;
    }
    return supplies && !clashes ? near : 0;
}

/* Returns false if no source is left to take. */
static bool take_best_source(struct parts *parts, struct string_list *sources)
{
    struct string_list candidates = {0};
    const char *best = NULL;
    size_t best_rank = 0, before = parts->originals.count;
    list_candidates(parts, &candidates);
    for (size_t index = 0; index < candidates.count; index++) {
        const char *path = candidates.items[index];
        struct source source = {0};
        struct linkage file = {0};
        if (is_sibling_source(parts, path) && load(parts, path, &source)) {
            linkage_add(&file, &source.text, parts->main->language);
            size_t its_rank = rank(parts, path, &file);
            best = its_rank > best_rank ? path : best;
            best_rank = its_rank > best_rank ? its_rank : best_rank;
        }
        linkage_release(&file);
        source_release(&source);
    }
    if (best) {
        take_file(parts, best, make_place(parts, parts_folder(parts), path_name(best)));
    }
    bool took = parts->originals.count > before && parts->program->exit_code == 0;
    if (took) {
        string_list_add(sources, "%s", parts->copies.items[before]);
    }
    string_list_release(&candidates);
    return took;
}

void parts_take_sources(struct parts *parts, struct string_list *sources)
{
    while (!traits(parts)->is_interpreted && sources->count < MOST_SOURCES && !interrupted() &&
           take_best_source(parts, sources)) {
    }
}

void parts_release(struct parts *parts)
{
    string_list_release(&parts->allowed);
    string_list_release(&parts->originals);
    string_list_release(&parts->copies);
    string_list_release(&parts->packages);
    string_list_release(&parts->strings);
    linkage_release(&parts->linkage);
}
