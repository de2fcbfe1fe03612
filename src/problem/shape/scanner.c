#include "problem/shape/scanner.h"

#include <ctype.h>
#include <string.h>

int scanner_column(const struct shape_scanner *scanner, const char *place)
{
    int column = 1;
    for (const char *byte = scanner->line_start; byte < place; byte++) {
        column += (*byte & 0xc0) != 0x80;
    }
    return column;
}

bool scanner_refuse(struct shape_scanner *scanner, const char *place, const char *format, ...)
{
    buffer_printf(scanner->fault, "%d:%d: ", scanner->line, scanner_column(scanner, place));
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(scanner->fault, format, arguments);
    va_end(arguments);
    return false;
}

int name_length(const char *text)
{
    int length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '_') {
        length++;
    }
    return isdigit((unsigned char)text[0]) ? 0 : length;
}

int scanner_find_name(const struct shape_scanner *scanner, const char *name, int length)
{
    for (int i = 0; i < scanner->name_count; i++) {
        const char *known = scanner->shape->text.bytes + scanner->names[i].first;
        if (scanner->names[i].count == length && memcmp(known, name, (size_t)length) == 0) {
            return i;
        }
    }
    return -1;
}
