#include "os/encoding.h"

#include "os/windows/wide.h"

#include <stdlib.h>

enum { CODE_PAGE_GBK = 936 };

bool convert_gbk(struct buffer *out, const char *bytes, size_t size, enum gbk_direction direction)
{
    CPINFO local;
    UINT page = GetCPInfo(CP_ACP, &local) && local.MaxCharSize == 2 ? CP_ACP : CODE_PAGE_GBK;
    bool decodes = direction == GBK_TO_UTF8;
    size_t length = 0;
    wchar_t *wide =
        decode_to_wide(decodes ? page : CP_UTF8, MB_ERR_INVALID_CHARS, bytes, size, &length);
    char *room = wide ? buffer_reserve(out, 3 * length) : NULL;
    if (room) {
        buffer_commit(out,
                      (size_t)WideCharToMultiByte(decodes ? CP_UTF8 : page, 0, wide, (int)length,
                                                  room, (int)(3 * length), NULL, NULL));
    }
    free(wide);
    return room;
}
