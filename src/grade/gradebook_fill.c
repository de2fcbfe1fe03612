#include "grade/gradebook.h"

#include "grade/names.h"
#include "messages/messages.h"
#include "source/encoding.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* ---- Whose row it is ------------------------------------------------------------------------- */

static bool is_letter(char byte)
{
    return (unsigned char)byte >= 0x80 || isalnum((unsigned char)byte);
}

/* Moodle changes the punctuation in the names of its zip, so only letters and digits are compared.
 * But a gap between two digits counts, as the group 1-12 is not 11-2. With `only_end`, more may
 * come before the name in `text`. */
static bool has_name(const char *text, const char *name, bool only_end)
{
    const char *a = text + strlen(text), *b = name + strlen(name);
    for (;; a--, b--) {
        const char *a_end = a, *b_end = b;
        for (; a > text && !is_letter(a[-1]); a--) {
        }
        for (; b > name && !is_letter(b[-1]); b--) {
        }
        if (a == text || b == name || a[-1] != b[-1]) {
            return *name && b == name && (only_end || a == text);
        }
        if (isdigit((unsigned char)*a_end) && isdigit((unsigned char)a[-1]) &&
            (a < a_end) != (b < b_end)) {
            return false;
        }
    }
}

static bool is_group(const struct gradebook *book, const struct identity *who)
{
    for (const struct csv_row *row = book->header + 1; row < book->csv.rows + book->csv.count;
         row++) {
        if (has_name(who->name, csv_cell(row, book->group), false)) {
            return true;
        }
    }
    return false;
}

/* A system's own number is not the student number, and each may equal a stranger's other one. A
 * Moodle number may also be a group's, or come from another assignment, so the name must agree too.
 * Under blind marking that is the identifier itself. */
static bool owns_row(const struct gradebook *book, size_t index, const struct identity *who,
                     bool as_group)
{
    const struct csv_row *row = &book->csv.rows[index];
    if (as_group) {
        return has_name(who->name, csv_cell(row, book->group), false);
    }
    if (who->system == book->system) {
        return strcmp(who->id, book->ids.items[index]) == 0 &&
               (book->system != SYSTEM_MOODLE || book->name < 0 ||
                has_name(who->name, csv_cell(row, book->name), true) ||
                has_name(who->label, csv_cell(row, book->id), false));
    }
    bool owns = false;
    for (size_t i = 0; i < COUNT_OF(book->numbers) && who->system == SYSTEM_NONE; i++) {
        const char *number = csv_cell(row, book->numbers[i]);
        owns |= *number && (same_but_for_case(number, who->id, SIZE_MAX) ||
                            same_but_for_case(number, who->label, SIZE_MAX));
    }
    return owns;
}

struct row_owner {
    struct student *student; /* or NULL */
    bool is_disputed;
};

/* A student of this round comes before a kept one. Between equals we do not guess. */
static void claim_rows(const struct gradebook *book, struct student *student,
                       struct row_owner *claims)
{
    const struct identity *who = &student->who;
    bool as_group = who->system == SYSTEM_MOODLE && is_group(book, who);
    bool found = false;
    for (size_t i = 0; i < book->csv.count; i++) {
        if (*book->ids.items[i] == '\0' || !owns_row(book, i, who, as_group)) {
            continue;
        }
        const struct student *rival = claims[i].student;
        if (!rival || (rival->is_kept && !student->is_kept)) {
            claims[i] = (struct row_owner){student, false};
        } else {
            claims[i].is_disputed |= rival->is_kept == student->is_kept;
        }
        found = true;
    }
    const char *note = tr("Not in the gradebook.");
    if (!found && !strstr(buffer_text(&student->private_notes), note)) {
        buffer_printf(&student->private_notes, "%s\n", note);
    }
}

static bool is_claimant(const struct student *student, const struct row_owner *claims, size_t count)
{
    size_t index = 0;
    while (index < count && claims[index].student != student) {
        index++;
    }
    return index < count;
}

/* ---- The scores ------------------------------------------------------------------------------ */

/* Moodle's download says nothing of lateness, but its worksheet's status does. */
static bool says_late(const char *status)
{
    const char *late = strstr(status, " late");
    return (late && strchr(" ", late[strlen(" late")])) || strstr(status, "迟") ||
           strstr(status, "之后");
}

static const char *points_cell(const struct gradebook *book, const struct csv_row *row)
{
    return csv_cell(book->points_row ? book->points_row : row, book->points);
}

static long long hundredths_for(const struct gradebook *book, const struct csv_row *row,
                                double score)
{
    double points = 0;
    read_decimal(points_cell(book, row), &points);
    return (long long)(score * points + 0.5);
}

/* The score takes the decimal mark of the points. */
static void write_score(struct buffer *out, const struct gradebook *book, const struct csv_row *row,
                        double score)
{
    const char *cell = points_cell(book, row);
    const char *comma = strrchr(cell, ',');
    char mark = comma && !strchr(comma, '.') ? ',' : '.';
    const char *quote = mark == book->csv.separator ? "\"" : "";
    long long hundredths = hundredths_for(book, row, score);
    buffer_printf(out, "%s%lld%c%02lld%s", quote, hundredths / 100, mark, hundredths % 100, quote);
}

/* Returns whether the row gets its student's score, and says why where it does not. */
static bool takes_score(const struct gradebook *book, const struct csv_row *row,
                        const struct row_owner *claim, struct cohort *cohort)
{
    struct string_list names = {0};
    const char *cell = csv_cell(row, book->score);
    const char *first = csv_cell(row, book->name == 0 ? csv_column(book->header, "FirstName") : -1);
    const char *name = string_list_add(&names, "%s%s%s (%s)", csv_cell(row, book->name),
                                       *first ? ", " : "", first, csv_cell(row, book->id));
    name = add_printable(&names, name + strspn(name, " "), strlen(name) - strspn(name, " "));
    struct string_list *remarks = &cohort->remarks;
    double held;
    bool is_scored = read_decimal(cell, &held), takes = false;
    if (!claim->student) {
        string_list_add(
            remarks,
            tr("%s is in the gradebook but not in the download, and that cell is unchanged"), name);
    } else if (claim->is_disputed) {
        string_list_add(
            remarks,
            tr("%s has several rows in marks.csv, so that cell of the gradebook is unchanged"),
            name);
    } else if (*cell && strcmp(cell, "-") != 0 && !is_scored) {
        string_list_add(
            remarks,
            tr("%s is excused or cannot be graded, so that cell of the gradebook is unchanged"),
            name);
    } else {
        /* What the gradebook has for a kept student may be the teacher's own correction. */
        takes = claim->student->mark.has_score && !(claim->student->is_kept && is_scored);
    }
    if (takes && is_scored &&
        (long long)(100 * held + 0.5) != hundredths_for(book, row, claim->student->mark.score)) {
        string_list_add(remarks, tr("%s had %s in the gradebook, which the new score replaces"),
                        name, cell);
    }
    cohort->failed |= names.failed;
    string_list_release(&names);
    return takes;
}

void gradebook_fill(struct buffer *out, const struct gradebook *book, struct cohort *cohort)
{
    struct row_owner *claims = calloc(book->csv.count, sizeof *claims);
    if (!claims) {
        out->failed = true;
        return;
    }
    for (size_t i = 0; i < cohort->count; i++) {
        claim_rows(book, &cohort->students[i], claims);
    }
    for (size_t i = 0; i < cohort->count; i++) {
        if (!is_claimant(&cohort->students[i], claims, book->csv.count)) {
            string_list_add(&cohort->remarks,
                            tr("%s has a row in marks.csv, but gets none in the gradebook"),
                            cohort->students[i].who.label);
        }
    }
    const char *copied = buffer_text(&book->text);
    buffer_add_text(out, book->had_mark ? UTF8_MARK : "");
    for (size_t i = 0; i < book->csv.count; i++) {
        const struct csv_row *row = &book->csv.rows[i];
        if (claims[i].student) {
            claims[i].student->late |= says_late(csv_cell(row, book->status));
        }
        if (*book->ids.items[i] && takes_score(book, row, &claims[i], cohort)) {
            size_t size;
            const char *cell = csv_place(&book->csv, row, book->score, &size);
            buffer_add(out, copied, (size_t)(cell - copied));
            write_score(out, book, row, claims[i].student->mark.score);
            copied = cell + size;
        }
    }
    buffer_add_text(out, copied);
    free(claims);
}
