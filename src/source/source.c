#include "source/source.h"

#include "messages/messages.h"
#include "text/state/decoder.h"
#include "text/write.h"

enum { CTRL_Z = 0x1a };

static const char UTF8_MARK[] = "\xef\xbb\xbf";

void source_release(struct source *source)
{
    buffer_release(&source->saved);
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

const struct buffer *source_to_mend(const struct source *source)
{
    const char *saved = buffer_text(&source->saved);
    saved += starts_with(saved, UTF8_MARK) && source->repairs.size == 0 ? strlen(UTF8_MARK) : 0;
    return strcmp(saved, buffer_text(&source->text)) == 0 ? &source->saved : &source->text;
}

/* Line by line, since pasting mixes the two encodings, and a stray byte must not take a line end
 * with it. */
void source_decode(const struct source *source, struct buffer *out, const char *bytes, size_t size)
{
    for (size_t at = 0; at < size;) {
        const char *newline = memchr(bytes + at, '\n', size - at);
        size_t length = newline ? (size_t)(newline - bytes) - at : size - at;
        if (source->decode_gbk && !is_utf8(bytes + at, length)) {
            source->decode_gbk(out, bytes + at, length);
        } else {
            buffer_add(out, bytes + at, length);
        }
        buffer_add_text(out, newline ? "\n" : "");
        at += length + 1;
    }
}

void source_recode(struct source *source)
{
    struct buffer decoded = {.failed = source->text.failed};
    source_decode(source, &decoded, buffer_text(&source->text), source->text.size);
    buffer_release(&source->text);
    source->text = decoded;
}

static void load_utf16(struct source *source, const char *bytes, size_t size)
{
    struct decoder decoder = {
        .next = (const unsigned char *)bytes, .left = size, .fed = size, .finished = true};
    for (int32_t code; (code = decoder_next(&decoder)) >= 0;) {
        if (code != CHARACTER_BYTE_ORDER_MARK) {
            write_utf8(&source->text, code);
        }
    }
    source_add_repair(source, "%s", tr("The file is saved as UTF-16; save it as UTF-8."));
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
    bool marked = size >= strlen(UTF8_MARK) && memcmp(bytes, UTF8_MARK, strlen(UTF8_MARK)) == 0;
    if (size >= 2 && (memcmp(bytes, "\xff\xfe", 2) == 0 || memcmp(bytes, "\xfe\xff", 2) == 0)) {
        load_utf16(source, bytes, size);
    } else {
        size_t skipped = marked ? strlen(UTF8_MARK) : 0;
        buffer_add(&source->text, bytes + skipped, size - skipped);
    }
    if (marked && source->language == LANGUAGE_JAVA) {
        source_add_repair(source, "%s",
                          tr("The file begins with a byte order mark, which javac refuses."));
    }
    buffer_add(&source->saved, bytes, size);
    tidy_controls(&source->text);
    source_decode(source, &source->written, buffer_text(&source->text), source->text.size);
}
