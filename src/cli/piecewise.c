#include "cli/piecewise.h"

#include "cli/files.h"
#include "cli/report.h"
#include "os/file.h"

#include <string.h>

int piecewise_open(struct piecewise_file *file, const char *path)
{
    if (strcmp(path, "-") == 0) {
        *file = (struct piecewise_file){"<stdin>", STANDARD_INPUT, 0};
        return EXIT_DONE;
    }
    *file = (struct piecewise_file){.name = path};
    int error = file_open(path, FILE_TO_READ, &file->descriptor);
    return error == 0 ? EXIT_DONE : file_report("read", path, error);
}

int piecewise_close(struct piecewise_file *file)
{
    if (file->descriptor != STANDARD_INPUT) {
        file_close(file->descriptor);
    }
    return file->error == 0 ? EXIT_DONE : file_report("read", file->name, file->error);
}

size_t piecewise_read(void *context, char *bytes, size_t size)
{
    struct piecewise_file *file = context;
    size_t count = 0;
    if (file->error == 0) {
        file->error = file_read_some(file->descriptor, bytes, size, &count);
    }
    return file->error == 0 ? count : 0;
}
