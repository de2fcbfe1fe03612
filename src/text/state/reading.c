#include "text/state/reading.h"

static enum reading_state fail_if(bool fault)
{
    return fault ? READING_FAILED : READING_GOES_ON;
}

static enum reading_state take_line_end(struct reading *reading)
{
    if (reading->line_cells > 0) {
        reading->ends_in_two_zeros =
            reading->line_cells == 2 && reading->line_zeros == 2 && !reading->line_has_header;
        bool is_row = reading->line_cells == reading->columns && !reading->line_has_header;
        reading->has_row_line |= is_row && !reading->ignores_lines;
        reading->has_odd_line |= !is_row;
    }
    bool row_is_split = reading->skipped_cells > 0 && reading->rows_have_lines;
    reading->line_cells = reading->line_zeros = 0;
    reading->line_has_header = reading->wants_line_end = false;
    return fail_if(row_is_split || (reading->has_row_line && reading->has_odd_line));
}

static enum reading_state take_field(struct reading *reading, const struct input_token *word)
{
    bool is_row = word->length > 1 && word->text[0] == '0';
    if (!token_is_digits(word) || token_value(word) > BOARD_MAX_SIDE || is_row) {
        return READING_FAILED;
    }
    int side = (int)token_value(word);
    if (reading->fields == 0) {
        *reading = (struct reading){.rows_have_lines = reading->rows_have_lines,
                                    .has_row_line = reading->rows_have_lines,
                                    .ignores_lines = reading->ignores_lines,
                                    .cases = reading->cases,
                                    .fields = 1,
                                    .columns = side};
        return READING_GOES_ON;
    }
    reading->fields = 0;
    reading->rows = side;
    reading->cells_left = reading->columns * side;
    reading->line_has_header = true;
    reading->past_terminator = reading->wants_line_end = reading->columns == 0 && side == 0;
    return fail_if(reading->cells_left == 0 && !reading->past_terminator);
}

static enum reading_state take_cells(struct reading *reading, const struct input_token *word)
{
    bool whole_row = word->length == reading->columns && reading->cells_left % word->length == 0;
    if (!token_is_cells(word, THINICE_CURLING) || (word->length > 1 && !whole_row)) {
        return READING_FAILED;
    }
    for (int i = 0; i < word->length; i++) {
        int cell = cell_of_letter(THINICE_CURLING, word->text[i]);
        reading->line_zeros += cell == THINICE_FLOOR && word->length == 1;
        reading->starts += cell == THINICE_START;
        reading->goals += cell == THINICE_GOAL;
    }
    reading->line_cells += word->length;
    reading->cells_left -= word->length;
    if (reading->cells_left > 0) {
        return fail_if(reading->starts > 1 || reading->goals > 1);
    }
    bool sound = reading->starts == 1 && reading->goals == 1;
    reading->cases += sound;
    reading->wants_line_end = reading->has_row_line;
    return fail_if(!sound);
}

static enum reading_state take_word(struct reading *reading, const struct input_token *word)
{
    if (reading->wants_line_end) {
        return READING_FAILED;
    }
    if (reading->past_terminator) {
        return token_is_number(word) ? READING_CUT_OFF : READING_COMPLETE;
    }
    if (reading->skipped_cells > 0) {
        bool fits = word->length == 1 || word->length == reading->columns;
        reading->skipped_cells -= word->length;
        reading->wants_line_end = reading->rows_have_lines && reading->skipped_cells == 0;
        return fail_if(!fits || !token_is_cells(word, THINICE_CURLING) ||
                       reading->skipped_cells < 0);
    }
    return reading->cells_left > 0 ? take_cells(reading, word) : take_field(reading, word);
}

static enum reading_state take_end(struct reading *reading)
{
    if (take_line_end(reading) == READING_FAILED ||
        reading->skipped_cells + reading->fields + reading->cells_left > 0) {
        return READING_FAILED;
    }
    if (reading->past_terminator) {
        return READING_COMPLETE;
    }
    /* A closing "0 0" is the terminator, and never a board's last cells. */
    return reading->ends_in_two_zeros ? READING_FAILED : READING_UNTERMINATED;
}

void reading_take(struct reading *reading, const struct input_token *token)
{
    if (reading->state == READING_GOES_ON) {
        reading->state = token->kind == TOKEN_WORD       ? take_word(reading, token)
                         : token->kind == TOKEN_LINE_END ? take_line_end(reading)
                                                         : take_end(reading);
    }
}
