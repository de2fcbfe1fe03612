#include "repair/schemata/jobs.h"

#include <stdlib.h>
#include <string.h>

enum { LONGEST_NUMBER = 7 };

_Static_assert(MOST_JOBS *(2 * MOST_COMBINED * MOST_PATCHES + 1) * LONGEST_NUMBER + 100 <
                   MOST_REQUEST_BYTES,
               "a request fits the runtime's buffer");

static void write_job(struct buffer *out, const struct edit_list *edits, struct change change)
{
    int numbers[2 * MOST_COMBINED * MOST_PATCHES], count = 0;
    for (int index = 0; index < change.count; index++) {
        const struct edit *edit = &edits->items[change.edits[index]];
        for (int patch = 0; patch < edit->patch_count; patch++) {
            if (edit->patches[patch].site) {
                numbers[count++] = switch_number(edits->tree, &edit->patches[patch]);
                numbers[count++] = (int)change.edits[index] + 1;
            }
        }
    }
    buffer_printf(out, "%d ", count / 2);
    for (int index = 0; index < count; index++) {
        buffer_printf(out, "%d ", numbers[index]);
    }
}

void write_jobs(struct buffer *out, const struct edit_list *edits, struct job_settings settings,
                const struct change *changes, size_t count, const struct buffer *input)
{
    struct buffer request = {0};
    buffer_printf(&request, "%d %d %d %d %zu ", settings.steps, (int)settings.strictness,
                  settings.watching, settings.logged_case, count);
    for (size_t index = 0; index < count; index++) {
        write_job(&request, edits, changes[index]);
    }
    buffer_clear(out);
    buffer_printf(out, "%010zu%s", request.size, buffer_text(&request));
    buffer_add(out, buffer_text(input), input->size);
    out->failed |= request.failed;
    buffer_release(&request);
}

void outcome_release(struct outcome *outcome)
{
    buffer_release(&outcome->output);
    buffer_release(&outcome->records);
    *outcome = (struct outcome){0};
}

/* Returns the end of the record that begins here; NULL if none does. */
static const char *parse_record(const char *at, struct record *record)
{
    if (at[1] != '\2' || at[2] == '\0') {
        return NULL;
    }
    record->kind = (unsigned char)at[2];
    at += 3;
    for (size_t index = 0; index < COUNT_OF(record->numbers); index++) {
        char *end;
        record->numbers[index] = (int)strtol(at, &end, 10);
        at = end;
    }
    return *at == '\3' ? at + 1 : NULL;
}

bool read_outcome(const struct buffer *printed, size_t *offset, struct outcome *outcome)
{
    const char *at = buffer_text(printed) + *offset, *end = buffer_text(printed) + printed->size;
    *outcome =
        (struct outcome){ENDED_CRASHING, .output = outcome->output, .records = outcome->records};
    buffer_clear(&outcome->output);
    buffer_clear(&outcome->records);
    for (const char *mark; (mark = memchr(at, '\1', (size_t)(end - at)));) {
        struct record record;
        const char *after = parse_record(mark, &record);
        buffer_add(&outcome->output, at, (size_t)(mark - at) + !after);
        at = after ? after : mark + 1;
        if (after && record.kind == RECORD_END) {
            outcome->ending = (enum ending)record.numbers[0];
            outcome->steps = record.numbers[1];
            outcome->last_site = record.numbers[2];
            outcome->outside = record.numbers[3];
            *offset = (size_t)(at - buffer_text(printed));
            return true;
        }
        if (after) {
            record.offset = outcome->output.size;
            buffer_add(&outcome->records, &record, sizeof record);
        }
    }
    return false;
}

const struct record *next_record(const struct outcome *outcome, enum record_kind kind,
                                 const struct record *previous)
{
    const struct record *records = (const void *)outcome->records.bytes;
    size_t count = outcome->records.size / sizeof *records;
    for (size_t index = previous ? (size_t)(previous - records) + 1 : 0; index < count; index++) {
        if (records[index].kind == (int)kind) {
            return &records[index];
        }
    }
    return NULL;
}
