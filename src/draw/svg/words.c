/* Words in an SVG picture. */
#include "draw/svg/svg.h"
#include "messages/width.h"

#include <string.h>

void svg_write_escaped(struct buffer *out, const char *text, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        if (strchr("<>&", text[i])) {
            buffer_printf(out, "&#%d;", text[i]);
        } else {
            buffer_add_char(out, text[i]);
        }
    }
}

void svg_write_text(struct buffer *out, struct point at, int font_size, const char *attributes,
                    const char *text, size_t size)
{
    buffer_printf(out, "<text x='%d' y='%d' font-size='%d' %s>", at.x, at.y, font_size, attributes);
    svg_write_escaped(out, text, size);
    buffer_add_text(out, "</text>\n");
}

int svg_write_paragraph(struct buffer *out, struct point above, int font_size, int line_height,
                        const char *text, int columns)
{
    while (*text) {
        size_t size = wrapped_line_size(text, columns);
        above.y += line_height;
        if (out) {
            svg_write_text(out, above, font_size, "fill='" COLOUR_WALL "'", text, size);
        }
        text += size + (text[size] == ' ');
    }
    return above.y;
}
