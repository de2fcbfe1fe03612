/* A statement as TeX, HTML or Markdown. */
#ifndef THINICE_PUZZLES_EXPORT_STATEMENT_RENDER_H
#define THINICE_PUZZLES_EXPORT_STATEMENT_RENDER_H

#include "puzzles/export/statement/statement.h"

struct statement_sample {
    const char *input, *output;
    const struct buffer *png;
};

/* For the package tools, which add the limits and the sample's text themselves. */
void write_statement_tex(struct buffer *out, const struct statement *statement,
                         const char *png_path);

/* Whole documents. The first is for XeLaTeX and ctex; the other two hold their picture. */
void write_statement_ctex(struct buffer *out, const struct statement *statement,
                          const struct statement_sample *sample, const char *png_path);
void write_statement_html(struct buffer *out, const struct statement *statement,
                          const struct statement_sample *sample);
void write_statement_markdown(struct buffer *out, const struct statement *statement,
                              const struct statement_sample *sample);

/* One part as HTML, with no heading. */
void write_part_html(struct buffer *out, const struct statement *statement,
                     enum statement_part part, const struct buffer *png);

#endif
