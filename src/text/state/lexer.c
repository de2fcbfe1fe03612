#include "text/state/lexer.h"

#include <assert.h>
#include <string.h>

enum { CTRL_Z = 0x1A };

void lexer_init(struct lexer *lexer)
{
    lexer->at = (struct position){1, 1};
}

/* Every separator becomes a space, and the full-width forms become ASCII. */
static int32_t fold(int32_t character)
{
    enum { FULL_WIDTH_FIRST = 0xFF01, FULL_WIDTH_LAST = 0xFF5E };
    if (character >= FULL_WIDTH_FIRST && character <= FULL_WIDTH_LAST) {
        character += '!' - FULL_WIDTH_FIRST;
    }
    switch (character) {
    case '\t':
    case '\v':
    case '\f':
    case ',':
    case ';':
    case 0x00A0: /* no-break space */
    case 0x2007: /* figure space, which does not break either */
    case 0x202F: /* narrow no-break space */
    case 0x3000: /* ideographic space */
        return ' ';
    default:
        return character;
    }
}

static struct input_token *open_token(struct lexer *lexer, enum token_kind kind, struct position at)
{
    if (lexer->first == lexer->count) {
        lexer->first = lexer->count = lexer->text_size = 0;
    }
    assert(lexer->count < LEXER_MAX_TOKENS);
    struct input_token *token = &lexer->tokens[lexer->count];
    *token = (struct input_token){
        .kind = kind, .at = at, .text = lexer->text + lexer->text_size, .foreign_at = -1};
    return token;
}

static void end_word(struct lexer *lexer)
{
    lexer->count += lexer->in_word;
    lexer->in_word = false;
}

static void add_mark(struct lexer *lexer, enum token_kind kind)
{
    open_token(lexer, kind, lexer->at);
    lexer->count++;
}

static void add_to_word(struct lexer *lexer, int32_t character, struct position at)
{
    struct input_token *word =
        lexer->in_word ? &lexer->tokens[lexer->count] : open_token(lexer, TOKEN_WORD, at);
    lexer->in_word = lexer->line_has_word = true;
    bool printable = character > ' ' && character <= '~';
    if (!printable && word->foreign_at < 0) {
        word->foreign_at = word->length;
        word->foreign = character;
    }
    assert(lexer->text_size < LEXER_MAX_TEXT);
    lexer->text[lexer->text_size++] = (char)(printable ? character : TOKEN_FOREIGN);
    word->end_offset = decoder_offset(&lexer->decoder);
    if (++word->length == TOKEN_MAX_LENGTH) {
        end_word(lexer);
    }
}

static void break_line(struct lexer *lexer, int32_t character)
{
    if (character == '\r' || !lexer->after_return) {
        end_word(lexer);
        if (lexer->line_has_word) {
            add_mark(lexer, TOKEN_LINE_END);
        }
        lexer->line_has_word = false;
        lexer->at = (struct position){lexer->at.line + 1, 1};
    }
    lexer->after_return = character == '\r';
}

static bool is_leading_mark(const struct lexer *lexer, int32_t character)
{
    return character == CHARACTER_BYTE_ORDER_MARK && lexer->at.line == 1 && lexer->at.column == 1;
}

static void take_character(struct lexer *lexer, int32_t character)
{
    if (character == '\n' || character == '\r') {
        break_line(lexer, character);
        return;
    }
    if (is_leading_mark(lexer, character)) {
        return;
    }
    lexer->after_return = false;
    character = fold(character);
    if (character == ' ' || character == CTRL_Z) {
        end_word(lexer);
        if (character == CTRL_Z && lexer->ctrl_z.line == 0) {
            lexer->ctrl_z = lexer->at;
        }
    } else {
        if (lexer->ctrl_z.line != 0) { /* it was not the final character after all */
            add_to_word(lexer, CTRL_Z, lexer->ctrl_z);
            lexer->ctrl_z.line = 0;
        }
        add_to_word(lexer, character, lexer->at);
    }
    lexer->at.column++;
}

const struct input_token *lexer_peek(struct lexer *lexer, int ahead)
{
    while (lexer->first + ahead >= lexer->count) {
        int32_t character = decoder_next(&lexer->decoder);
        if (character == CHARACTER_NEED_MORE) {
            return NULL;
        }
        if (character != CHARACTER_END) {
            take_character(lexer, character);
        } else if (lexer->in_word) {
            end_word(lexer);
        } else {
            add_mark(lexer, TOKEN_END);
        }
    }
    return &lexer->tokens[lexer->first + ahead];
}

bool lexer_can_peek(const struct lexer *lexer, int ahead)
{
    enum { TOKENS_OF_ONE_CHARACTER = 2 }; /* a line's end also ends its word */
    return lexer->first + ahead < lexer->count ||
           (lexer->count + TOKENS_OF_ONE_CHARACTER < LEXER_MAX_TOKENS &&
            lexer->text_size + 2 * TOKEN_MAX_LENGTH < LEXER_MAX_TEXT);
}

void lexer_make_room(struct lexer *lexer)
{
    int kept = lexer->count + lexer->in_word - lexer->first;
    if (lexer->first == 0) {
        return;
    }
    int dropped =
        kept > 0 ? (int)(lexer->tokens[lexer->first].text - lexer->text) : lexer->text_size;
    lexer->text_size -= dropped;
    memmove(lexer->text, lexer->text + dropped, (size_t)lexer->text_size);
    for (int i = 0; i < kept; i++) {
        lexer->tokens[i] = lexer->tokens[lexer->first + i];
        lexer->tokens[i].text -= dropped;
    }
    lexer->count -= lexer->first;
    lexer->first = 0;
}

void lexer_drop(struct lexer *lexer)
{
    assert(lexer->first < lexer->count);
    lexer->first++;
}

bool lexer_reaches_line_start(struct lexer *lexer)
{
    struct decoder *decoder = &lexer->decoder;
    if (lexer->first < lexer->count || lexer->at.column != 1 || lexer->ctrl_z.line != 0 ||
        !decoder_is_plain(decoder)) {
        return false;
    }
    while (decoder->left > 0 && (*decoder->next == '\n' || *decoder->next == '\r')) {
        break_line(lexer, decoder_next(decoder));
    }
    if (decoder->left == 0) {
        return false;
    }
    lexer->after_return = false;
    return true;
}

static bool is_digits_from(const struct input_token *token, int start)
{
    for (int i = start; i < token->length; i++) {
        if (token->text[i] < '0' || token->text[i] > '9') {
            return false;
        }
    }
    return token->length > start;
}

bool token_is_digits(const struct input_token *token)
{
    return is_digits_from(token, 0);
}

bool token_is_number(const struct input_token *token)
{
    return token->length > 0 &&
           is_digits_from(token, token->text[0] == '-' || token->text[0] == '+');
}

int cell_of_letter(thinice_puzzle puzzle, int32_t letter)
{
    if (letter >= 'a' && letter <= 'z') {
        letter += 'A' - 'a';
    }
    const char *letters = puzzle_cell_letters(puzzle);
    for (int cell = THINICE_FLOOR; cell <= THINICE_GOAL; cell++) {
        if (letters[cell] == letter) {
            return cell;
        }
    }
    return -1;
}

bool token_is_cells(const struct input_token *token, thinice_puzzle puzzle)
{
    for (int i = 0; i < token->length; i++) {
        if (cell_of_letter(puzzle, token->text[i]) < 0) {
            return false;
        }
    }
    return token->length > 0;
}

long token_value(const struct input_token *token)
{
    int64_t value = 0;
    for (int i = 0; i < token->length && value <= BOARD_MAX_STEPS; i++) {
        value = value * 10 + (token->text[i] - '0');
    }
    bool too_large = value > BOARD_MAX_STEPS || token->length == TOKEN_MAX_LENGTH;
    return too_large ? BOARD_MAX_STEPS + 1 : (long)value;
}

int32_t token_character(const struct input_token *token, int index)
{
    return index == token->foreign_at ? token->foreign : token->text[index];
}
