#include "os/encoding.h"

#include "os/windows/wide.h"

#include <stdlib.h>

enum { CODE_PAGE_GBK = 936 };

/* Appends nothing unless all of the text can be read. */
static bool convert(struct buffer *out, UINT code_page, const char *text, size_t size)
{
    size_t length = 0;
    wchar_t *wide = decode_to_wide(code_page, MB_ERR_INVALID_CHARS, text, size, &length);
    if (wide) {
        buffer_add_wide(out, wide, length);
        free(wide);
    }
    return length > 0;
}

/* A code page of single bytes takes any text at all, so GBK is tried before such a one. */
void text_to_utf8(struct buffer *out, const char *text, size_t size)
{
    CPINFO local;
    bool local_first = GetCPInfo(CP_ACP, &local) && local.MaxCharSize > 1;
    if (!convert(out, CP_UTF8, text, size) && !(local_first && convert(out, CP_ACP, text, size)) &&
        !convert(out, CODE_PAGE_GBK, text, size) && !convert(out, CP_ACP, text, size)) {
        buffer_add(out, text, size);
    }
}
