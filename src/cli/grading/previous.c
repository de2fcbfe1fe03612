#include "cli/grading/previous.h"

#include "cli/files.h"
#include "cli/problem/flags.h"
#include "cli/report.h"
#include "grade/names.h"
#include "messages/messages.h"
#include "os/file.h"
#include "os/path.h"
#include "source/outline.h"

enum { MOST_BYTES = 64 << 20 };

/* The flags that bear on a mark. The tests of --input are copied into the folder instead. */
static const char *const SETTINGS[] = {"seed",       "harsh",        "max-throws", "max-size",
                                       "time-limit", "memory-limit", "exact",      "tolerance"};

/* A problem of the teacher's own is recorded by its paths. They may be given again if it moves. */
static const char *const OWN_PATHS[] = {"problem",   "reference", "shape", "generator",
                                        "validator", "checker",   "input"};

void list_settings(struct string_list *settings, const struct arguments *arguments)
{
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        if (flag_given(arguments, SETTINGS[i])) {
            string_list_add(settings, "%s", SETTINGS[i]);
            string_list_add(settings, "%s", flag_text(arguments, SETTINGS[i]));
        }
    }
    for (size_t i = 0; i < COUNT_OF(OWN_PATHS) && names_own_problem(arguments); i++) {
        if (flag_given(arguments, OWN_PATHS[i])) {
            string_list_add(settings, "%s", OWN_PATHS[i]);
            path_absolute(settings, flag_text(arguments, OWN_PATHS[i]));
        }
    }
}

static int take_settings(struct previous *previous, struct arguments *arguments)
{
    const char *version = run_setting(&previous->record, "version");
    if (!version || strcmp(version, RUN_VERSION) != 0) {
        return report(EXIT_BAD_INPUT,
                      tr("%s has a run.csv that this version of thinice cannot read"),
                      previous->folder);
    }
    for (size_t i = 0; i < COUNT_OF(SETTINGS); i++) {
        const char *earlier = run_setting(&previous->record, SETTINGS[i]);
        const char *given = flag_text(arguments, SETTINGS[i]);
        if (given && (!earlier || strcmp(given, earlier) != 0)) {
            return report(EXIT_BAD_INPUT,
                          tr("--%s is not as it was in %s, so the marks would not be comparable; "
                             "leave it out"),
                          SETTINGS[i], previous->folder);
        }
        flag_set(arguments, SETTINGS[i], earlier);
    }
    for (size_t i = 0; i < COUNT_OF(OWN_PATHS); i++) {
        if (!flag_given(arguments, OWN_PATHS[i])) {
            flag_set(arguments, OWN_PATHS[i], run_setting(&previous->record, OWN_PATHS[i]));
        }
    }
    if (!flag_given(arguments, "input") && run_setting(&previous->record, "own-tests")) {
        flag_set(arguments, "input", path_join(&previous->strings, previous->folder, "tests"));
    }
    return EXIT_DONE;
}

/* A spreadsheet may have saved the file again in its own encoding. */
static int read_table(struct previous *previous, const char *name, struct buffer *text,
                      struct csv *table)
{
    const char *path = path_join(&previous->strings, previous->folder, name);
    int code = file_read_text(path, MOST_BYTES, text);
    csv_read(table, text);
    return code == EXIT_DONE && table->failed ? report_status(THINICE_ERROR_MEMORY) : code;
}

static int read_marks(struct previous *previous)
{
    struct buffer text = {0}, why = {0};
    struct csv marks = {0};
    int code = read_table(previous, "marks.csv", &text, &marks);
    int line = code == EXIT_DONE ? read_earlier_marks(&previous->cohort, &marks, &previous->record,
                                                      &previous->test_count, &why)
                                 : 0;
    if (line > 0) {
        code = report_located(EXIT_BAD_INPUT, "%s:%d: %s",
                              path_join(&previous->strings, previous->folder, "marks.csv"), line,
                              buffer_text(&why));
    }
    csv_release(&marks);
    buffer_release(&text);
    buffer_release(&why);
    return code;
}

/* The index names each file of sources/ with its student. A teacher may have removed some. */
static void read_sources(struct previous *previous, struct student *student,
                         const struct csv *index)
{
    struct string_list strings = {0};
    const char *start = string_list_add(&strings, "%s/", student->who.label);
    for (size_t i = 1; i < index->count; i++) {
        const char *path = csv_unguarded(&strings, csv_cell(&index->rows[i], 0));
        path += starts_with(path, "./") ? strlen("./") : 0;
        struct buffer bytes = {0};
        if (starts_with(path, start) && !strstr(path, "/../") && !strchr(path, '\\') &&
            file_load(string_list_add(&strings, "%s/sources/%s", previous->folder, path),
                      MOST_BYTES, &bytes) == 0) {
            buffer_add_buffer(package_add(&student->mark.sources, "%s", path + strlen(start)),
                              &bytes);
        }
        buffer_release(&bytes);
    }
    string_list_release(&strings);
}

static int read_files(struct previous *previous)
{
    struct buffer text = {0};
    struct csv index = {0};
    bool has_index =
        path_kind(path_join(&previous->strings, previous->folder, "sources/info.csv")) == PATH_FILE;
    int code = has_index ? read_table(previous, "sources/info.csv", &text, &index) : EXIT_DONE;
    cohort_name_students(&previous->cohort);
    for (size_t i = 0; i < previous->cohort.count; i++) {
        struct student *student = &previous->cohort.students[i];
        string_list_add(&previous->labels, "%s", student->who.label);
        file_load(string_list_add(&student->strings, "%s/feedback/%s.txt", previous->folder,
                                  student->who.label),
                  MOST_BYTES, &student->feedback);
        read_sources(previous, student, &index);
    }
    csv_release(&index);
    buffer_release(&text);
    return code == EXIT_DONE && cohort_failed(&previous->cohort)
               ? report_status(THINICE_ERROR_MEMORY)
               : code;
}

int previous_read(struct previous *previous, const char *folder, struct arguments *arguments)
{
    previous->folder = folder;
    bool has_record = path_kind(path_join(&previous->strings, folder, "run.csv")) != PATH_MISSING;
    int code = has_record
                   ? read_table(previous, "run.csv", &previous->record_text, &previous->record)
                   : EXIT_DONE;
    if (code == EXIT_DONE) {
        code = read_marks(previous);
    }
    if (code == EXIT_DONE && has_record) {
        code = take_settings(previous, arguments);
    } else if (code == EXIT_DONE && !flag_given(arguments, "seed") &&
               !flag_given(arguments, "input")) {
        code = report(
            EXIT_BAD_INPUT,
            tr("%s has no run.csv, so its tests are not known; give that round's flags again, "
               "with its --input or its --seed (release 0.1 took --seed 1 by default)"),
            folder);
    }
    return code == EXIT_DONE ? read_files(previous) : code;
}

int previous_check_tests(const struct previous *previous, size_t count, const char *digest)
{
    const char *earlier = run_setting(&previous->record, "tests");
    bool differs = earlier ? strcmp(earlier, digest) != 0
                           : previous->test_count > 0 && previous->test_count != count;
    return differs
               ? report(EXIT_BAD_INPUT,
                        tr("these are not the tests that %s was marked on; give the same problem "
                           "and tests as then"),
                        previous->folder)
               : EXIT_DONE;
}

void previous_release(struct previous *previous)
{
    cohort_release(&previous->cohort);
    string_list_release(&previous->labels);
    csv_release(&previous->record);
    buffer_release(&previous->record_text);
    string_list_release(&previous->strings);
}
