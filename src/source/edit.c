#include "source/edit.h"

const char *edit_begin(struct text_edit *edit, struct buffer *text, enum language language)
{
    *edit = (struct text_edit){.text = text};
    if (language == LANGUAGE_COMMAND) {
        buffer_add(&edit->outline, buffer_text(text), text->size);
    } else {
        source_outline(&edit->outline, text, language);
    }
    return buffer_text(&edit->outline);
}

const char *edit_original(const struct text_edit *edit, const char *place)
{
    return buffer_text(edit->text) + (place - buffer_text(&edit->outline));
}

void edit_replace(struct text_edit *edit, const char *place, size_t length, const char *with)
{
    const char *text = buffer_text(edit->text);
    size_t at = (size_t)(place - buffer_text(&edit->outline));
    if (at < edit->copied) {
        return;
    }
    edit->first_line = edit->first_line ? edit->first_line : line_of(&edit->outline, place);
    buffer_add(&edit->result, text + edit->copied, at - edit->copied);
    buffer_add_text(&edit->result, with);
    for (edit->copied = at; edit->copied < at + length && text[edit->copied]; edit->copied++) {
        if (text[edit->copied] == '\n') {
            buffer_add_char(&edit->result, '\n');
        }
    }
}

int edit_end(struct text_edit *edit)
{
    struct buffer *text = edit->text;
    if (edit->first_line) {
        buffer_add(&edit->result, buffer_text(text) + edit->copied, text->size - edit->copied);
        edit->result.failed |= text->failed || edit->outline.failed;
        buffer_release(text);
        *text = edit->result;
    }
    buffer_release(&edit->outline);
    return edit->first_line;
}
