#include "cli/input.h"

#include "cli/files.h"
#include "cli/limits.h"
#include "cli/report.h"
#include "messages/messages.h"
#include "os/file.h"
#include "os/interrupt.h"
#include "text/state/hold.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A piece dwarfs the cost of a call to the system, yet has few pages to be faulted in. */
enum { PIECE_BYTES = 1 << 16 };

/* On some processors the system's copy is several times slower into a buffer that starts just past
 * a page's boundary, as a large block from malloc does. */
enum { PIECE_ALIGNMENT = 4096 };

/* After the terminator a judge's program would exit. We wait this long on a pipe for text that
 * deserves a note, and not at all on a terminal. */
enum { TRAILING_WAIT_MILLISECONDS = 500 };

/* A case is answered once the next line shows that it is whole. A writer that pauses this long
 * after one is taken to be waiting for its answer, then and from then on. */
enum { HOLDING_MILLISECONDS = 100 };

const struct flag puzzle_flags[] = {
    {"puzzle", "bone|curling",
     TR_LATER("read the input as this puzzle (default: told from the first case)"), 0},
    {0}};

bool flag_puzzle(const struct arguments *arguments, thinice_puzzle *puzzle)
{
    const char *text = flag_text(arguments, "puzzle");
    *puzzle = text ? puzzle_named(text) : THINICE_ANY_PUZZLE;
    int choice = 0; /* flag_choice only words the refusal */
    return *puzzle != THINICE_ANY_PUZZLE || flag_choice(arguments, "puzzle", &choice);
}

static void release(struct input *input)
{
    if (input->owns_descriptor) {
        file_close(input->descriptor);
    }
    thinice_reader_free(input->reader);
    free(input->bytes);
}

int input_open(struct input *input, const char *path, thinice_puzzle puzzle, unsigned flags)
{
    *input = (struct input){.name = "<stdin>", .descriptor = STANDARD_INPUT};
    if (path && strcmp(path, "-") != 0) {
        input->name = path;
        int error = file_open(path, FILE_TO_READ, &input->descriptor);
        if (error) {
            return file_report("open", path, error);
        }
        input->owns_descriptor = true;
    }
    input->may_block = file_may_block(input->descriptor);
    flags |= user_language() == THINICE_CHINESE ? THINICE_READ_CHINESE : 0;
    input->reader = thinice_reader_new(puzzle, flags);
    input->bytes = malloc(READER_MOST_LEFT_OVER + PIECE_ALIGNMENT + PIECE_BYTES);
    if (!input->reader || !input->bytes) {
        release(input);
        return report_status(THINICE_ERROR_MEMORY);
    }
    reader_always_hold(input->reader);
    input->patience = file_is_terminal(input->descriptor) ? 0 : HOLDING_MILLISECONDS;
    return EXIT_DONE;
}

static bool is_ready_within(const struct input *input, int milliseconds)
{
    return !input->may_block || file_is_ready_within(input->descriptor, milliseconds);
}

bool input_is_ready(const struct input *input)
{
    return is_ready_within(input, 0);
}

bool input_refill(struct input *input)
{
    if (reader_is_holding(input->reader) && !is_ready_within(input, input->patience)) {
        input->patience = 0;
        reader_stop_holding(input->reader);
        return true;
    }
    if (thinice_reader_terminated(input->reader) &&
        !is_ready_within(input,
                         file_is_terminal(input->descriptor) ? 0 : TRAILING_WAIT_MILLISECONDS)) {
        thinice_reader_finish(input->reader);
        return true;
    }
    char *piece = input->bytes + READER_MOST_LEFT_OVER;
    piece += (0 - (uintptr_t)piece) % PIECE_ALIGNMENT;
    size_t left = reader_bytes_left_over(input->reader);
    memcpy(piece - left, piece + PIECE_BYTES - left, left);
    while (input->may_block ? interrupt_wait_for_input(input->descriptor) : !interrupted()) {
        size_t size = 0;
        int error = file_read_some(input->descriptor, piece, PIECE_BYTES, &size);
        if (left + size > 0) {
            thinice_reader_feed(input->reader, piece - left, left + size);
            reader_may_leave_bytes(input->reader, size == PIECE_BYTES && !input->may_block);
            return true;
        }
        if (!error) {
            thinice_reader_finish(input->reader);
            return true;
        }
        if (error != EINTR && error != EAGAIN) {
            input->read_error = error;
            break;
        }
    }
    return false;
}

bool input_next(struct input *input, thinice_board *board)
{
    while (!interrupted()) {
        input->status = thinice_reader_next(input->reader, board);
        if (input->status != THINICE_NEED_MORE) {
            return input->status == THINICE_OK;
        }
        if ((!input_is_ready(input) && flush_output(EXIT_DONE) != EXIT_DONE) ||
            !input_refill(input)) {
            break;
        }
    }
    return false;
}

int input_close(struct input *input)
{
    uint64_t line = 0;
    for (const char *note = NULL; (note = thinice_reader_take_note(input->reader, &line));) {
        report_located(EXIT_DONE, tr("%s:%" PRIu64 ":1: note: %s"), input->name, line, note);
    }
    int code = EXIT_DONE;
    if (input->read_error != 0) {
        code = file_report("read", input->name, input->read_error);
    } else if (input->status == THINICE_ERROR_INPUT) {
        code =
            report_located(EXIT_BAD_INPUT, "%s:%" PRIu64 ":%" PRIu64 ": %s", input->name,
                           thinice_reader_line(input->reader), thinice_reader_column(input->reader),
                           thinice_reader_message(input->reader));
    } else if (input->status < 0) {
        code = report_status(input->status);
    }
    release(input);
    return code;
}
