#include "grade/cohort.h"

#include "grade/names.h"
#include "messages/messages.h"
#include "messages/width.h"

#include <stdlib.h>
#include <string.h>

enum { MARK_TEXT_COUNT = 9 };
#define MARK_TEXTS(mark)                                                                           \
    {                                                                                              \
        &(mark)->file, &(mark)->mistake, &(mark)->behaviour, &(mark)->notes, &(mark)->report,      \
            &(mark)->failure.input, &(mark)->failure.expected, &(mark)->failure.printed,           \
            &(mark)->failure.svg                                                                   \
    }

void mark_release(struct mark *mark)
{
    struct buffer *const texts[MARK_TEXT_COUNT] = MARK_TEXTS(mark);
    for (size_t i = 0; i < MARK_TEXT_COUNT; i++) {
        buffer_release(texts[i]);
    }
    package_release(&mark->sources);
    free(mark->results);
    *mark = (struct mark){0};
}

const char *mark_verdict(const struct mark *mark)
{
    if (mark->standing == STANDING_GRADED) {
        return verdict_code(mark->verdict);
    }
    return mark->standing == STANDING_NO_SOURCE ? "NONE" : "UNKNOWN";
}

void student_release(struct student *student)
{
    mark_release(&student->mark);
    buffer_release(&student->notes);
    buffer_release(&student->private_notes);
    buffer_release(&student->feedback);
    string_list_release(&student->strings);
}

void cohort_release(struct cohort *cohort)
{
    for (size_t i = 0; i < cohort->count; i++) {
        student_release(&cohort->students[i]);
    }
    free(cohort->students);
    buffer_release(&cohort->title);
    buffer_release(&cohort->about);
    string_list_release(&cohort->test_names);
    string_list_release(&cohort->remarks);
}

bool cohort_failed(const struct cohort *cohort)
{
    bool failed = cohort->failed || cohort->title.failed || cohort->about.failed ||
                  cohort->test_names.failed || cohort->remarks.failed;
    for (size_t i = 0; i < cohort->count; i++) {
        const struct student *student = &cohort->students[i];
        const struct buffer *const texts[MARK_TEXT_COUNT] = MARK_TEXTS(&student->mark);
        for (size_t text = 0; text < MARK_TEXT_COUNT; text++) {
            failed |= texts[text]->failed;
        }
        failed |= student->notes.failed || student->private_notes.failed ||
                  student->feedback.failed || student->strings.failed ||
                  package_failed(&student->mark.sources);
    }
    return failed;
}

struct student *cohort_add(struct cohort *cohort, const struct identity *who)
{
    if (cohort->count == cohort->capacity) {
        size_t capacity = 2 * cohort->capacity + 16;
        struct student *students = realloc(cohort->students, capacity * sizeof *students);
        if (!students) {
            cohort->failed = true;
            return NULL;
        }
        cohort->students = students;
        cohort->capacity = capacity;
    }
    struct student *student = &cohort->students[cohort->count++];
    *student = (struct student){.who.system = who->system};
    student->who.label = string_list_add(&student->strings, "%s", who->label);
    student->who.id = string_list_add(&student->strings, "%s", who->id);
    student->who.name = string_list_add(&student->strings, "%s", who->name);
    return student;
}

static bool label_is_taken(const struct cohort *cohort, size_t before, const char *label)
{
    bool taken = same_but_for_case(label, "info.csv", SIZE_MAX); /* it lies beside their folders */
    for (size_t i = 0; i < before; i++) {
        taken |= same_but_for_case(cohort->students[i].who.label, label, SIZE_MAX);
    }
    return taken;
}

void cohort_name_students(struct cohort *cohort)
{
    enum { MOST_COLUMNS = 100 };
    struct buffer name = {0};
    for (size_t i = 0; i < cohort->count; i++) {
        struct student *student = &cohort->students[i];
        const char **label = &student->who.label;
        buffer_clear(&name);
        write_file_name(&name, *label, text_fitting(*label, MOST_COLUMNS));
        *label = string_list_add(&student->strings, "%s", buffer_text(&name));
        for (int copy = 2; **label && label_is_taken(cohort, i, *label); copy++) {
            *label = string_list_add(&student->strings, "%s (%d)", buffer_text(&name), copy);
        }
        cohort->failed |= name.failed;
    }
    buffer_release(&name);
}

static int compare_students(const void *a, const void *b)
{
    return strcmp(((const struct student *)a)->who.label, ((const struct student *)b)->who.label);
}

void cohort_sort(struct cohort *cohort)
{
    qsort(cohort->students, cohort->count, sizeof *cohort->students, compare_students);
}

size_t count_standing(const struct cohort *cohort, enum standing standing)
{
    size_t count = 0;
    for (size_t i = 0; i < cohort->count; i++) {
        count += cohort->students[i].mark.standing == standing;
    }
    return count;
}

const struct student *same_as(const struct cohort *cohort, const struct student *student)
{
    for (size_t i = 0; i < cohort->count && student->mark.fingerprint != 0; i++) {
        const struct student *other = &cohort->students[i];
        if (other != student && other->mark.fingerprint == student->mark.fingerprint) {
            return other;
        }
    }
    return NULL;
}

void note_shared_numbers(struct cohort *cohort)
{
    for (size_t i = 0; i < cohort->count; i++) {
        struct student *a = &cohort->students[i];
        bool may_share = *a->who.id && a->who.system == SYSTEM_NONE && !a->is_kept;
        for (size_t other = 0; may_share && other < cohort->count; other++) {
            const struct identity *b = &cohort->students[other].who;
            if (other != i && strcmp(a->who.id, b->id) == 0) {
                buffer_printf(&a->private_notes, tr("%s has the same number.\n"), b->label);
                break;
            }
        }
    }
}

void write_notes(struct buffer *out, const struct student *student, const struct student *twin)
{
    if (twin) {
        buffer_printf(out, tr("The same program as %s's.\n"), twin->who.label);
    }
    buffer_add_buffer(out, &student->notes);
    buffer_add_buffer(out, &student->mark.notes);
    buffer_add_buffer(out, &student->private_notes);
}
