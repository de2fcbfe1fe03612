#include "cli/report.h"

#include "messages/messages.h"
#include "messages/width.h"
#include "os/clock.h"
#include "os/error.h"
#include "os/system.h"
#include "os/terminal.h"
#include "os/thread.h"
#include "text/write.h"

#include <string.h>

enum { LONGEST_MESSAGE = 8192, LONGEST_PROGRESS = 600 };

static struct mutex lock = MUTEX_INITIALIZER;
static bool progress_is_shown;
static int write_error; /* the errno of the first failed write to standard output */
static bool write_error_is_reported;

bool stream_takes_colour(FILE *stream)
{
    const char *no_colour = system_variable("NO_COLOR");
    return !(no_colour && no_colour[0] != '\0') && stream_takes_escapes(stream);
}

bool progress_is_due(double *due)
{
    double now = clock_seconds();
    if (now < *due) {
        return false;
    }
    *due = now + 0.1;
    return true;
}

void progress_show(const char *format, ...)
{
    if (!stream_takes_escapes(stderr)) {
        return;
    }
    char text[LONGEST_PROGRESS];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    struct buffer safe = {0};
    write_printable(&safe, text, strlen(text));
    /* A line that wrapped could not be rubbed out. */
    int width = stream_width(stderr);
    size_t fitting = text_fitting(buffer_text(&safe), (width ? width : 80) - 1);
    mutex_lock(&lock);
    fputc('\r', stderr);
    stream_write(stderr, buffer_text(&safe), fitting);
    fputs("\033[K", stderr);
    progress_is_shown = true;
    mutex_unlock(&lock);
    buffer_release(&safe);
}

/* Holds the lock, with no progress on the screen. */
static void take_screen(void)
{
    mutex_lock(&lock);
    if (progress_is_shown) {
        fputs("\r\033[K", stderr);
    }
    progress_is_shown = false;
}

void progress_clear(void)
{
    take_screen();
    mutex_unlock(&lock);
}

static void flush_quietly(void)
{
    if (!stream_flush(stdout) && write_error == 0) {
        write_error = errno ? errno : EIO;
    }
}

static PRINTF_LIKE(2, 0) void say(const char *prefix, const char *format, va_list arguments)
{
    char text[LONGEST_MESSAGE];
    vsnprintf(text, sizeof text, format, arguments);
    struct buffer line = {0};
    buffer_add_text(&line, prefix);
    write_printable(&line, text, strlen(text));
    buffer_add_char(&line, '\n');
    const char *said = line.failed ? tr("thinice: out of memory\n") : line.bytes;
    take_screen();
    flush_quietly();
    stream_write(stderr, said, strlen(said));
    mutex_unlock(&lock);
    buffer_release(&line);
}

int report(int code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("thinice: ", format, arguments);
    va_end(arguments);
    return code;
}

int report_located(int code, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    say("", format, arguments);
    va_end(arguments);
    return code;
}

int report_usage(const struct arguments *arguments, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    say("thinice: ", format, values);
    va_end(values);
    return report_located(EXIT_BAD_INPUT, tr("Try 'thinice %s --help'."), arguments->command->name);
}

int report_status(thinice_status status)
{
    bool users_doing = status == THINICE_ERROR_INPUT || status == THINICE_ERROR_ARGUMENT;
    return report(users_doing ? EXIT_BAD_INPUT : EXIT_SYSTEM, "%s",
                  tr(thinice_status_text(status)));
}

/* Gives up the lock. */
static int end_output(int code)
{
    int error = write_error;
    /* A reader that has had enough, as `head` does, needs no telling. */
    bool is_news = error != 0 && error != EPIPE && !write_error_is_reported;
    write_error_is_reported = error != 0;
    mutex_unlock(&lock);
    if (is_news) {
        report(EXIT_SYSTEM, tr("cannot write the output: %s"), error_text(error));
    }
    return error != 0 ? EXIT_SYSTEM : code;
}

int print_buffer(const struct buffer *buffer)
{
    if (buffer->failed) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    take_screen();
    if (write_error == 0 && !stream_write(stdout, buffer_text(buffer), buffer->size)) {
        write_error = errno ? errno : EIO;
    }
    return end_output(EXIT_DONE);
}

int flush_output(int code)
{
    take_screen();
    flush_quietly();
    return end_output(code);
}
