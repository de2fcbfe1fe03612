#include "cli/files.h"

#include "cli/report.h"
#include "messages/messages.h"
#include "os/clock.h"
#include "os/encoding.h"
#include "os/error.h"
#include "os/file.h"
#include "os/path.h"

#include <inttypes.h>
#include <string.h>

int file_report(const char *verb, const char *path, int error)
{
    if (error == EEXIST) {
        return report(EXIT_BAD_INPUT, tr("%s already exists; remove it, or choose another name"),
                      path);
    }
    bool users_doing = error == ENOENT || error == ENOTDIR || error == EISDIR || error == EACCES ||
                       error == ENOTEMPTY || error == ENAMETOOLONG || error == ELOOP;
    return report(users_doing ? EXIT_BAD_INPUT : EXIT_SYSTEM,
                  strcmp(verb, "open") == 0         ? tr("cannot open %s: %s")
                  : strcmp(verb, "read") == 0       ? tr("cannot read %s: %s")
                  : strcmp(verb, "write into") == 0 ? tr("cannot write into %s: %s")
                                                    : tr("cannot write %s: %s"),
                  path, error_text(error));
}

static int read_all(int descriptor, const char *path, size_t most, struct buffer *contents)
{
    int error = file_read_all(descriptor, most, contents);
    if (error == EFBIG) {
        return report(EXIT_BAD_INPUT, tr("%s is too large: the most is %zu bytes"), path, most);
    }
    if (error == ENOMEM) {
        return report_status(THINICE_ERROR_MEMORY);
    }
    return error ? file_report("read", path, error) : EXIT_DONE;
}

int file_read(const char *path, size_t most, struct buffer *contents)
{
    if (strcmp(path, "-") == 0) {
        return read_all(STANDARD_INPUT, tr("standard input"), most, contents);
    }
    int descriptor = -1;
    int error = file_open(path, FILE_TO_READ, &descriptor);
    if (error) {
        return file_report("open", path, error);
    }
    int code = read_all(descriptor, path, most, contents);
    file_close(descriptor);
    return code;
}

int file_read_text(const char *path, size_t most, struct buffer *text)
{
    struct buffer bytes = {0};
    int code = file_read(path, most, &bytes);
    text_decode(convert_gbk, text, buffer_text(&bytes), bytes.size);
    buffer_release(&bytes);
    return code == EXIT_DONE && text->failed ? report_status(THINICE_ERROR_MEMORY) : code;
}

bool names_standard_output(const char *path)
{
    return strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
}

int file_check_free(const char *path)
{
    struct path_facts facts;
    int error = path_examine(path, &facts);
    if (names_standard_output(path) || facts.kind == PATH_DEVICE) {
        return EXIT_DONE;
    }
    error = error == 0 || facts.is_link ? EEXIST : error;
    return error == ENOENT && path[0] != '\0' ? EXIT_DONE : file_report("write", path, error);
}

/* Writes under another name in the same folder, and renames. Returns 0 or an errno. */
static int create_whole(const char *path, const struct buffer *contents)
{
    struct buffer partial = {0};
    buffer_printf(&partial, "%.*s.thinice-%" PRIx64 ".tmp", (int)(path_name(path) - path), path,
                  clock_entropy());
    int error = partial.failed ? ENOMEM : file_store(partial.bytes, FILE_TO_CREATE, contents);
    error = error ? error : path_rename(partial.bytes, path);
    if (error && !partial.failed) {
        file_remove(partial.bytes);
    }
    buffer_release(&partial);
    return error;
}

int file_create(const char *path, const struct buffer *contents)
{
    if (contents->failed || names_standard_output(path)) {
        return print_buffer(contents);
    }
    int error = 0;
    if (path_kind(path) == PATH_DEVICE) {
        flush_output(EXIT_DONE); /* the two may lead to one place */
        error = file_store(path, FILE_TO_APPEND, contents);
    } else {
        error = create_whole(path, contents);
    }
    return error ? file_report("write", path, error) : EXIT_DONE;
}
