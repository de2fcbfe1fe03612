#include "source/pasted.h"

#include "core/utf8.h"
#include "messages/messages.h"
#include "source/edit.h"

#include <stdlib.h>

enum { LEAST_NUMBERED_LINES = 4, MOST_DIGITS = 5, MOST_ESCAPINGS = 3 };

/* ---- HTML ------------------------------------------------------------------------------------ */

size_t read_escape(const char *text, int32_t *character)
{
    enum { HARD_BLANK = 0xa0, MOST_CHARACTER = 0x10ffff };
    static const struct {
        const char *escape;
        char letter;
    } NAMED[] = {{"&lt;", '<'},   {"&gt;", '>'},    {"&amp;", '&'},
                 {"&quot;", '"'}, {"&apos;", '\''}, {"&nbsp;", ' '}};
    for (size_t index = 0; index < COUNT_OF(NAMED); index++) {
        if (starts_with(text, NAMED[index].escape)) {
            *character = (unsigned char)NAMED[index].letter;
            return strlen(NAMED[index].escape);
        }
    }
    if (!starts_with(text, "&#")) {
        return 0;
    }
    bool hex = text[2] == 'x' || text[2] == 'X';
    char *end;
    long code = strtol(text + 2 + hex, &end, hex ? 16 : 10);
    *character = code == HARD_BLANK ? ' ' : (int32_t)code;
    return *end == ';' && code > 0 && code <= MOST_CHARACTER ? (size_t)(end + 1 - text) : 0;
}

static int unescape(struct buffer *text)
{
    struct text_edit edit;
    for (const char *at = edit_begin(&edit, text, LANGUAGE_COMMAND); (at = strchr(at, '&')); at++) {
        int32_t code;
        size_t length = read_escape(at, &code);
        if (length > 0 && code >= ' ' && code <= '~') {
            edit_replace(&edit, at, length, (const char[]){(char)code, '\0'});
        }
    }
    return edit_end(&edit);
}

/* Code that was copied from one web page to another may be escaped more than once. */
static void repair_escapes(struct source *source)
{
    int line = unescape(&source->text);
    for (int round = 1; line && round < MOST_ESCAPINGS; round++) {
        unescape(&source->text);
    }
    if (line) {
        source_add_repair(source,
                          tr("Escapes from a web page, such as &lt; for <, first on line %d, must "
                             "be the characters themselves."),
                          line);
    }
}

/* ---- Characters ------------------------------------------------------------------------------ */

/* The ASCII that a character was before a word processor or an input method had it, or 0. */
static char plain_form(int32_t code)
{
    if (code >= 0xff01 && code <= 0xff5e) {
        return (char)(code - 0xff01 + '!');
    }
    switch (code) {
    case 0x2018:
    case 0x2019:
    case 0x2032:
        return '\'';
    case 0x201c:
    case 0x201d:
    case 0x2033:
        return '"';
    case 0x2013:
    case 0x2212:
        return '-';
    case 0x3010:
        return '[';
    case 0x3011:
        return ']';
    default:
        return code == 0xa0 || code == 0x3000 || code == 0xfeff ||
                       (code >= 0x2002 && code <= 0x200b)
                   ? ' '
                   : 0;
    }
}

static int make_plain(struct buffer *text, enum language language, bool quotes)
{
    struct text_edit edit;
    for (const char *at = edit_begin(&edit, text, language); *at; at++) {
        struct character character = utf8_character(at, SIZE_MAX);
        const char letter[2] = {plain_form(character.code)};
        if (*letter && quotes == (*letter == '"' || *letter == '\'')) {
            edit_replace(&edit, at, character.size, letter);
        }
    }
    return edit_end(&edit);
}

static void repair_characters(struct source *source)
{
    int quote_line = make_plain(&source->text, source->language, true);
    int other_line = make_plain(&source->text, source->language, false);
    if (quote_line) {
        source_add_repair(source,
                          tr("Curly quotes, first on line %d, must be straight ones: code pasted "
                             "from a web page often has them."),
                          quote_line);
    }
    if (other_line) {
        source_add_repair(
            source,
            tr("Full-width punctuation or special spaces, first on line %d, must be plain ASCII."),
            other_line);
    }
}

/* ---- Lines ----------------------------------------------------------------------------------- */

/* The number that begins a line, as in " 7 ", "07." or "7:", or -1. Stores where the code begins.
 */
static long leading_number(const char *line, const char **code)
{
    const char *digits = skip_spaces(line);
    size_t count = strspn(digits, "0123456789");
    *code = digits + count;
    *code += **code && strchr(".:|", **code);
    *code += **code == ' ' || **code == '\t';
    return count > 0 && count <= MOST_DIGITS ? strtol(digits, NULL, 10) : -1;
}

/* Counts the lines from here on whose numbers rise by one, blank lines aside. */
static int count_numbered(const char *line)
{
    const char *code;
    int count = 0;
    for (long first = leading_number(line, &code); *line; line = next_line_start(line)) {
        if (first >= 0 && leading_number(line, &code) == first + count) {
            count++;
        } else if (*skip_spaces(line) != '\n' || count == 0) {
            break;
        }
    }
    return count;
}

/* Copied line numbers count up from 1, either before each line or in a column of their own. The
 * rows of an array may also begin with 1, 2, 3, but there a comma follows the number. */
static void repair_line_numbers(struct source *source)
{
    struct text_edit edit;
    int left = 0;
    for (const char *line = edit_begin(&edit, &source->text, LANGUAGE_COMMAND); *line;
         line = next_line_start(line)) {
        const char *code;
        long number = leading_number(line, &code);
        if (left == 0 && number == 1 && *skip_spaces(code) != ',') {
            left = count_numbered(line);
            left = left >= LEAST_NUMBERED_LINES ? left : 0;
        }
        if (left > 0 && number >= 0) {
            edit_replace(&edit, line, (size_t)(code - line), "");
            left--;
        }
    }
    int line = edit_end(&edit);
    if (line) {
        source_add_repair(
            source, tr("Line numbers were copied along with the code, from line %d on."), line);
    }
}

static bool is_page_furniture(const char *line)
{
    static const char *const STARTS[] = {"```",      "~~~",      "[cpp]",      "[c]",
                                         "[java]",   "[python]", "view plain", "View Code",
                                         "复制代码", "查看代码", "展开代码",   "登录后复制",
                                         "————",     "版权声明", "原文链接",   "Copy code"};
    for (size_t index = 0; index < COUNT_OF(STARTS); index++) {
        if (starts_with(line, STARTS[index]) && !memchr(line, '=', strcspn(line, "?\n"))) {
            return true;
        }
    }
    return false;
}

static void repair_furniture(struct source *source)
{
    struct text_edit edit;
    for (const char *line = edit_begin(&edit, &source->text, source->language); *line;
         line = next_line_start(line)) {
        if (is_page_furniture(skip_spaces(line))) {
            edit_replace(&edit, line, strcspn(line, "\n"), "");
        }
    }
    int line = edit_end(&edit);
    if (line) {
        source_add_repair(source, tr("Line %d is part of a web page, not of the program."), line);
    }
}

bool repair_pasted(struct source *source)
{
    size_t before = source->repairs.size;
    repair_escapes(source);
    repair_characters(source);
    repair_line_numbers(source);
    repair_furniture(source);
    return source->repairs.size > before;
}
