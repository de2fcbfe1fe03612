#include "cli/grading/hand_back.h"

#include "cli/files.h"
#include "cli/new_folder.h"
#include "cli/report.h"
#include "grade/results.h"
#include "messages/messages.h"
#include "os/archive.h"
#include "os/encoding.h"

int gradebook_load(struct gradebook *book, const char *path, const char *column)
{
    enum { MOST_BYTES = 32 << 20 };
    struct buffer bytes = {0}, why = {0};
    int code = file_read(path, MOST_BYTES, &bytes);
    if (code == EXIT_DONE) {
        /* The importers take only UTF-8, whatever a spreadsheet has saved the file as. */
        book->had_mark =
            text_decode(convert_gbk, &book->text, buffer_text(&bytes), bytes.size) != SAVED_AS_IS;
        int line = gradebook_read(book, column, &why);
        if (book->text.failed || book->csv.failed || book->ids.failed) {
            code = report_status(THINICE_ERROR_MEMORY);
        } else if (line > 0) {
            code = report_located(EXIT_BAD_INPUT, "%s:%d: %s", path, line, buffer_text(&why));
        }
    }
    buffer_release(&bytes);
    buffer_release(&why);
    return code;
}

/* Returns whether there is one. */
static bool add_moodle_zip(struct package *package, struct cohort *cohort)
{
    struct package files = {0};
    package_moodle_feedback(&files, cohort);
    const char *missing = files.file_count > 0 ? archive_support_missing() : NULL;
    bool adds = files.file_count > 0 && !missing;
    if (missing) {
        string_list_add(&cohort->remarks, tr("there is no feedback.zip: %s"), missing);
    } else if (adds) {
        cohort->failed |= package_failed(&files) ||
                          !archive_write_zip(package_add(package, "feedback.zip"), &files);
    }
    package_release(&files);
    return adds;
}

static int report_outcome(const struct cohort *cohort, const char *folder)
{
    size_t waiting = count_standing(cohort, STANDING_WAITING), unscored = 0;
    for (size_t i = 0; i < cohort->count; i++) {
        const struct mark *mark = &cohort->students[i].mark;
        unscored += mark->standing != STANDING_WAITING && !mark->has_score;
    }
    for (size_t i = 0; i < cohort->remarks.count; i++) {
        report(EXIT_DONE, "%s", cohort->remarks.items[i]);
    }
    if (unscored > 0) {
        report(EXIT_DONE, tr("%zu could not be graded, and have UNKNOWN with no score"), unscored);
    }
    if (waiting > 0) {
        report(EXIT_DONE, tr("stopped early: %s has the %zu finished rows, and lacks %zu"), folder,
               cohort->count - waiting, waiting);
    } else {
        report(EXIT_DONE, tr("wrote marks.csv, index.html and feedback for %zu student%s to %s"),
               cohort->count, PLURAL(cohort->count), folder);
    }
    return unscored > 0 ? EXIT_UNKNOWN : EXIT_DONE;
}

static void report_uploads(const struct gradebook *book, bool has_zip)
{
    if (book && has_zip) {
        report(
            EXIT_DONE, "%s",
            tr("upload gradebook.csv first and then feedback.zip, or Moodle may skip the grades"));
    } else if (book || has_zip) {
        report(EXIT_DONE, tr("%s there is ready to upload"),
               book ? "gradebook.csv" : "feedback.zip");
    }
}

/* The files come first, as a closed pipe must not cost them; the table comes even if they fail. */
int hand_back(struct cohort *cohort, const struct gradebook *book, struct package *package,
              const char *folder)
{
    if (book) {
        gradebook_fill(package_add(package, "gradebook.csv"), book, cohort);
    }
    bool has_zip = add_moodle_zip(package, cohort);
    package_results(package, cohort);
    int code = package_failed(package) || cohort_failed(cohort)
                   ? report_status(THINICE_ERROR_MEMORY)
                   : folder_create(folder, package);
    struct buffer table = {0};
    write_marks_table(&table, cohort);
    int printed = print_buffer(&table);
    buffer_release(&table);
    if (code == EXIT_DONE) {
        code = report_outcome(cohort, folder);
        report_uploads(book, has_zip);
    }
    return printed != EXIT_DONE ? printed : code;
}
