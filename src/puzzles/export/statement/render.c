#include "puzzles/export/statement/render.h"

#include "messages/messages.h"
#include "puzzles/export/files/markup.h"

#include <ctype.h>
#include <stdint.h>
#include <string.h>

struct brackets {
    const char *open, *close;
};

/* But for its title, the statement holds no character that any of these would need escaped. */
struct notation {
    struct brackets heading, paragraph, list, item, verbatim, picture;
    struct brackets spans[3]; /* in the order of SPAN_MARKS */
    const char *at_most;
};

static const char SPAN_MARKS[] = "`*$";

static const struct notation TEX = {
    .heading = {"\\section*{", "}\n\n"},
    .paragraph = {"", "\n\n"},
    .list = {"\\begin{itemize}\n", "\\end{itemize}\n\n"},
    .item = {"  \\item ", "\n"},
    .verbatim = {"\\begin{verbatim}\n", "\\end{verbatim}\n\n"},
    .picture = {"\\begin{center}\n  \\includegraphics[width=0.9\\textwidth]{",
                "}\n\\end{center}\n\n"},
    .spans = {{"\\texttt{", "}"}, {"\\emph{", "}"}, {"$", "$"}},
    .at_most = "\\le"};

static const struct notation HTML = {
    .heading = {"<h2>", "</h2>\n"},
    .paragraph = {"<p>", "</p>\n"},
    .list = {"<ul>\n", "</ul>\n"},
    .item = {"<li>", "</li>\n"},
    .verbatim = {"<pre>", "</pre>\n"},
    .picture = {"<p><img alt=\"\" style=\"max-width: 100%\" src=\"", "\"></p>\n"},
    .spans = {{"<code>", "</code>"}, {"<em>", "</em>"}, {"<i>", "</i>"}},
    .at_most = "&le;"};

static const struct notation MARKDOWN = {.heading = {"## ", "\n\n"},
                                         .paragraph = {"", "\n\n"},
                                         .list = {"", "\n"},
                                         .item = {"- ", "\n"},
                                         .verbatim = {"```text\n", "```\n\n"},
                                         .picture = {"![](", ")\n\n"},
                                         .spans = {{"`", "`"}, {"*", "*"}, {"$", "$"}},
                                         .at_most = "\\le"};

static void enclose(struct buffer *out, struct brackets brackets, const char *text)
{
    buffer_printf(out, "%s%s%s", brackets.open, text, brackets.close);
}

/* Returns where the next line begins. */
static const char *write_line(struct buffer *out, const struct notation *notation,
                              struct brackets brackets, const char *at)
{
    bool in_span = false;
    buffer_add_text(out, brackets.open);
    for (; *at && *at != '\n'; at++) {
        const char *mark = strchr(SPAN_MARKS, *at);
        if (mark) {
            in_span = !in_span;
            struct brackets span = notation->spans[mark - SPAN_MARKS];
            buffer_add_text(out, in_span ? span.open : span.close);
        } else if (strncmp(at, TEX.at_most, strlen(TEX.at_most)) == 0) {
            buffer_add_text(out, notation->at_most);
            at += strlen(TEX.at_most) - 1;
        } else if (notation == &TEX && at[0] == '-' && at[1] == '-') {
            buffer_add_text(out, "-{}"); /* or TeX would join a flag's two hyphens into a dash */
        } else {
            buffer_add_char(out, *at);
        }
    }
    buffer_add_text(out, brackets.close);
    return at + (*at == '\n');
}

static void write_tex_text(struct buffer *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("#$%&_{}", *text)) {
            buffer_printf(out, "\\%c", *text);
        } else if (strchr("\\^~<>|\"", *text)) {
            buffer_printf(out, "\\texttt{\\symbol{%d}}", *text);
        } else {
            buffer_add_char(out, *text);
        }
    }
}

/* A "data:" address that holds the picture in base 64. */
static void write_png_address(struct buffer *out, const struct buffer *png)
{
    static const char DIGITS[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    enum { PADDING = 64 };
    buffer_add_text(out, "data:image/png;base64,");
    for (size_t at = 0; at < png->size; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++) {
            group = group << 8 | (i < png->size ? (unsigned char)png->bytes[i] : 0);
        }
        for (size_t i = 0; i < 4; i++) {
            buffer_add_char(out,
                            DIGITS[at + i <= png->size ? (group >> (18 - 6 * i)) & 63 : PADDING]);
        }
    }
}

static bool is_item(const char *line)
{
    return strncmp(line, "- ", 2) == 0;
}

/* The picture is a path, or else a PNG to hold. */
struct document {
    const struct notation *notation;
    const struct statement *statement;
    const char *png_path;
    const struct buffer *png;
};

static void write_part(struct buffer *out, const struct document *document,
                       enum statement_part part)
{
    const struct notation *notation = document->notation;
    if (part == PART_PICTURE && document->png_path) {
        enclose(out, notation->picture, document->png_path);
    } else if (part == PART_PICTURE) {
        buffer_add_text(out, notation->picture.open);
        write_png_address(out, document->png);
        buffer_add_text(out, notation->picture.close);
    }
    out->failed |= document->statement->parts[part].failed;
    for (const char *at = buffer_text(&document->statement->parts[part]); *at;) {
        if (!is_item(at)) {
            at = write_line(out, notation, notation->paragraph, at);
            continue;
        }
        buffer_add_text(out, notation->list.open);
        while (is_item(at)) {
            at = write_line(out, notation, notation->item, at + 2);
        }
        buffer_add_text(out, notation->list.close);
    }
}

/* Without a sample, the limits are left out too. */
static void write_body(struct buffer *out, const struct document *document,
                       const struct statement_sample *sample)
{
    const struct notation *notation = document->notation;
    const struct statement *statement = document->statement;
    if (sample) {
        buffer_add_text(out, notation->paragraph.open);
        buffer_printf(out, tr_in(statement->language, "Time limit: %g s. Memory limit: %d MiB."),
                      statement->seconds, EXPORT_MEMORY_MIB);
        buffer_add_text(out, notation->paragraph.close);
    }
    for (enum statement_part part = 0; part < PART_COUNT; part++) {
        if (part == PART_PICTURE && sample) {
            enclose(out, notation->heading, tr_in(statement->language, "Sample input"));
            enclose(out, notation->verbatim, sample->input);
            enclose(out, notation->heading, tr_in(statement->language, "Sample output"));
            enclose(out, notation->verbatim, sample->output);
        }
        if (statement->headings[part]) {
            enclose(out, notation->heading, statement->headings[part]);
        }
        write_part(out, document, part);
    }
}

void write_statement_tex(struct buffer *out, const struct statement *statement,
                         const char *png_path)
{
    buffer_add_text(out, "\\problemname{");
    write_tex_text(out, statement->title);
    buffer_add_text(out, "}\n\n");
    write_body(out, &(struct document){&TEX, statement, png_path, NULL}, NULL);
}

void write_statement_ctex(struct buffer *out, const struct statement *statement,
                          const struct statement_sample *sample, const char *png_path)
{
    buffer_add_text(out, "% !TeX program = xelatex\n"
                         "\\documentclass{ctexart}\n"
                         "\\usepackage{graphicx}\n"
                         "\\title{");
    write_tex_text(out, statement->title);
    buffer_add_text(out, "}\\author{}\\date{}\n"
                         "\\begin{document}\n"
                         "\\maketitle\n\n");
    write_body(out, &(struct document){&TEX, statement, png_path, NULL}, sample);
    buffer_add_text(out, "\\end{document}\n");
}

void write_statement_html(struct buffer *out, const struct statement *statement,
                          const struct statement_sample *sample)
{
    buffer_printf(out,
                  "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width\">\n"
                  "<title>",
                  language_tag(statement->language));
    write_markup_text(out, statement->title);
    buffer_add_text(out, "</title>\n<style>\n"
                         "body { font: 1rem/1.6 sans-serif; max-width: 46rem; margin: 2rem auto; "
                         "padding: 0 1rem }\n"
                         "pre, code { background: #f0f2f5 }\n"
                         "pre { padding: 0.6rem; line-height: 1.3 }\n"
                         "</style>\n</head>\n<body>\n<h1>");
    write_markup_text(out, statement->title);
    buffer_add_text(out, "</h1>\n");
    write_body(out, &(struct document){&HTML, statement, NULL, sample->png}, sample);
    buffer_add_text(out, "</body>\n</html>\n");
}

void write_statement_markdown(struct buffer *out, const struct statement *statement,
                              const struct statement_sample *sample)
{
    buffer_add_text(out, "# ");
    for (const char *at = statement->title; *at; at++) {
        buffer_printf(out, ispunct((unsigned char)*at) ? "\\%c" : "%c", *at);
    }
    buffer_add_text(out, "\n\n");
    write_body(out, &(struct document){&MARKDOWN, statement, NULL, sample->png}, sample);
}

void write_part_html(struct buffer *out, const struct statement *statement,
                     enum statement_part part, const struct buffer *png)
{
    write_part(out, &(struct document){&HTML, statement, NULL, png}, part);
}
