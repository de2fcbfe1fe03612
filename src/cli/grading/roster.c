#include "cli/grading/roster.h"

#include "cli/files.h"
#include "cli/report.h"
#include "grade/submission.h"
#include "messages/messages.h"
#include "messages/width.h"
#include "os/encoding.h"
#include "os/file.h"
#include "os/folder.h"
#include "os/path.h"
#include "text/write.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SOURCE_BYTES = 4 << 20, MOST_FILES = 10000, MOST_HEADERS = 50 };

void write_shown_name(struct buffer *out, const char *name)
{
    struct buffer decoded = {0};
    text_decode(convert_gbk, &decoded, name, strlen(name));
    write_printable(out, buffer_text(&decoded), decoded.size);
    out->failed |= decoded.failed;
    buffer_release(&decoded);
}

/* ---- One student's files --------------------------------------------------------------------- */

struct walk {
    struct submission *submission;
    thinice_puzzle puzzle;
    size_t own_name_size; /* the start of each shown path that only names the student */
};

static struct handed_file name_file(struct submission *submission, const struct handed_file *folder,
                                    const char *name)
{
    struct buffer shown = {0};
    buffer_printf(&shown, "%s%s", folder->shown, *folder->shown ? "/" : "");
    write_shown_name(&shown, name);
    struct handed_file file = {.path = path_join(&submission->strings, folder->path, name),
                               .shown =
                                   string_list_add(&submission->strings, "%s", buffer_text(&shown)),
                               .kind = kind_by_name(name)};
    submission->strings.failed |= shown.failed;
    buffer_release(&shown);
    return file;
}

static void add_plain_file(const struct walk *walk, struct handed_file file)
{
    struct buffer text = {0};
    bool needed = file.kind == HANDED_SOURCE || file.kind == HANDED_HEADER;
    if (needed && file_load(file.path, MOST_SOURCE_BYTES, &text) != 0) {
        file.kind = HANDED_UNREADABLE;
    } else if (file.kind == HANDED_SOURCE && !walk->submission->strings.failed) {
        file.merits = source_merits(file.shown + walk->own_name_size, &text, walk->puzzle);
    }
    submission_add(walk->submission, file);
    buffer_release(&text);
}

static void add_path(const struct walk *walk, struct handed_file file)
{
    struct submission *submission = walk->submission;
    struct path_facts facts = {0};
    struct string_list names = {0};
    path_examine(file.path, &facts);
    if (!facts.is_link && facts.kind == PATH_FILE) {
        add_plain_file(walk, file);
    } else if (!facts.is_link && facts.kind == PATH_FOLDER && submission->count < MOST_FILES &&
               folder_list(file.path, &names) == 0) {
        for (size_t i = 0; i < names.count; i++) {
            if (!is_clutter(names.items[i])) {
                add_path(walk, name_file(submission, &file, names.items[i]));
            }
        }
    } else {
        file.kind = facts.is_link ? HANDED_LINK : HANDED_UNREADABLE;
        submission_add(submission, file);
    }
    string_list_release(&names);
}

/* Those beside the source come last, so that they win if two have the same name. */
static void list_headers(struct roster_entry *listed, const struct submission *submission,
                         const char *source_path)
{
    size_t folder_size = (size_t)(path_name(source_path) - source_path);
    for (int beside = 0; beside <= 1; beside++) {
        for (size_t i = 0, taken = 0; i < submission->count && taken < MOST_HEADERS; i++) {
            const char *path = submission->files[i].path;
            bool is_beside = strncmp(path, source_path, folder_size) == 0 &&
                             path_name(path) == path + folder_size;
            if (submission->files[i].kind == HANDED_HEADER && is_beside == beside) {
                string_list_add(&listed->headers, "%s", path);
                taken++;
            }
        }
    }
}

/* ---- Students' names ------------------------------------------------------------------------- */

static bool same_but_for_case(const char *a, const char *b)
{
    for (; *a && tolower((unsigned char)*a) == tolower((unsigned char)*b); a++, b++) {
    }
    return *a == *b;
}

static bool name_is_taken(const struct gradebook *book, const struct student *student)
{
    bool taken = false;
    for (const struct student *other = book->students; other < student; other++) {
        taken |= same_but_for_case(buffer_text(&other->name), buffer_text(&student->name));
    }
    return taken;
}

/* The name must also do for a file's, on any system: so it is short, has no backslash, and differs
 * from the others in more than case. A loose file's ending is kept only where that needs it. */
static void name_student(const struct gradebook *book, struct student *student, const char *shown,
                         bool is_file)
{
    enum { MOST_COLUMNS = 100, MOST_BYTES = 230 };
    size_t whole = text_fitting(shown, MOST_COLUMNS);
    for (whole = whole < MOST_BYTES ? whole : MOST_BYTES; (shown[whole] & 0xC0) == 0x80; whole--) {
    }
    size_t stem = (size_t)(path_suffix(shown) - shown);
    for (int attempt = is_file && stem > 0 && stem < whole ? 0 : 1;; attempt++) {
        buffer_clear(&student->name);
        for (size_t at = 0; at < (attempt == 0 ? stem : whole); at++) {
            buffer_add_char(&student->name, (char)(shown[at] == '\\' ? '_' : shown[at]));
        }
        if (attempt > 1) {
            buffer_printf(&student->name, " (%d)", attempt);
        }
        if (student->name.failed || !name_is_taken(book, student)) {
            return;
        }
    }
}

/* ---- The class ------------------------------------------------------------------------------- */

static bool is_student(const struct handed_file *entry, const struct string_list *not_students)
{
    struct string_list owner = {0};
    struct path_facts facts = {0};
    path_examine(entry->path, &facts);
    const char *resolved = facts.is_link ? NULL : path_resolved(&owner, entry->path);
    bool excluded = resolved && string_list_contains(not_students, resolved);
    string_list_release(&owner);
    return !excluded && (facts.is_link || facts.kind == PATH_FOLDER ||
                         entry->kind == HANDED_SOURCE || entry->kind == HANDED_ARCHIVE);
}

static void add_student(struct roster *roster, struct gradebook *book,
                        struct submission *submission, struct handed_file entry)
{
    struct student *student = &book->students[book->student_count++];
    bool is_folder = path_kind(entry.path) == PATH_FOLDER;

    name_student(book, student, entry.shown, !is_folder);
    const struct walk walk = {submission, book->problem.puzzle,
                              is_folder ? strlen(entry.shown) : 0};
    add_path(&walk, entry);
    const struct handed_file *source = submission_choose(submission, &student->notes);
    if (!source) {
        student->standing = STANDING_NO_SOURCE;
        submission_name_files(&student->file, submission, HANDED_ARCHIVE, NULL);
        return;
    }
    struct roster_entry *listed = &roster->entries[roster->count++];
    listed->student = book->student_count - 1;
    buffer_add_text(&listed->source_path, source->path);
    buffer_add_text(&student->file, source->shown);
    list_headers(listed, submission, source->path);
    submission->strings.failed |= listed->source_path.failed || listed->headers.failed;
}

int roster_read(struct roster *roster, struct gradebook *book, const char *folder,
                const struct string_list *not_students)
{
    struct string_list names = {0};
    int error = folder_list(folder, &names);
    roster->entries = calloc(names.count + 1, sizeof *roster->entries);
    book->students = calloc(names.count + 1, sizeof *book->students);
    bool failed = !roster->entries || !book->students;
    const struct handed_file top = {.path = folder, .shown = ""};
    for (size_t i = 0; i < names.count && !error && !failed; i++) {
        struct submission submission = {0};
        struct handed_file entry = name_file(&submission, &top, names.items[i]);
        if (!is_clutter(names.items[i]) && is_student(&entry, not_students)) {
            add_student(roster, book, &submission, entry);
        } else {
            string_list_add(&book->passed_over, "%s", entry.shown);
        }
        failed = submission.strings.failed;
        submission_release(&submission);
    }
    string_list_release(&names);
    if (error) {
        return file_report("open", folder, error);
    }
    if (failed || gradebook_failed(book)) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    return book->student_count > 0
               ? EXIT_DONE
               : report(EXIT_BAD_INPUT,
                        tr("%s holds no student: each is a folder or a source file directly in it"),
                        folder);
}

void roster_release(struct roster *roster)
{
    for (size_t i = 0; i < roster->count; i++) {
        buffer_release(&roster->entries[i].source_path);
        string_list_release(&roster->entries[i].headers);
    }
    free(roster->entries);
}
