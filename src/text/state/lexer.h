/* Characters to tokens, with the look-ahead that the tolerant reader needs. This is where the
 * kinds of line break, blank and full-width character are made the same. */
#ifndef THINICE_TEXT_STATE_LEXER_H
#define THINICE_TEXT_STATE_LEXER_H

#include "board/board.h"
#include "text/state/decoder.h"

struct position {
    uint64_t line, column;
};

enum token_kind {
    TOKEN_WORD,
    TOKEN_LINE_END, /* only after a line that held a word */
    TOKEN_END
};

enum {
    TOKEN_MAX_LENGTH = BOARD_MAX_SIDE + 1, /* a longer word comes as several */
    TOKEN_FOREIGN = '?',                   /* stands in for what is not printable ASCII */
    /* A caller may look past a row's worth of one-character words, or past a few of any length. */
    LEXER_MAX_TOKENS = BOARD_MAX_SIDE + 16,
    LEXER_MAX_TEXT = 8 * TOKEN_MAX_LENGTH
};

struct input_token {
    enum token_kind kind;
    struct position at;
    uint64_t end_offset; /* in bytes */
    const char *text;    /* not terminated */
    int length;
    int foreign_at;  /* the index of the first TOKEN_FOREIGN stand-in, or -1 */
    int32_t foreign; /* the character that it stands for */
};

struct lexer {
    struct decoder decoder;
    struct position at; /* of the next character */
    bool after_return;  /* a line feed now would belong to that carriage return */
    bool line_has_word;
    bool in_word;           /* tokens[count] is being read */
    struct position ctrl_z; /* a Ctrl-Z that only blanks have followed; its line is 0 if none */
    int first, count;       /* tokens[first] up to tokens[count] wait to be dropped */
    int text_size;
    struct input_token tokens[LEXER_MAX_TOKENS];
    char text[LEXER_MAX_TEXT];
};

/* The lexer must be all zeros before, as far as its tokens. */
void lexer_init(struct lexer *lexer);

/* The token `ahead` places past the next one, or NULL if it needs more bytes. It lasts until every
 * token that has been seen is dropped and another is asked for. */
const struct input_token *lexer_peek(struct lexer *lexer, int ahead);

/* Whether there is room to peek at that token, when those before it have been seen. */
bool lexer_can_peek(const struct lexer *lexer, int ahead);

/* Frees the room of the dropped tokens, before a long look-ahead. The others move. */
void lexer_make_room(struct lexer *lexer);

/* Drops the next token, which has been seen. */
void lexer_drop(struct lexer *lexer);

/* Whether nothing is half read and the next byte starts a line, so that another reader may take
 * whole lines. It passes over empty lines to get there. */
bool lexer_reaches_line_start(struct lexer *lexer);

bool token_is_digits(const struct input_token *token);

/* Digits, perhaps after a sign. */
bool token_is_number(const struct input_token *token);

/* The cell that a letter stands for, in either case; -1 if none. */
int cell_of_letter(thinice_puzzle puzzle, int32_t letter);

bool token_is_cells(const struct input_token *token, thinice_puzzle puzzle);

/* For a token of digits. Anything too large for a header comes out as BOARD_MAX_STEPS + 1. */
long token_value(const struct input_token *token);

/* The code point at an index, as long as no stand-in comes before it. */
int32_t token_character(const struct input_token *token, int index);

#endif
