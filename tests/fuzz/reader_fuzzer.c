/* libFuzzer's entry point for the reader. Besides not crashing: both fast paths and any cutting of
 * the input must read as the tolerant stages alone do, and strict mode must accept only what we
 * would write ourselves. */
#include "support/transcript.h"
#include "text/write.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require(bool condition)
{
    if (!condition) {
        abort();
    }
}

static void check_strict(const uint8_t *bytes, size_t size, thinice_puzzle puzzle,
                         const struct transcript *tolerant)
{
    struct transcript strict = transcribe(bytes, size, 7, puzzle, THINICE_READ_STRICT);
    require(strict.status == THINICE_END || strict.status == THINICE_ERROR_INPUT);
    if (strict.status == THINICE_END) {
        require(transcripts_agree(&strict, tolerant));
        write_terminator(&strict.cases, strict.puzzle);
        require(strict.cases.size == size && memcmp(strict.cases.bytes, bytes, size) == 0);
    }
    transcript_release(&strict);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const thinice_puzzle puzzle = size % 8 < 3 ? (thinice_puzzle)(size % 8) : THINICE_ANY_PUZZLE;
    const struct {
        size_t piece;
        unsigned flags;
    } ways[] = {{size, 0},
                {size, READ_MANY},
                {size, THINICE_READ_PORTABLE | READ_MANY},
                {90 + size % 61, 0}};
    struct transcript tolerant = transcribe(bytes, size, 1, puzzle, 0);
    require(tolerant.status == THINICE_END || tolerant.status == THINICE_ERROR_INPUT);
    for (size_t i = 0; i < tolerant.message.size; i++) {
        require(tolerant.message.bytes[i] >= ' ' && tolerant.message.bytes[i] <= '~');
    }
    for (size_t i = 0; i < COUNT_OF(ways); i++) {
        struct transcript other = transcribe(bytes, size, ways[i].piece, puzzle, ways[i].flags);
        require(transcripts_agree(&other, &tolerant));
        transcript_release(&other);
    }
    check_strict(bytes, size, puzzle, &tolerant);
    transcript_release(&tolerant);
    return 0;
}
