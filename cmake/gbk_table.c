/* Prints the Unicode of each pair of GBK bytes, or 0, for src/os/static/encoding.c. */
#include <iconv.h>
#include <stdint.h>
#include <stdio.h>

int main(void)
{
    iconv_t converter = iconv_open("UTF-16BE", "GBK");
    if ((intptr_t)converter == -1) {
        perror("iconv cannot read GBK");
        return 1;
    }
    for (int lead = 0x81; lead <= 0xFE; lead++) {
        for (int trail = 0x40; trail <= 0xFE; trail++) {
            unsigned char pair[] = {(unsigned char)lead, (unsigned char)trail}, unit[2] = {0};
            char *from = (char *)pair, *to = (char *)unit;
            size_t size = sizeof pair, room = sizeof unit;
            iconv(converter, &from, &size, &to, &room);
            printf("%d,", unit[0] << 8 | unit[1]);
        }
        putchar('\n');
    }
    return fflush(stdout) != 0;
}
