#include "os/terminal.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

bool stream_is_terminal(FILE *stream)
{
    return isatty(fileno(stream));
}

bool stream_takes_escapes(FILE *stream)
{
    const char *terminal = getenv("TERM");
    return stream_is_terminal(stream) && !(terminal && strcmp(terminal, "dumb") == 0);
}

int stream_width(FILE *stream)
{
    struct winsize size = {0};
    return ioctl(fileno(stream), TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

bool stream_write(FILE *stream, const char *text, size_t size)
{
    return fwrite(text, 1, size, stream) == size;
}

bool stream_flush(FILE *stream)
{
    return fflush(stream) == 0 && !ferror(stream);
}
