#include "support/transcript.h"

#include "text/state/hold.h"
#include "text/write.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_AT_ONCE = 3 };

static thinice_status read_some(thinice_reader *reader, thinice_board *const *boards, bool many,
                                size_t *stored)
{
    *stored = 1;
    return many ? thinice_reader_next_many(reader, boards, MOST_AT_ONCE, stored)
                : thinice_reader_next(reader, boards[0]);
}

/* The reader gives the place of the last case only. Those that come with it are in the judge's
 * layout, so theirs follow from it. */
static void read_available(thinice_reader *reader, thinice_board *const *boards, bool many,
                           struct transcript *out)
{
    size_t stored = 0;
    while ((out->status = read_some(reader, boards, many, &stored)) == THINICE_OK) {
        uint64_t line = thinice_reader_line(reader);
        for (size_t i = 0; i + 1 < stored; i++) {
            line -= (uint64_t)thinice_board_rows(boards[i]) + 1;
        }
        for (size_t i = 0; i < stored; i++) {
            write_case(&out->cases, boards[i]);
            buffer_printf(&out->places, "%" PRIu64 ":%" PRIu64 " ", line,
                          thinice_reader_column(reader));
            line += (uint64_t)thinice_board_rows(boards[i]) + 1;
        }
    }
}

static void record_ending(thinice_reader *reader, struct transcript *out)
{
    uint64_t line = 0;
    for (const char *note = NULL; (note = thinice_reader_take_note(reader, &line));) {
        buffer_printf(&out->notes, "%" PRIu64 ": %s\n", line, note);
    }
    if (out->status == THINICE_ERROR_INPUT) {
        buffer_printf(&out->message, "%" PRIu64 ":%" PRIu64 ": %s", thinice_reader_line(reader),
                      thinice_reader_column(reader), thinice_reader_message(reader));
    }
    out->puzzle = thinice_reader_puzzle(reader);
}

struct transcript transcribe(const void *bytes, size_t size, size_t piece, thinice_puzzle puzzle,
                             unsigned flags)
{
    struct transcript out = {.status = THINICE_NEED_MORE};
    thinice_reader *reader = thinice_reader_new(puzzle, flags & ~(unsigned)READ_MANY);
    thinice_board *boards[MOST_AT_ONCE] = {thinice_board_new(), thinice_board_new(),
                                           thinice_board_new()};
    if (!reader || !boards[0] || !boards[1] || !boards[2]) {
        abort();
    }
    reader_always_hold(reader);
    for (size_t done = 0; done < size && out.status == THINICE_NEED_MORE; done += piece) {
        piece = piece < size - done ? piece : size - done;
        void *copy = malloc(piece);
        if (!copy || thinice_reader_feed(reader, memcpy(copy, (const char *)bytes + done, piece),
                                         piece) < 0) {
            abort();
        }
        read_available(reader, boards, flags & READ_MANY, &out);
        free(copy);
    }
    thinice_reader_finish(reader);
    read_available(reader, boards, flags & READ_MANY, &out);
    record_ending(reader, &out);
    for (int i = 0; i < MOST_AT_ONCE; i++) {
        thinice_board_free(boards[i]);
    }
    thinice_reader_free(reader);
    return out;
}

static bool same_text(const struct buffer *a, const struct buffer *b)
{
    return strcmp(buffer_text(a), buffer_text(b)) == 0;
}

bool transcripts_agree(const struct transcript *a, const struct transcript *b)
{
    return a->status == b->status && a->puzzle == b->puzzle && same_text(&a->cases, &b->cases) &&
           same_text(&a->places, &b->places) && same_text(&a->notes, &b->notes) &&
           same_text(&a->message, &b->message);
}

void transcript_release(struct transcript *transcript)
{
    buffer_release(&transcript->cases);
    buffer_release(&transcript->places);
    buffer_release(&transcript->notes);
    buffer_release(&transcript->message);
}
