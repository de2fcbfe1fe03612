#include "repair/schemata/jobs.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_SETTINGS = 100,
    /* A runtime writes a job's own input to a pipe before anything reads it, and every system's
       pipes hold this much. */
    LONGEST_OWN_INPUT = 16000
};

static void write_switches_of(struct buffer *out, const struct mutation_list *mutations,
                              struct mutant mutant)
{
    int numbers[2 * MOST_COMBINED * MOST_PATCHES], count = 0;
    for (int index = 0; index < mutant.count; index++) {
        const struct mutation *mutation = &mutations->items[mutant.mutations[index]];
        for (int patch = 0; patch < mutation->patch_count; patch++) {
            if (mutation->patches[patch].site) {
                numbers[count++] = switch_number(mutations->tree, &mutation->patches[patch]);
                numbers[count++] = (int)mutant.mutations[index] + 1;
            }
        }
    }
    buffer_printf(out, "%d ", count / 2);
    for (int index = 0; index < count; index++) {
        buffer_printf(out, "%d ", numbers[index]);
    }
}

static void write_own_input(struct buffer *out, const struct buffer *input)
{
    buffer_printf(out, "%zu ", input ? input->size + 1 : 0);
    for (size_t index = 0; input && index < input->size; index++) {
        buffer_printf(out, "%d ", (unsigned char)input->bytes[index]);
    }
}

size_t write_jobs(struct buffer *out, const struct mutation_list *mutations,
                  struct job_settings settings, const struct job *jobs, size_t count)
{
    struct buffer list = {0};
    size_t written = 0, size = 0;
    for (; written < count; written++, size = list.size) {
        const struct buffer *own = jobs[written].input == jobs->input ? NULL : jobs[written].input;
        if (own && own->size > LONGEST_OWN_INPUT) {
            break;
        }
        write_switches_of(&list, mutations, jobs[written].mutant);
        write_own_input(&list, own);
        if (list.size + LONGEST_SETTINGS >= MOST_REQUEST_BYTES) {
            break;
        }
    }
    char head[LONGEST_SETTINGS];
    size_t head_size = (size_t)snprintf(head, sizeof head, "%d %d %d %d %zu ", settings.steps,
                                        (int)settings.strictness, settings.watching,
                                        settings.logged_case, written);
    buffer_clear(out);
    buffer_printf(out, "%010zu%s%.*s", head_size + size, head, (int)size, buffer_text(&list));
    buffer_add_buffer(out, jobs->input);
    out->failed |= list.failed;
    buffer_release(&list);
    return written;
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
            outcome->reached = record.numbers[2];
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
