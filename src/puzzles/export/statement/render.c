#include "puzzles/export/statement/render.h"

#include "messages/messages.h"
#include "puzzles/export/files/png.h"

#include <string.h>

struct brackets {
    const char *open, *close;
};

/* The statement holds no character that any of these would need escaped. */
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
        } else {
            buffer_add_char(out, *at);
        }
    }
    buffer_add_text(out, brackets.close);
    return at + (*at == '\n');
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
        buffer_printf(out, tr_in(statement->language, "Time limit: %d s. Memory limit: %d MiB."),
                      EXPORT_SECONDS, EXPORT_MEMORY_MIB);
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
    buffer_printf(out, "\\problemname{%s}\n\n", statement->title);
    write_body(out, &(struct document){&TEX, statement, png_path, NULL}, NULL);
}

void write_statement_ctex(struct buffer *out, const struct statement *statement,
                          const struct statement_sample *sample, const char *png_path)
{
    buffer_printf(out,
                  "%% !TeX program = xelatex\n"
                  "\\documentclass{ctexart}\n"
                  "\\usepackage{graphicx}\n"
                  "\\title{%s}\\author{}\\date{}\n"
                  "\\begin{document}\n"
                  "\\maketitle\n\n",
                  statement->title);
    write_body(out, &(struct document){&TEX, statement, png_path, NULL}, sample);
    buffer_add_text(out, "\\end{document}\n");
}

void write_statement_html(struct buffer *out, const struct statement *statement,
                          const struct statement_sample *sample)
{
    buffer_printf(out,
                  "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width\">\n"
                  "<title>%s</title>\n<style>\n"
                  "body { font: 1rem/1.6 sans-serif; max-width: 46rem; margin: 2rem auto; "
                  "padding: 0 1rem }\n"
                  "pre, code { background: #f0f2f5 }\n"
                  "pre { padding: 0.6rem; line-height: 1.3 }\n"
                  "</style>\n</head>\n<body>\n<h1>%s</h1>\n",
                  language_tag(statement->language), statement->title, statement->title);
    write_body(out, &(struct document){&HTML, statement, NULL, sample->png}, sample);
    buffer_add_text(out, "</body>\n</html>\n");
}

void write_statement_markdown(struct buffer *out, const struct statement *statement,
                              const struct statement_sample *sample)
{
    buffer_printf(out, "# %s\n\n", statement->title);
    write_body(out, &(struct document){&MARKDOWN, statement, NULL, sample->png}, sample);
}

void write_part_html(struct buffer *out, const struct statement *statement,
                     enum statement_part part, const struct buffer *png)
{
    write_part(out, &(struct document){&HTML, statement, NULL, png}, part);
}
