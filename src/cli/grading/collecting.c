#include "cli/grading/collecting.h"

#include "grade/typed_text.h"
#include "messages/messages.h"
#include "os/encoding.h"
#include "source/outline.h"

/* docs/teachers.md states these limits. The last three hold for one student's whole attempt. */
enum {
    MOST_FILE_MIB = 4,
    MOST_PATH_BYTES = 700,
    MOST_NESTING = 3,
    MOST_UNPACKED_MIB = 256,
    MOST_ENTRIES = 20000
};

/* Where the files of one archive go. */
struct collector {
    struct hand_in *hand_in;
    struct student *student;
    enum download_role role;
    const char *shown, *folder; /* the archive's own name, and the path that its files get */
    int nesting;
};

static void take(const struct collector *collector, const struct found_file *file,
                 const char *shown, const char *path);

static void take_packed(void *context, const struct found_file *file)
{
    const struct collector *collector = context;
    struct string_list strings = {0};
    const char *inner = file->path + strlen(collector->shown) + 1;
    take(collector, file, file->path, string_list_add(&strings, "%s%s", collector->folder, inner));
    collector->hand_in->submission.strings.failed |= strings.failed;
    string_list_release(&strings);
}

/* An archive's files go into a folder of their own, so that two versions do not mix. */
static bool unpack(const struct collector *outer, const struct buffer *bytes, const char *shown,
                   const char *path, struct buffer *why)
{
    struct submission *submission = &outer->hand_in->submission;
    struct collector inner = {
        outer->hand_in,
        outer->student,
        ROLE_FILE,
        shown,
        string_list_add(&submission->strings, "%.*s/", (int)stem_size(path), path),
        outer->nesting + 1};
    return visit_packed_files(bytes, shown, &outer->hand_in->budget, take_packed, &inner, why);
}

/* What a student's own archive holds has been paid for by the time that it is read. */
static bool read_within_budget(const struct collector *collector, const struct found_file *file,
                               size_t most, struct buffer *bytes, struct buffer *why)
{
    uint64_t *left = &collector->hand_in->budget.bytes;
    bool whole = found_file_read(file, *left < most ? (size_t)*left : most, bytes, why);
    *left -= collector->nesting > 0 ? 0 : bytes->size < *left ? bytes->size : *left;
    return whole;
}

/* NULL if nothing speaks against opening it. */
static const char *objection_to(const struct collector *collector, const struct found_file *file,
                                const char *path)
{
    switch (file->kind) {
    case ITEM_LINK:
        return tr("it is a link, and links are never followed");
    case ITEM_ESCAPING:
        return tr("its path leads out of the archive");
    case ITEM_SPECIAL:
        return tr("it is no ordinary file, or we may not read it");
    case ITEM_FILE:
    case ITEM_FOLDER:
        break;
    }
    if (collector->role == ROLE_ADDRESS) {
        return tr("it gives the address of work kept elsewhere");
    }
    bool is_too_deep = strlen(path) > MOST_PATH_BYTES ||
                       (kind_by_name(path) == KIND_ARCHIVE && collector->nesting == MOST_NESTING);
    return is_too_deep ? tr("it lies too deep in folders or archives") : NULL;
}

/* A receipt begins "Name: Ann Lee (alee)". Only its typed work is left in the text, or else its
 * comments, where a student may have pasted the program. */
static void read_receipt(struct student *student, struct buffer *text)
{
    static const char NAME[] = "Name: ", FIELD[] = "Submission Field:";
    const char *all = buffer_text(text), *end = all + strcspn(all, "\r\n"), *open = end;
    while (open > all && *open != '(') {
        open--;
    }
    if (starts_with(all, NAME) && open > all + strlen(NAME) && end[-1] == ')') {
        const char *name = all + strlen(NAME);
        student->who.name = add_printable(&student->strings, name, (size_t)(open - name - 1));
        student->who.id = add_printable(&student->strings, open + 1, (size_t)(end - open - 2));
    }
    const char *field = strstr(all, FIELD), *comments = field ? strstr(field, "\nComments:") : NULL;
    if (comments) {
        struct buffer typed = {0}, remarks = {0}, program = {0};
        const char *files = strstr(comments, "\nFiles:");
        buffer_add(&typed, field + strlen(FIELD), (size_t)(comments - field) - strlen(FIELD));
        buffer_add(&remarks, comments, files ? (size_t)(files - comments) : strlen(comments));
        if (find_typed_program(&program, &typed) == LANGUAGE_COMMAND &&
            find_typed_program(&program, &remarks) != LANGUAGE_COMMAND) {
            buffer_add_buffer(&typed, &program);
        }
        buffer_release(&remarks);
        buffer_release(&program);
        buffer_release(text);
        *text = typed;
    }
}

static void take(const struct collector *collector, const struct found_file *file,
                 const char *shown, const char *path)
{
    struct submission *submission = &collector->hand_in->submission;
    bool is_page = collector->role != ROLE_FILE;
    enum file_kind kind = is_page ? KIND_TEXT : kind_by_name(path);
    const char *objection = objection_to(collector, file, path);
    if (file->kind == ITEM_FOLDER) {
        return;
    }
    if (objection) {
        submission_refuse(submission, shown, objection);
        return;
    }
    if (kind == KIND_FOREIGN || kind == KIND_CODELESS || kind == KIND_OTHER) {
        submission_add_unread(submission, shown, kind);
        return;
    }
    struct buffer bytes = {0}, text = {0}, why = {0};
    size_t most = (size_t)(kind == KIND_ARCHIVE ? MOST_UNPACKED_MIB : MOST_FILE_MIB) << 20;
    if (!read_within_budget(collector, file, most, &bytes, &why) ||
        (kind == KIND_ARCHIVE && !unpack(collector, &bytes, shown, path, &why))) {
        submission_refuse(submission, shown,
                          add_printable(&submission->strings, buffer_text(&why), why.size));
    } else if (kind == KIND_TEXT) {
        text_decode(convert_gbk, &text, buffer_text(&bytes), bytes.size);
        if (collector->role == ROLE_RECEIPT) {
            read_receipt(collector->student, &text);
        }
        submission_add_typed(submission, shown, path, &text, is_page);
    } else if (kind != KIND_ARCHIVE) {
        submission_add(submission, shown, path, &bytes, convert_gbk);
    }
    buffer_release(&bytes);
    buffer_release(&text);
    buffer_release(&why);
}

/* Returns whether the attempt is the latest so far. A new latest one starts the submission anew. */
static bool enter_attempt(struct hand_in *hand_in, const char *attempt)
{
    bool is_latest = true;
    for (size_t i = 0; i < hand_in->attempts.count; i++) {
        is_latest &= strcmp(attempt, hand_in->attempts.items[i]) >= 0;
    }
    if (!string_list_contains(&hand_in->attempts, attempt)) {
        string_list_add(&hand_in->attempts, "%s", attempt);
        if (is_latest) {
            submission_release(&hand_in->submission);
            hand_in->budget =
                (struct archive_budget){MOST_ENTRIES, (uint64_t)MOST_UNPACKED_MIB << 20};
        }
    }
    return is_latest;
}

void collect_file(struct hand_in *hand_in, struct student *student, const struct found_file *file,
                  const char *shown, const struct origin *origin)
{
    if (enter_attempt(hand_in, origin->attempt)) {
        student->late = origin->late;
        take(&(struct collector){hand_in, student, origin->role, "", "", 0}, file, shown,
             origin->path);
    }
}

void hand_in_release(struct hand_in *hand_in)
{
    submission_release(&hand_in->submission);
    string_list_release(&hand_in->attempts);
}
