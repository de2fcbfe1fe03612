#include "grade/submission.h"

#include "grade/typed_text.h"
#include "messages/messages.h"
#include "run/linkage.h"
#include "source/diagnostics.h"
#include "source/source.h"

#include <stdlib.h>

void submission_release(struct submission *submission)
{
    for (size_t i = 0; i < submission->count; i++) {
        buffer_release(&submission->files[i].bytes);
        buffer_release(&submission->files[i].text);
    }
    free(submission->files);
    string_list_release(&submission->others);
    string_list_release(&submission->unread);
    string_list_release(&submission->refusals);
    string_list_release(&submission->strings);
    *submission = (struct submission){0};
}

void submission_refuse(struct submission *submission, const char *shown, const char *why)
{
    enum file_kind kind = kind_by_name(shown);
    string_list_add(&submission->refusals, tr("Could not open %s: %s."), shown, why);
    bool may_be_folder = *ending_of(shown) == '\0';
    submission->hides_work |= may_be_folder || kind == KIND_SOURCE || kind == KIND_HEADER ||
                              kind == KIND_ARCHIVE || kind == KIND_FOREIGN;
}

void submission_add_unread(struct submission *submission, const char *shown, enum file_kind kind)
{
    if (kind == KIND_FOREIGN) {
        submission_refuse(submission, shown, tr("only C, C++, Java and Python are built"));
    } else {
        string_list_add(kind == KIND_CODELESS ? &submission->others : &submission->unread, "%s",
                        shown);
    }
}

/* ---- Adding files ---------------------------------------------------------------------------- */

/* Some systems ignore case, and no file can have the name of another's folder. */
static bool path_is_taken(const struct submission *submission, const char *path)
{
    for (size_t i = 0; i < submission->count; i++) {
        const char *other = submission->files[i].path;
        size_t size = strlen(path) < strlen(other) ? strlen(path) : strlen(other);
        if (same_but_for_case(path, other, size) && strchr("/", path[size]) &&
            strchr("/", other[size])) {
            return true;
        }
    }
    return false;
}

/* Each part becomes a safe name, but keeps the file's ending. A path that is taken goes into a
 * numbered folder. */
static const char *add_safe_path(struct submission *submission, const char *stem,
                                 const char *ending)
{
    struct buffer safe = {0};
    for (size_t size; *stem; stem += size + (stem[size] == '/')) {
        size = strcspn(stem, "/");
        write_file_name(&safe, stem, size);
        buffer_add_text(&safe, stem[size] ? "/" : "");
    }
    buffer_add_text(&safe, ending);
    const char *path = string_list_add(&submission->strings, "%s", buffer_text(&safe));
    for (size_t number = submission->count + 1; *path && path_is_taken(submission, path);
         number++) {
        path = string_list_add(&submission->strings, "%zu/%s", number, buffer_text(&safe));
    }
    submission->strings.failed |= safe.failed;
    buffer_release(&safe);
    return path;
}

/* Returns NULL if there is no room for it. */
static struct handed_file *add_file(struct submission *submission, const char *shown,
                                    const char *path, const char *ending,
                                    const struct buffer *bytes)
{
    if (submission->count == SUBMISSION_FILES ||
        submission->bytes + bytes->size > (size_t)SUBMISSION_MIB << 20) {
        submission_refuse(submission, shown, tr("there is too much source in this submission"));
        return NULL;
    }
    if (submission->count == submission->capacity) {
        size_t capacity = 2 * submission->capacity + 4;
        struct handed_file *files = realloc(submission->files, capacity * sizeof *files);
        if (!files) {
            submission->strings.failed = true;
            return NULL;
        }
        submission->files = files;
        submission->capacity = capacity;
    }
    const char *stem = string_list_add(&submission->strings, "%.*s", (int)stem_size(path), path);
    const char *safe = add_safe_path(submission, stem, ending);
    struct handed_file *file = &submission->files[submission->count++];
    *file = (struct handed_file){.shown = string_list_add(&submission->strings, "%s", shown),
                                 .path = safe,
                                 .language = language_of(safe)};
    buffer_add_buffer(&file->bytes, bytes);
    submission->bytes += bytes->size;
    return file;
}

/* Beginners rename a file from Word or TextEdit, where a course system asks for a source. */
static bool is_document(const char *start)
{
    return starts_with(start, "PK\3\4") || starts_with(start, "\xD0\xCF\x11\xE0") ||
           starts_with(start, "{\\rtf") || starts_with(start, "%PDF") || starts_with(start, "Rar!");
}

void submission_add(struct submission *submission, const char *shown, const char *path,
                    const struct buffer *bytes, gbk_converter *convert)
{
    if (is_document(buffer_text(bytes))) {
        submission_refuse(submission, shown,
                          tr("it is a document or an archive, whatever its name says"));
        return;
    }
    const char *endings = path + stem_size(path);
    const char *ending =
        string_list_add(&submission->strings, ".%.*s", (int)strcspn(endings + 1, "."), endings + 1);
    struct handed_file *file = add_file(submission, shown, path, ending, bytes);
    if (file) {
        text_decode(convert, &file->text, buffer_text(bytes), bytes->size);
    }
}

void submission_add_typed(struct submission *submission, const char *shown, const char *path,
                          const struct buffer *text, bool is_page)
{
    struct buffer page = {0}, program = {0};
    enum language language = is_page ? LANGUAGE_COMMAND : find_typed_program(&program, text);
    /* On a page, the code is best told from the words round it by its <pre>, if it has one. */
    for (int only_pre = is_page; is_page && only_pre >= 0 && language == LANGUAGE_COMMAND;
         only_pre--) {
        buffer_clear(&page);
        write_page_text(&page, buffer_text(text), only_pre);
        language = find_typed_program(&program, &page);
    }
    if (language != LANGUAGE_COMMAND) {
        const char *endings = traits_of(language)->endings;
        const char *ending =
            string_list_add(&submission->strings, ".%.*s", (int)strcspn(endings, " "), endings);
        struct handed_file *file = add_file(submission, shown, path, ending, &program);
        if (file) {
            buffer_add_buffer(&file->text, &program);
            file->is_typed = true;
        }
    } else if (mentions(buffer_text(is_page ? &page : text),
                        "#include|main(|main (|input(|stdin") ||
               (!is_page && strstr(buffer_text(text), "://"))) {
        string_list_add(&submission->unread, "%s", shown);
    } else if (is_page &&
               (strstr(buffer_text(&page), "://") || mentions(buffer_text(text), "<a |<img "))) {
        submission_refuse(submission, shown, tr("it gives the address of work kept elsewhere"));
    } else {
        string_list_add(&submission->others, "%s", shown);
    }
    submission->strings.failed |= text->failed || page.failed || program.failed;
    buffer_release(&page);
    buffer_release(&program);
}

void submission_see_stray_header(struct submission *submission, const char *shown)
{
    struct string_list imports = {0};
    for (size_t i = 0; i < submission->count; i++) {
        list_imports(&imports, &submission->files[i].text, submission->files[i].language);
    }
    bool is_missed = false;
    for (size_t i = 0; i < imports.count && !is_missed; i++) {
        const char *name = last_part(imports.items[i]);
        size_t before = strlen(shown) > strlen(name) ? strlen(shown) - strlen(name) : 0;
        is_missed = *name && same_but_for_case(shown + before, name, SIZE_MAX);
        for (size_t own = 0; own < submission->count && is_missed; own++) {
            is_missed = !same_but_for_case(last_part(submission->files[own].path), name, SIZE_MAX);
        }
    }
    if (is_missed) {
        submission_refuse(submission, shown,
                          tr("it lies beside the students; if it belongs to this program, put the "
                             "two in one folder"));
    }
    submission->strings.failed |= imports.failed;
    string_list_release(&imports);
}

static bool is_mentioned(const struct submission *submission, const char *name)
{
    for (size_t i = 0; i < submission->count; i++) {
        if (strstr(buffer_text(&submission->files[i].text), name)) {
            return true;
        }
    }
    return false;
}

void submission_undo_renaming(struct submission *submission)
{
    for (size_t i = 0; i < submission->count; i++) {
        struct handed_file *file = &submission->files[i];
        const char *ending = ending_of(file->path), *dash = strrchr(file->path, '-');
        bool is_numbered = dash && dash > file->path && ending > dash + 1 &&
                           dash + 1 + strspn(dash + 1, DIGITS) == ending;
        if (!is_numbered || strchr(file->path, '/')) {
            continue;
        }
        const char *plain = string_list_add(&submission->strings, "%.*s%s",
                                            (int)(dash - file->path), file->path, ending);
        const char *included = string_list_add(&submission->strings, "%s\"", file->path);
        if (!is_mentioned(submission, included) && !path_is_taken(submission, plain)) {
            file->path = plain;
        }
    }
}

/* ---- Finding the programs -------------------------------------------------------------------- */

static bool names_file(const struct string_list *imports, const struct handed_file *file)
{
    for (size_t i = 0; i < imports->count; i++) {
        if (strcmp(last_part(imports->items[i]), last_part(file->path)) == 0) {
            return true;
        }
    }
    return false;
}

static bool includes_main(const struct submission *submission, const struct handed_file *file)
{
    struct string_list imports = {0};
    bool found = false;
    list_imports(&imports, &file->text, file->language);
    for (size_t i = 0; i < submission->count && !found; i++) {
        const struct handed_file *header = &submission->files[i];
        found = header->language == LANGUAGE_COMMAND && names_file(&imports, header) &&
                has_main(&header->text, file->language);
    }
    string_list_release(&imports);
    return found;
}

/* A script has no `main`, so it is a program unless it is only a module of another. One that reads
 * the input may be the program itself, which a student's test imports. */
static bool is_program(const struct submission *submission, const struct handed_file *file,
                       const struct string_list *modules)
{
    if (traits_of(file->language)->is_interpreted) {
        return has_main(&file->text, file->language) ||
               mentions(buffer_text(&file->text), "input(|stdin") ||
               (!names_file(modules, file) && !starts_with(last_part(file->path), "__init__."));
    }
    return file->language != LANGUAGE_COMMAND &&
           (has_main(&file->text, file->language) || includes_main(submission, file));
}

static void find_programs(struct submission *submission)
{
    struct handed_file *files = submission->files;
    struct string_list modules = {0};
    bool has_any = false;
    for (size_t i = 0; i < submission->count; i++) {
        if (traits_of(files[i].language)->is_interpreted) {
            list_imports(&modules, &files[i].text, files[i].language);
        }
    }
    for (size_t i = 0; i < submission->count; i++) {
        files[i].is_program = is_program(submission, &files[i], &modules);
        has_any |= files[i].is_program;
    }
    /* Where none is whole, each source is tried, so that the student hears from the compiler. */
    for (size_t i = 0; i < submission->count; i++) {
        files[i].is_program |= !has_any && files[i].language != LANGUAGE_COMMAND;
        if (files[i].is_program && submission->programs == SUBMISSION_PROGRAMS) {
            files[i].is_program = false;
            submission_refuse(submission, files[i].shown,
                              tr("there are too many programs to mark"));
        }
        submission->programs += files[i].is_program;
        submission->strings.failed |= files[i].bytes.failed || files[i].text.failed;
    }
    submission->strings.failed |= modules.failed;
    string_list_release(&modules);
}

static int compare_files(const void *a, const void *b)
{
    return strcmp(((const struct handed_file *)a)->path, ((const struct handed_file *)b)->path);
}

static void write_some(struct buffer *out, const struct string_list *list, const char *between)
{
    enum { MOST_SHOWN = 8 };
    for (size_t i = 0; i < list->count && i < MOST_SHOWN; i++) {
        buffer_printf(out, "%s%s", i > 0 ? between : "", list->items[i]);
    }
    if (list->count > MOST_SHOWN) {
        buffer_printf(out, "%s... (+%zu)", between, list->count - MOST_SHOWN);
    }
    buffer_add_text(out, list->count > 0 ? "\n" : "");
}

void submission_settle(struct submission *submission, struct buffer *notes)
{
    if (submission->count > 0) {
        qsort(submission->files, submission->count, sizeof *submission->files, compare_files);
    }
    find_programs(submission);
    for (size_t i = 0; submission->programs == 0 && i < submission->count; i++) {
        string_list_add(&submission->others, "%s", submission->files[i].shown);
    }
    submission->hides_work |=
        submission->programs == 0 && submission->refusals.count + submission->unread.count > 0;
    submission->strings.failed |=
        submission->others.failed || submission->unread.failed || submission->refusals.failed;
    write_some(notes, &submission->refusals, "\n");
    if (submission->programs == 0 && submission->unread.count > 0) {
        buffer_add_text(notes, tr("No source was found, but the program may be in a file that we "
                                  "cannot read: "));
        write_some(notes, &submission->unread, ", ");
    }
    if (submission->programs == 0 && !submission->hides_work) {
        buffer_add_text(notes, submission->others.count > 0
                                   ? tr("Files that hold no program: ")
                                   : tr("The folder holds nothing to grade.\n"));
        write_some(notes, &submission->others, ", ");
    }
}
