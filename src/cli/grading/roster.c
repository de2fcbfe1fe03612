/* The download is gone through twice: first for the names, which tell its layout, and then for each
 * student's files. */
#include "cli/grading/roster.h"

#include "cli/report.h"
#include "messages/messages.h"
#include "os/path.h"

#include <stdlib.h>
#include <string.h>

/* ---- The layout ------------------------------------------------------------------------------ */

static void list_path(void *paths, const struct found_file *file)
{
    if (file->kind != ITEM_ESCAPING) {
        string_list_add(paths, "%s", file->path);
    }
}

/* The archive that is all there is, but for stray files; or NULL. */
static const char *lone_archive(const struct string_list *paths)
{
    const char *lone = NULL;
    for (size_t i = 0; i < paths->count; i++) {
        const char *path = paths->items[i];
        enum file_kind kind = kind_by_name(path);
        if (strchr(path, '/') || kind == KIND_SOURCE || (lone && kind == KIND_ARCHIVE)) {
            return NULL;
        }
        lone = kind == KIND_ARCHIVE ? path : lone;
    }
    /* Listing any other kind means unpacking it, which is not for one student's bomb to ask. */
    return lone && (path_has_suffix(lone, ".zip") || names_a_class(lone, strlen(lone))) ? lone
                                                                                        : NULL;
}

/* `paths` are two empty lists, which the layout and the download then point into. */
static int find_layout(struct download_layout *layout, struct download *download,
                       struct string_list paths[2])
{
    struct string_list strings = {0};
    const char *resolved = path_resolved(&strings, download->path);
    const char *name = add_shown_name(&strings, path_name(resolved ? resolved : download->path));
    if (path_kind(download->path) == PATH_FILE) {
        name = string_list_add(&strings, "%.*s", (int)stem_size(name), name);
    }
    int code = download_visit(download, list_path, &paths[0]);
    download->entered = code == EXIT_DONE ? lone_archive(&paths[0]) : NULL;
    struct download_layout inside = *layout;
    if (download->entered) {
        code = download_visit(download, list_path, &paths[1]);
        layout_find(&inside, &paths[1], name);
    }
    if (inside.wrapper_size > 0 && !string_list_contains(&paths[1], download->entered)) {
        *layout = inside;
    } else {
        download->entered = NULL;
        layout_find(layout, &paths[0], name);
    }
    string_list_release(&strings);
    return code;
}

/* ---- The students ---------------------------------------------------------------------------- */

struct roll_call {
    struct roster *roster;
    struct cohort *cohort;
    const struct download_layout *layout;
};

static void remark_on_stray(struct cohort *cohort, const char *path)
{
    string_list_add(&cohort->remarks, tr("%s was not taken for a student"), path);
}

/* Returns the student's index, or the number of students if memory ran out. */
static size_t find_student(const struct roll_call *call, const struct origin *origin)
{
    struct roster *roster = call->roster;
    for (size_t i = roster->count; i-- > 0;) {
        if (same_student(&call->cohort->students[i].who, &origin->student)) {
            return i;
        }
    }
    struct hand_in *hand_ins = realloc(roster->hand_ins, (roster->count + 1) * sizeof *hand_ins);
    roster->hand_ins = hand_ins ? hand_ins : roster->hand_ins;
    struct student *student = hand_ins ? cohort_add(call->cohort, &origin->student) : NULL;
    if (!student) {
        call->cohort->failed = true;
        return roster->count;
    }
    if (origin->is_doubtful) {
        buffer_printf(
            &student->private_notes, "%s\n",
            tr("The name holds several numbers, so check the id; --gradebook settles it."));
    }
    roster->hand_ins[roster->count] = (struct hand_in){0};
    return roster->count++;
}

static void sort_file(void *context, const struct found_file *file)
{
    const struct roll_call *call = context;
    struct origin origin = {0};
    const char *path = layout_inner_path(call->layout, file->path);
    if (path && *path) {
        layout_origin(call->layout, path, &origin);
    }
    bool is_nobodys = !path || !*path || *path == '/' || strncmp(path, "../", strlen("../")) == 0 ||
                      origin.is_packed_class;
    if (is_nobodys && file->kind != ITEM_FOLDER) {
        remark_on_stray(call->cohort, file->path);
    }
    size_t index = is_nobodys ? call->roster->count : find_student(call, &origin);
    if (index < call->roster->count) {
        struct hand_in *hand_in = &call->roster->hand_ins[index];
        hand_in->is_sure |= !origin.may_be_stray || file->kind == ITEM_LINK;
        collect_file(hand_in, &call->cohort->students[index], file, path, &origin);
    }
    call->cohort->failed |= origin.strings.failed;
    string_list_release(&origin.strings);
}

/* Whether what lies directly in a folder or archive with no number is named for several students,
 * as when the downloads of two classes are given together. */
static bool looks_like_class(const struct student *student, const struct submission *submission)
{
    struct origin first = {0};
    bool differs = false;
    for (size_t i = 0; i < submission->count && !*student->who.id && !differs; i++) {
        const char *inner = strchr(submission->files[i].shown, '/');
        struct origin other = {0},
                      *origin = first.student.id && *first.student.id ? &other : &first;
        layout_origin(&(struct download_layout){.is_canvas = true}, inner ? inner + 1 : "", origin);
        differs = other.student.id && *other.student.id && *other.student.name &&
                  strcmp(other.student.id, first.student.id) != 0 &&
                  strcmp(other.student.name, first.student.name) != 0;
        string_list_release(&other.strings);
    }
    string_list_release(&first.strings);
    return differs;
}

static void settle_student(struct student *student, struct hand_in *hand_in)
{
    struct submission *submission = &hand_in->submission;
    if (hand_in->attempts.count > 1) {
        buffer_printf(&student->notes, tr("There were %zu attempts, and the latest counts.\n"),
                      hand_in->attempts.count);
    }
    if (student->who.system == SYSTEM_CANVAS) {
        submission_undo_renaming(submission);
    }
    submission_settle(submission, &student->notes);
    if (looks_like_class(student, submission)) {
        buffer_add_text(&student->private_notes,
                        tr("This seems to hold several students' work. If it is a class, grade it "
                           "by itself.\n"));
    }
    if (submission->programs == 0) {
        student->mark.standing = submission->hides_work ? STANDING_UNKNOWN : STANDING_NO_SOURCE;
        student->mark.has_score = !submission->hides_work;
    }
    student->notes.failed |= submission->strings.failed || hand_in->attempts.failed;
}

/* A loose file such as notes.txt is a student only if it holds a program. */
static void settle_students(struct roster *roster, struct cohort *cohort)
{
    size_t kept = 0;
    for (size_t i = 0; i < roster->count; i++) {
        struct hand_in *hand_in = &roster->hand_ins[i];
        const struct submission *submission = &hand_in->submission;
        settle_student(&cohort->students[i], hand_in);
        if (hand_in->is_sure || submission->programs > 0) {
            cohort->students[kept] = cohort->students[i];
            roster->hand_ins[kept++] = *hand_in;
            continue;
        }
        const struct string_list *names =
            submission->unread.count > 0 ? &submission->unread : &submission->others;
        remark_on_stray(cohort, names->count > 0 ? names->items[0] : cohort->students[i].who.label);
        student_release(&cohort->students[i]);
        hand_in_release(hand_in);
    }
    roster->count = cohort->count = kept;
    cohort_name_students(cohort);
}

/* Two rows with one number may be one student, but their names did not show that. */
static void note_shared_numbers(struct cohort *cohort)
{
    for (struct student *a = cohort->students; a < cohort->students + cohort->count; a++) {
        const struct student *b = cohort->students;
        while (b < cohort->students + cohort->count &&
               (a == b || strcmp(a->who.id, b->who.id) != 0)) {
            b++;
        }
        if (b < cohort->students + cohort->count && *a->who.id && a->who.system == SYSTEM_NONE) {
            buffer_printf(&a->private_notes, tr("%s has the same number.\n"), b->who.label);
        }
    }
}

int roster_read(struct roster *roster, struct cohort *cohort, struct download *download,
                struct download_layout layout)
{
    struct string_list paths[2] = {{0}, {0}};
    int code = find_layout(&layout, download, paths);
    if (code == EXIT_DONE && layout.wrapper_size > 0) {
        report(EXIT_DONE, tr("the students are those in %.*s"), (int)layout.wrapper_size - 1,
               layout.wrapper);
    }
    if (code == EXIT_DONE) {
        code = download_visit(download, sort_file, &(struct roll_call){roster, cohort, &layout});
    }
    settle_students(roster, cohort);
    cohort->failed |= paths[0].failed || paths[1].failed;
    download->entered = NULL;
    string_list_release(&paths[0]);
    string_list_release(&paths[1]);
    if (code != EXIT_DONE || cohort_failed(cohort)) {
        return code != EXIT_DONE ? code : report_status(THINICE_ERROR_MEMORY);
    }
    if (cohort->count == 0) {
        return report(EXIT_BAD_INPUT,
                      tr("%s holds no student: each is a folder, a source or an archive in it"),
                      download->path);
    }
    note_shared_numbers(cohort);
    if (cohort->count == 1 && roster->hand_ins[0].submission.programs > 1) {
        report(
            EXIT_DONE,
            tr("note: %s is the only student; if that folder is the class, give it in place of %s"),
            cohort->students[0].who.label, download->path);
    }
    return EXIT_DONE;
}

void roster_release(struct roster *roster)
{
    for (size_t i = 0; i < roster->count; i++) {
        hand_in_release(&roster->hand_ins[i]);
    }
    free(roster->hand_ins);
}
