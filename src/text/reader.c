/* The reader's public face: it tries the fast path, and otherwise runs the stages. */
#include "text/state/reader.h"

#include "core/cpu.h"
#include "text/state/hold.h"

#include <stddef.h>
#include <stdlib.h>
#include <string.h>

thinice_reader *thinice_reader_new(thinice_puzzle puzzle, unsigned flags)
{
    const unsigned known_flags = THINICE_READ_STRICT | THINICE_READ_PORTABLE | THINICE_READ_CHINESE;
    if ((unsigned)puzzle > THINICE_CURLING || (flags & ~known_flags) != 0) {
        return NULL;
    }
    thinice_reader *reader = malloc(sizeof *reader);
    if (reader) {
        memset(reader, 0, offsetof(thinice_reader, lexer.tokens));
        reader->puzzle = puzzle;
        reader->strict = flags & THINICE_READ_STRICT;
        reader->stage = reader->strict ? read_strictly : read_preamble;
        reader->avx2 = !(flags & THINICE_READ_PORTABLE) && cpu_runs_avx2();
        reader->language = flags & THINICE_READ_CHINESE ? THINICE_CHINESE : THINICE_ENGLISH;
        reader->starved = true;
        board_init(&reader->board);
        lexer_init(&reader->lexer);
    }
    return reader;
}

void thinice_reader_free(thinice_reader *reader)
{
    if (reader) {
        board_release(&reader->board);
        free(reader);
    }
}

thinice_status thinice_reader_feed(thinice_reader *reader, const void *bytes, size_t size)
{
    struct decoder *decoder = &reader->lexer.decoder;
    if (decoder->finished || (!reader->starved && reader->verdict == THINICE_OK)) {
        return THINICE_ERROR_ARGUMENT;
    }
    decoder->fed += size - reader_bytes_left_over(reader);
    decoder->next = bytes;
    decoder->left = size;
    reader->starved = size == 0;
    return THINICE_OK;
}

void reader_may_leave_bytes(thinice_reader *reader, bool may_leave)
{
    reader->may_leave_bytes = may_leave;
}

size_t reader_bytes_left_over(const thinice_reader *reader)
{
    return reader->may_leave_bytes && reader->starved ? reader->lexer.decoder.left : 0;
}

void thinice_reader_finish(thinice_reader *reader)
{
    reader->lexer.decoder.finished = true;
    reader->may_leave_bytes = false;
}

static size_t take_clean_cases(thinice_reader *reader, thinice_board *const *boards, size_t count)
{
    struct lexer *lexer = &reader->lexer;
    if (!reader->read_clean || lexer->decoder.left == 0) {
        return 0;
    }
    struct clean_run run =
        reader->read_clean(lexer->decoder.next, lexer->decoder.left, boards, count);
    if (run.cases > 0) {
        const thinice_board *last = boards[run.cases - 1];
        decoder_skip(&lexer->decoder, run.bytes);
        lexer->at.line += run.lines;
        reader->at.line = lexer->at.line - (uint64_t)last->rows - 1;
        reader->at.column = 1;
        reader->cases += run.cases;
    }
    return run.cases;
}

static bool resume_clean_cases(thinice_reader *reader, thinice_board *board)
{
    if (reader->stage != read_between_cases || !lexer_reaches_line_start(&reader->lexer)) {
        return false;
    }
    reader->read_clean = reader->puzzle == THINICE_BONE
                             ? CPU_CHOOSE(read_clean_bone, reader->avx2)
                             : CPU_CHOOSE(read_clean_curling, reader->avx2);
    if (take_clean_cases(reader, &board, 1) == 0) {
        reader->read_clean = NULL;
    }
    return reader->read_clean != NULL;
}

static NEVER_INLINE thinice_status run_stages(thinice_reader *reader, thinice_board *board)
{
    if (reader->may_leave_bytes && reader->read_clean &&
        reader->lexer.decoder.left < READER_MOST_LEFT_OVER) {
        reader->starved = true;
        return THINICE_NEED_MORE;
    }
    reader->read_clean = NULL;
    while (reader->verdict == THINICE_OK) {
        if (resume_clean_cases(reader, board)) {
            return THINICE_OK;
        }
        enum step step = reader->stage(reader);
        if (step == STEP_STARVED) {
            reader->starved = true;
            return THINICE_NEED_MORE;
        }
        if (step == STEP_CASE) {
            reader->cases++;
            if (!reader->strict) {
                reader_enter(reader, read_between_cases);
            }
            reader->verdict = thinice_board_copy(board, &reader->board);
            break;
        }
    }
    return reader->verdict;
}

thinice_status thinice_reader_next(thinice_reader *reader, thinice_board *board)
{
    return take_clean_cases(reader, &board, 1) > 0 ? THINICE_OK : run_stages(reader, board);
}

thinice_status thinice_reader_next_many(thinice_reader *reader, thinice_board *const *boards,
                                        size_t count, size_t *stored)
{
    *stored = take_clean_cases(reader, boards, count);
    if (*stored > 0) {
        return THINICE_OK;
    }
    thinice_status status = count == 0 ? THINICE_ERROR_ARGUMENT : run_stages(reader, boards[0]);
    *stored = status == THINICE_OK;
    return status;
}

int thinice_reader_terminated(const thinice_reader *reader)
{
    return reader->terminated;
}

thinice_puzzle thinice_reader_puzzle(const thinice_reader *reader)
{
    return reader->puzzle;
}

const char *thinice_reader_message(const thinice_reader *reader)
{
    return reader->message;
}

uint64_t thinice_reader_line(const thinice_reader *reader)
{
    return reader->at.line;
}

uint64_t thinice_reader_column(const thinice_reader *reader)
{
    return reader->at.column;
}

const char *thinice_reader_take_note(thinice_reader *reader, uint64_t *line)
{
    if (reader->notes_taken == reader->note_count) {
        return NULL;
    }
    const struct note *note = &reader->notes[reader->notes_taken++];
    if (line) {
        *line = note->line;
    }
    return note->text;
}
