/* Free Problem Set 1.2, in the form that HUSTOJ, QingdaoU and Hydro all take. The picture is inside
 * the HTML, as not every importer reads FPS's own <img>. There is no <solution>, which Hydro would
 * publish to the students. */
#include "puzzles/export/files/markup.h"
#include "puzzles/export/formats/format.h"

static void write_element(struct buffer *out, const char *name, const char *text)
{
    buffer_printf(out, "<%s>", name);
    write_markup_text(out, text);
    buffer_printf(out, "</%s>\n", name);
}

static void write_parts(struct buffer *out, const char *name, const struct export_content *content,
                        enum statement_part first, enum statement_part last)
{
    struct buffer html = {0};
    for (enum statement_part part = first; part <= last; part++) {
        write_part_html(&html, content->statement, part, content->sample.png);
    }
    write_element(out, name, buffer_text(&html));
    out->failed |= html.failed;
    buffer_release(&html);
}

static void write_test_file(struct buffer *out, const char *element, int number, const char *name,
                            const struct buffer *text)
{
    buffer_printf(out, "<%s name=\"" TEST_STEM "\">%s</%s>\n", element, number, name,
                  buffer_text(text), element);
}

static void write_fps(struct package *package, const struct export_content *content)
{
    struct buffer *out = package_add(package, "problem.xml");
    buffer_add_text(out,
                    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<fps version=\"1.2\">\n<item>\n");
    write_element(out, "title", content->statement->title);
    /* The importers take only whole numbers. */
    int milliseconds = (int)(1000 * content->statement->seconds + 0.5);
    bool whole = milliseconds % 1000 == 0;
    buffer_printf(out, "<time_limit unit=\"%s\">%d</time_limit>\n", whole ? "s" : "ms",
                  whole ? milliseconds / 1000 : milliseconds);
    buffer_printf(out, "<memory_limit unit=\"mb\">%d</memory_limit>\n", EXPORT_MEMORY_MIB);
    write_parts(out, "description", content, PART_STORY, PART_STORY);
    write_parts(out, "input", content, PART_INPUT, PART_INPUT);
    write_parts(out, "output", content, PART_OUTPUT, PART_OUTPUT);
    write_element(out, "sample_input", content->sample.input);
    write_element(out, "sample_output", content->sample.output);
    for (int i = 0; i < content->suite->count; i++) {
        const struct suite_test *test = &content->suite->tests[i];
        write_test_file(out, "test_input", i, test->name, &test->input);
        write_test_file(out, "test_output", i, test->name, &test->output);
    }
    write_parts(out, "hint", content, PART_PICTURE, PART_CLOSING);
    /* Hydro makes a tag of each word, so the credit is left to the hint. */
    const char *numbers =
        content->request->problem.puzzle == THINICE_BONE ? "ZOJ2110 HDU1010" : "POJ3009 AOJ1144";
    write_element(out, "source", content->statement->source ? numbers : "thinice");
    buffer_add_text(out, "</item>\n</fps>\n");
}

const struct export_format fps_format = {.write = write_fps};
