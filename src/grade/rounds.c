#include "grade/rounds.h"

#include "grade/names.h"
#include "messages/messages.h"

#include <stdlib.h>
#include <string.h>

static const char *const SYSTEMS[SYSTEM_COUNT] = {"", "moodle", "canvas", "blackboard"};

void write_run_record(struct buffer *out, const struct string_list *settings,
                      const struct cohort *cohort)
{
    buffer_add_text(out, "version," RUN_VERSION "\r\n");
    for (size_t i = 0; i + 1 < settings->count; i += 2) {
        buffer_printf(out, "%s,", settings->items[i]);
        write_csv_cell(out, settings->items[i + 1], "\r\n");
    }
    for (size_t i = 0; i < cohort->count; i++) {
        const struct student *student = &cohort->students[i];
        buffer_add_text(out, "student,");
        write_csv_cell(out, student->who.label, ",");
        buffer_printf(out, "%s,%llx", SYSTEMS[student->who.system],
                      (unsigned long long)student->mark.fingerprint);
        for (size_t test = 0; student->mark.results && test < cohort->test_names.count; test++) {
            buffer_printf(out, ",%s", verdict_code(student->mark.results[test]));
        }
        buffer_add_text(out, "\r\n");
    }
    out->failed |= settings->failed;
}

const char *run_setting(const struct csv *record, const char *name)
{
    for (size_t i = 0; i < record->count; i++) {
        if (strcmp(csv_cell(&record->rows[i], 0), name) == 0) {
            return csv_cell(&record->rows[i], 1);
        }
    }
    return NULL;
}

/* ---- Reading the marks ----------------------------------------------------------------------- */

static bool read_verdict(const char *code, enum verdict *verdict)
{
    for (*verdict = VERDICT_AC; *verdict < VERDICT_CE && strcmp(code, verdict_code(*verdict)) != 0;
         (*verdict)++) {
    }
    return strcmp(code, verdict_code(*verdict)) == 0;
}

static void read_recorded(struct student *student, const struct csv_row *row, size_t tests)
{
    enum { SYSTEM = 2, FINGERPRINT, RESULTS };
    for (enum course_system system = 0; system < SYSTEM_COUNT; system++) {
        student->who.system =
            strcmp(csv_cell(row, SYSTEM), SYSTEMS[system]) == 0 ? system : student->who.system;
    }
    student->mark.fingerprint = strtoull(csv_cell(row, FINGERPRINT), NULL, 16);
    if (tests > 0 && row->cells.count == RESULTS + tests) {
        student->mark.results = calloc(tests, sizeof *student->mark.results);
    }
    for (size_t test = 0; student->mark.results && test < tests; test++) {
        read_verdict(csv_cell(row, RESULTS + (int)test), &student->mark.results[test]);
    }
}

/* With no record, the label is the name that the student's folder or file had in the download. */
static void read_unrecorded(struct student *student)
{
    struct origin origin = {0};
    const char *folder = string_list_add(&student->strings, "%s/", student->who.label);
    layout_origin(&(struct download_layout){.is_canvas = true}, folder, &origin);
    student->who.system = origin.student.system;
    student->who.id = string_list_add(&student->strings, "%s", origin.student.id);
    student->who.name = string_list_add(&student->strings, "%s", origin.student.name);
    student->late = origin.late;
    string_list_release(&origin.strings);
}

/* A teacher may have typed a score into marks.csv, and that stands. */
static bool read_mark(struct mark *mark, const char *verdict, const char *score)
{
    bool is_known = read_verdict(verdict, &mark->verdict);
    mark->standing = is_known                       ? STANDING_GRADED
                     : strcmp(verdict, "NONE") == 0 ? STANDING_NO_SOURCE
                                                    : STANDING_UNKNOWN;
    mark->has_score = *score != '\0';
    return (is_known || is_named(verdict, strlen(verdict), "NONE|UNKNOWN")) &&
           (*score == '\0' || (read_decimal(score, &mark->score) && mark->score <= 100));
}

static const char *take(struct string_list *owner, const struct csv *marks,
                        const struct csv_row *row, const char *column)
{
    return csv_unguarded(owner, csv_cell(row, csv_column(&marks->rows[0], column)));
}

static bool read_student(struct cohort *earlier, const struct csv *marks, const struct csv_row *row,
                         const struct csv *record, size_t tests)
{
    struct string_list cells = {0};
    const struct identity who = {SYSTEM_NONE, take(&cells, marks, row, "student"),
                                 take(&cells, marks, row, "id"), take(&cells, marks, row, "name")};
    struct student *student = cohort_add(earlier, &who);
    bool valid =
        !student || (*who.label && read_mark(&student->mark, take(&cells, marks, row, "verdict"),
                                             take(&cells, marks, row, "score")));
    if (student) {
        const char *note = take(&cells, marks, row, "note");
        student->is_kept = true;
        student->late = *take(&cells, marks, row, "late") != '\0';
        student->mark.passed = strtoul(take(&cells, marks, row, "passed"), NULL, 10);
        student->mark.line = (int)strtol(take(&cells, marks, row, "line"), NULL, 10);
        buffer_add_text(&student->mark.file, take(&cells, marks, row, "file"));
        buffer_add_text(&student->mark.mistake, take(&cells, marks, row, "mistake"));
        buffer_printf(&student->private_notes, "%s%s", note, *note ? "\n" : "");
        for (const struct csv_row *each = record->rows;
             record->count > 0 && each < record->rows + record->count; each++) {
            if (strcmp(csv_cell(each, 0), "student") == 0 &&
                strcmp(csv_unguarded(&cells, csv_cell(each, 1)), who.label) == 0) {
                read_recorded(student, each, tests);
                break;
            }
        }
        if (record->count == 0) {
            read_unrecorded(student);
        }
    }
    earlier->failed |= cells.failed;
    string_list_release(&cells);
    return valid;
}

int read_earlier_marks(struct cohort *earlier, const struct csv *marks, const struct csv *record,
                       size_t *tests, struct buffer *why)
{
    static const char *const NEEDED[] = {"student", "verdict", "score", "tests"};
    for (size_t i = 0; i < COUNT_OF(NEEDED); i++) {
        if (marks->count == 0 || csv_column(&marks->rows[0], NEEDED[i]) < 0) {
            buffer_printf(why, tr("the column '%s' is missing"), NEEDED[i]);
            return 1;
        }
    }
    if (marks->fault) {
        buffer_add_text(why, marks->fault);
        return marks->fault_line;
    }
    for (size_t i = 1; i < marks->count; i++) {
        const struct csv_row *row = &marks->rows[i];
        size_t count = strtoul(csv_cell(row, csv_column(&marks->rows[0], "tests")), NULL, 10);
        *tests = *tests > 0 ? *tests : count;
        if (!read_student(earlier, marks, row, record, *tests)) {
            buffer_add_text(why, tr("a row needs a student, a verdict such as AC or UNKNOWN, and "
                                    "a score from 0 to 100 or none"));
            return row->line;
        }
    }
    return 0;
}

/* ---- Merging --------------------------------------------------------------------------------- */

static struct student *find_again(const struct cohort *cohort, size_t count,
                                  const struct student *old)
{
    for (size_t i = 0; i < count; i++) {
        const struct identity *who = &cohort->students[i].who;
        /* With no record, a Moodle label has the whole of its folder's name. */
        bool same_number = who->system != SYSTEM_NONE && who->system == old->who.system &&
                           *who->id && strcmp(who->id, old->who.id) == 0 &&
                           (who->system != SYSTEM_MOODLE || strcmp(who->name, old->who.name) == 0);
        if (same_number || same_student(who, &old->who)) {
            return &cohort->students[i];
        }
    }
    return NULL;
}

void keep_earlier_students(struct cohort *cohort, struct cohort *earlier)
{
    size_t count = cohort->count;
    for (size_t i = 0; i < earlier->count; i++) {
        struct student *old = &earlier->students[i];
        struct student *again = find_again(cohort, count, old);
        if (again && again->mark.standing != STANDING_WAITING) {
            if (old->mark.has_score &&
                (!again->mark.has_score || again->mark.score != old->mark.score)) {
                buffer_printf(&again->private_notes, tr("The earlier round gave %g.\n"),
                              old->mark.score);
            }
            continue;
        }
        /* A student whom an interruption left waiting keeps the earlier row too. */
        struct student *place = again ? again : cohort_add(cohort, &old->who);
        if (place) {
            const struct student displaced = *place;
            *place = *old;
            *old = displaced;
        }
    }
    cohort_name_students(cohort);
}
