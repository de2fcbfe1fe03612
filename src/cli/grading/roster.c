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
        struct student *known = &call->cohort->students[i];
        if (same_student(&known->who, &origin->student)) {
            /* A bare number goes with any name. If it is a date, it must not join them all. */
            if (!*known->who.name && !origin->may_be_stray) {
                known->who.name = string_list_add(&known->strings, "%s", origin->student.name);
            }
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

/* Whether the files are named for several students, as when the downloads of two classes are given
 * together. A few numbers alone may be the dates of one student's versions. */
static bool looks_like_class(const struct identity *who, const struct submission *submission)
{
    enum { FEW_NUMBERS = 3 };
    struct string_list ids = {0}, names = {0};
    for (size_t i = 0; i < submission->count && who->system == SYSTEM_NONE; i++) {
        for (const char *at = submission->files[i].shown; (at = strchr(at, '/'));) {
            struct origin origin = {0};
            layout_origin(&(struct download_layout){.is_canvas = true}, ++at, &origin);
            if (*origin.student.id && add_if_new(&ids, origin.student.id) && *origin.student.name) {
                add_if_new(&names, origin.student.name);
            }
            string_list_release(&origin.strings);
        }
    }
    bool is_class =
        ids.count > FEW_NUMBERS || (!*who->id && names.count > 1) ||
        (same_but_for_case(who->label, "submissions", SIZE_MAX) && submission->programs > 1);
    string_list_release(&ids);
    string_list_release(&names);
    return is_class;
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
    if (looks_like_class(&student->who, submission)) {
        submission->programs = 0;
        submission->hides_work = true;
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

/* A loose header may be the teacher's, or that of any student who includes one of its name. */
static void show_stray_headers(struct roster *roster)
{
    struct hand_in *end = roster->hand_ins + roster->count;
    for (const struct hand_in *stray = roster->hand_ins; stray < end; stray++) {
        const struct submission *loose = &stray->submission;
        for (size_t i = 0; !stray->is_sure && i < loose->count; i++) {
            for (struct hand_in *each = roster->hand_ins; each < end && !loose->files[i].is_typed;
                 each++) {
                submission_see_stray_header(&each->submission, loose->files[i].shown);
            }
        }
    }
}

/* A loose file such as notes.txt is a student only if it holds a program. */
static void settle_students(struct roster *roster, struct cohort *cohort)
{
    size_t kept = 0;
    if (roster->count > 0) {
        show_stray_headers(roster);
    }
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
