#include "source/source.h"

#include "messages/messages.h"

#include <ctype.h>

enum { CTRL_Z = 0x1a };

void source_release(struct source *source)
{
    buffer_release(&source->written);
    buffer_release(&source->text);
    buffer_release(&source->copy);
    buffer_release(&source->repairs);
    buffer_release(&source->notes);
    buffer_release(&source->messages);
}

void source_add_repair(struct source *source, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_add_text(&source->repairs, source->repairs.size > 0 ? " " : "");
    buffer_vprintf(&source->repairs, format, arguments);
    va_end(arguments);
}

void source_add_note(struct source *source, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&source->notes, format, arguments);
    buffer_add_char(&source->notes, '\n');
    va_end(arguments);
}

void source_encode(const struct source *source, struct buffer *out, const struct buffer *text)
{
    if (source->saved_as != SAVED_AS_GBK ||
        !source->convert_gbk(out, buffer_text(text), text->size, UTF8_TO_GBK)) {
        buffer_add_text(out, source->saved_as == SAVED_WITH_MARK ? UTF8_MARK : "");
        buffer_add(out, buffer_text(text), text->size);
    }
    out->failed |= text->failed;
}

void source_decode(const struct source *source, struct buffer *out, const char *bytes, size_t size)
{
    text_decode(source->convert_gbk, out, bytes, size);
}

/* Compilers pass over a NUL and take a lone CR for a line end, and DOS editors end with Ctrl-Z. */
static void tidy_controls(struct buffer *text)
{
    bool has_newline = memchr(buffer_text(text), '\n', text->size);
    for (size_t at = 0; at < text->size; at++) {
        if (text->bytes[at] == '\0' || text->bytes[at] == CTRL_Z) {
            text->bytes[at] = ' ';
        } else if (text->bytes[at] == '\r' && !has_newline) {
            text->bytes[at] = '\n';
        }
    }
}

void source_load(struct source *source, const char *bytes, size_t size)
{
    source->saved_as = text_decode(source->convert_gbk, &source->text, bytes, size);
    if (source->saved_as == SAVED_AS_UTF16) {
        source_add_repair(source, "%s", tr("The file is saved as UTF-16; save it as UTF-8."));
    }
    tidy_controls(&source->text);
    buffer_add_buffer(&source->written, &source->text);
}

enum language language_of(const char *path)
{
    const char *dot = strrchr(path, '.');
    char ending[sizeof "longest"] = "";
    size_t size = dot ? strlen(dot + 1) : 0;
    for (size_t index = 0; index < size && size < sizeof ending; index++) {
        ending[index] = (char)tolower((unsigned char)dot[1 + index]);
    }
    for (enum language language = LANGUAGE_C; language < LANGUAGE_COUNT; language++) {
        if (is_in_words(ending, strlen(ending), traits_of(language)->endings)) {
            return language;
        }
    }
    return LANGUAGE_COMMAND;
}

enum language language_of_text(const struct buffer *text)
{
    struct buffer outline = {0};
    enum language best = LANGUAGE_COMMAND;
    int most = 0;
    for (enum language language = LANGUAGE_C; language < LANGUAGE_COUNT; language++) {
        source_outline(&outline, text, language);
        int count = outline_count(&outline, traits_of(language)->telltales);
        best = count > most ? language : best;
        most = count > most ? count : most;
    }
    buffer_release(&outline);
    return best;
}
