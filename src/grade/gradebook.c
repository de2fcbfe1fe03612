#include "grade/gradebook.h"

#include <stdlib.h>

void gradebook_release(struct gradebook *book)
{
    for (size_t i = 0; i < book->student_count; i++) {
        struct student *student = &book->students[i];
        buffer_release(&student->name);
        buffer_release(&student->file);
        buffer_release(&student->notes);
        buffer_release(&student->report);
        buffer_release(&student->failure.input);
        buffer_release(&student->failure.expected);
        buffer_release(&student->failure.printed);
        buffer_release(&student->failure.svg);
        free(student->results);
    }
    free(book->students);
    string_list_release(&book->test_names);
    string_list_release(&book->passed_over);
    buffer_release(&book->tests_origin);
    buffer_release(&book->settings);
}

bool gradebook_failed(const struct gradebook *book)
{
    bool failed = book->test_names.failed || book->passed_over.failed || book->tests_origin.failed;
    for (size_t i = 0; i < book->student_count; i++) {
        const struct student *student = &book->students[i];
        const struct failing_case *failure = &student->failure;
        failed |= student->name.failed || student->file.failed || student->notes.failed ||
                  student->report.failed || failure->input.failed || failure->expected.failed ||
                  failure->printed.failed || failure->svg.failed;
    }
    return failed;
}

size_t count_standing(const struct gradebook *book, enum standing standing)
{
    size_t count = 0;
    for (size_t i = 0; i < book->student_count; i++) {
        count += book->students[i].standing == standing;
    }
    return count;
}

size_t tests_passed(const struct gradebook *book, const struct student *student)
{
    size_t passed = 0;
    for (size_t i = 0; student->results && i < book->test_names.count; i++) {
        passed += student->results[i] == VERDICT_AC;
    }
    return passed;
}

int student_score(const struct gradebook *book, const struct student *student)
{
    size_t passed = tests_passed(book, student);
    size_t tests = book->test_names.count;
    int nearest = (int)((100 * passed + tests / 2) / tests);
    return nearest == 100 && passed < tests ? 99 : nearest;
}

const char *student_verdict(const struct student *student)
{
    if (student->standing == STANDING_GRADED) {
        return verdict_code(student->verdict);
    }
    return student->standing == STANDING_NO_SOURCE ? "NONE" : "UNKNOWN";
}

const char *student_mistake_id(const struct student *student)
{
    bool named = student->standing == STANDING_GRADED && student->mistake.id;
    return named ? student->mistake.id : "";
}

void write_feedback_path(struct buffer *out, const struct student *student)
{
    buffer_printf(out, "feedback/%s.txt", buffer_text(&student->name));
}
