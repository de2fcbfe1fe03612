#include "cli/shape_file.h"

#include "cli/files.h"
#include "cli/report.h"
#include "core/random.h"
#include "messages/messages.h"

/* Releases the fault. */
static int report_shape(const char *path, thinice_status status, struct buffer *fault)
{
    int code = status == THINICE_OK ? EXIT_DONE
               : status == THINICE_ERROR_INPUT
                   ? report_located(EXIT_BAD_INPUT, "%s:%s", path, buffer_text(fault))
                   : report_status(status);
    buffer_release(fault);
    return code;
}

int shape_file_load(const char *path, struct shape **shape)
{
    struct buffer text = {0}, fault = {0};
    int code = file_read_text(path, SHAPE_MOST_BYTES, &text);
    if (code == EXIT_DONE) {
        code = report_shape(path, shape_parse(shape, &text, &fault), &fault);
    }
    buffer_release(&text);
    return code;
}

int shape_file_print_input(const char *path, uint64_t seed)
{
    /* Half of the seeds give an input that is small enough to read. */
    static const int SIZES[] = {
        3, 6, 12, SHAPE_MOST_CHOICES, SHAPE_MOST_CHOICES, SHAPE_MOST_CHOICES};
    int size = SIZES[random_mix(~seed) % COUNT_OF(SIZES)];
    struct shape *shape = NULL;
    struct shaped_input input = {0};
    struct buffer fault = {0};
    int code = shape_file_load(path, &shape);
    if (code == EXIT_DONE) {
        code = report_shape(path, shape_draw(shape, seed, size, &input, &fault), &fault);
    }
    if (code == EXIT_DONE) {
        code = print_buffer(&input.text);
    }
    shaped_input_release(&input);
    shape_free(shape);
    return code;
}

int shape_file_print_guess(const char *sample_path)
{
    struct buffer sample = {0}, guess = {0};
    int code = file_read_text(sample_path, SHAPE_MOST_SAMPLE, &sample);
    if (code == EXIT_DONE) {
        code = shape_guess(&guess, &sample)
                   ? print_buffer(&guess)
                   : report(EXIT_UNKNOWN,
                            tr("%s has none of the usual layouts, so write its shape by hand; "
                               "'thinice gen --help' shows how"),
                            sample_path);
    }
    buffer_release(&sample);
    buffer_release(&guess);
    return code;
}
