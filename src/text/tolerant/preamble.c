/* The tolerant reader before the first case: skipping a title, and telling the puzzle. */
#include "text/state/reader.h"

#include <string.h>

enum { LONGEST_HEADER = 3 };
enum { MOST_FIELD_DIGITS = 3 }; /* a longer number in a title is the problem's, or a year */
enum { MAX_TITLE_BYTES = 1 << 20, TELLING_WORDS = 5, HDU_NUMBER = 1010 };

static bool is_zero(const struct input_token *token)
{
    return token_is_digits(token) && token_value(token) == 0;
}

/* Whether the fourth word, which is not digits, is a stray one among curling's cells. In bone it
 * would be a cell or a row, and so would the fifth, unless the board is one row. */
static bool has_stray_word(const struct input_token *const *words, int count)
{
    bool has_bone_header =
        words[2]->at.line == words[1]->at.line && words[3]->at.line != words[2]->at.line;
    bool bone_cells_follow = count == TELLING_WORDS && token_is_cells(words[4], THINICE_BONE);
    bool is_bone_row = words[3]->length > 1 && token_is_cells(words[3], THINICE_BONE);
    return !has_bone_header && !bone_cells_follow && !is_bone_row &&
           !token_is_cells(words[2], THINICE_BONE) &&
           (token_is_cells(words[2], THINICE_CURLING) || words[2]->at.line != words[1]->at.line);
}

/* The fourth word decides: in bone it is a row or a cell, and in curling it is digits. */
static thinice_puzzle puzzle_of(const struct input_token *const *words, int count)
{
    if (count < 3) {
        return THINICE_CURLING;
    }
    if (is_zero(words[0]) && is_zero(words[1])) { /* a terminator at once: no case can show it */
        bool three_numbers = token_is_number(words[2]) && words[2]->at.line == words[1]->at.line;
        return three_numbers ? THINICE_BONE : THINICE_CURLING;
    }
    if (count > 3) {
        return token_is_digits(words[3]) || has_stray_word(words, count) ? THINICE_CURLING
                                                                         : THINICE_BONE;
    }
    /* Three words are a whole case only as one row of curling; else this just picks the error. */
    bool one_row = token_is_digits(words[0]) && token_value(words[0]) == words[2]->length &&
                   token_is_digits(words[1]) && token_value(words[1]) == 1;
    return one_row || words[2]->at.line != words[0]->at.line ? THINICE_CURLING : THINICE_BONE;
}

static enum step tell_puzzle(thinice_reader *reader)
{
    const struct input_token *words[TELLING_WORDS];
    int count = 0;
    /* Four words may be a whole case, typed by someone who waits for the answer. So we wait for a
     * fifth only if the fourth leaves a doubt. */
    for (int ahead = 0;
         count < TELLING_WORDS - 1 ||
         (count < TELLING_WORDS && !token_is_digits(words[3]) && has_stray_word(words, count));
         ahead++) {
        const struct input_token *token = lexer_peek(&reader->lexer, ahead);
        if (!token) {
            return STEP_STARVED;
        }
        if (token->kind == TOKEN_WORD) {
            words[count++] = token;
        } else if (token->kind == TOKEN_END ||
                   (count == 3 && is_zero(words[0]) && is_zero(words[1]))) {
            break;
        }
    }
    reader->puzzle = puzzle_of(words, count);
    return reader_enter(reader, read_between_cases);
}

static enum step skip_title_line(thinice_reader *reader)
{
    const struct input_token *token = lexer_peek(&reader->lexer, 0);
    if (!token) {
        return STEP_STARVED;
    }
    if (token->kind != TOKEN_WORD) {
        if (reader->title_is_cells) {
            return reader_fault(
                reader, reader->title_line_at,
                reader_tr(reader, "this is a row of a bone board, but no header comes before it; a "
                                  "case starts with its rows, columns and T"));
        }
        return reader_enter(reader, read_preamble);
    }
    if (token->end_offset - reader->title_offset > MAX_TITLE_BYTES) {
        return reader_fault(
            reader, reader->title_at,
            reader_tr(reader, "more than 1 MiB of title text, and still no header; is this the "
                              "right file?"));
    }
    reader->title_is_cells &= token_is_cells(token, THINICE_BONE);
    reader->title_has_nul |= token->foreign_at >= 0 && token->foreign == '\0';
    lexer_drop(&reader->lexer);
    return STEP_ON;
}

static enum step end_without_header(thinice_reader *reader)
{
    if (reader->title_at.line == 0) {
        return reader_stop(reader, THINICE_END);
    }
    return reader_fault(
        reader, reader->title_at, reader_tr(reader, "no case follows this text; %s"),
        reader->title_has_nul
            ? reader_tr(reader,
                        "it holds NUL bytes, so it is binary, or UTF-16 with no byte order mark")
            : reader_tr(reader,
                        "a case starts with a header: rows, columns and T for bone, or width "
                        "and height for curling"));
}

/* A number alone on its line may be the problem's, or the start of a header with a word on each
 * line. Sets `is_title`. Returns false if it needs more bytes to tell. */
static bool judge_lone_number(struct lexer *lexer, bool *is_title)
{
    const struct input_token *number = lexer_peek(lexer, 0);
    const struct input_token *next = lexer_peek(lexer, 2);
    const struct input_token *after =
        next && next->kind == TOKEN_WORD ? lexer_peek(lexer, 3) : next;
    if (!after) {
        return false;
    }
    long value = token_is_digits(number) ? token_value(number) : 0;
    bool is_no_side = value == HDU_NUMBER || value > BOARD_MAX_SIDE;
    *is_title = next->kind == TOKEN_WORD &&
                (!token_is_number(next) || (is_no_side && after->kind == TOKEN_WORD));
    return true;
}

/* Whether the word is a small number, give or take one slip of the finger: "12" or "1q". A
 * lone letter counts only if it looks like a digit, since "1 A" may well be a title. */
static bool is_nearly_a_field(const struct input_token *word)
{
    int digits = 0;
    for (int index = 0; index < word->length; index++) {
        digits += word->text[index] >= '0' && word->text[index] <= '9';
    }
    if (digits == 0) {
        return word->length == 1 && strchr("lIoO", word->text[0]);
    }
    return word->length - digits <= 1 && digits <= MOST_FIELD_DIGITS;
}

/* A line that is nearly a header is a mistyped one, and skipping it would put the blame on a later
 * line. Clears `is_title` for such a line. Returns false if it needs more bytes to tell. */
static bool judge_near_header(struct lexer *lexer, bool *is_title)
{
    for (int count = 0; count <= LONGEST_HEADER; count++) {
        const struct input_token *token = lexer_peek(lexer, count);
        if (!token) {
            return false;
        }
        if (token->kind != TOKEN_WORD) {
            *is_title = count < 2;
        }
        if (token->kind != TOKEN_WORD || !is_nearly_a_field(token)) {
            break;
        }
    }
    return true;
}

enum step read_preamble(thinice_reader *reader)
{
    lexer_make_room(&reader->lexer);
    const struct input_token *first = lexer_peek(&reader->lexer, 0);
    if (!first) {
        return STEP_STARVED;
    }
    if (first->kind == TOKEN_END) {
        return end_without_header(reader);
    }
    if (first->kind == TOKEN_LINE_END) {
        lexer_drop(&reader->lexer);
        return STEP_ON;
    }
    const struct input_token *second = lexer_peek(&reader->lexer, 1);
    if (!second) {
        return STEP_STARVED;
    }
    bool is_title =
        !token_is_number(first) || (second->kind == TOKEN_WORD && !token_is_number(second));
    if (is_title && !judge_near_header(&reader->lexer, &is_title)) {
        return STEP_STARVED;
    }
    if (token_is_number(first) && second->kind == TOKEN_LINE_END &&
        !judge_lone_number(&reader->lexer, &is_title)) {
        return STEP_STARVED;
    }
    if (!is_title) {
        if (reader->title_at.line != 0) {
            reader_note(reader, reader->title_at.line,
                        reader_tr(reader, "skipped the title above the first header"));
        }
        return reader_enter(reader, reader->puzzle == THINICE_ANY_PUZZLE ? tell_puzzle
                                                                         : read_between_cases);
    }
    if (reader->title_at.line == 0) {
        reader->title_at = first->at;
        reader->title_offset = first->end_offset - (uint64_t)first->length;
    }
    reader->title_line_at = first->at;
    reader->title_is_cells = true;
    return reader_enter(reader, skip_title_line);
}
