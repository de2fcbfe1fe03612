#include "tester/clues/file_use.h"

#include "source/diagnostics.h"
#include "source/syntax/tree.h"

#include <stdio.h>

enum { LONGEST_CALL = 256 };

static const char OPENERS[] =
    "freopen freopen_s fopen fopen_s open _open ifstream fstream ofstream File FileReader "
    "FileInputStream RandomAccessFile FileWriter FileOutputStream Files Path read_text loadtxt";
static const char WRITERS[] = "ofstream FileWriter FileOutputStream";

/* The opening bracket of the call that begins here, as in `fopen(`, `ifstream in(` or
 * `Files.lines(`; or NULL. */
static const struct token *arguments_of(const struct token *word)
{
    const struct token *at = word + 1;
    bool is_stream = token_in(word, "ifstream fstream ofstream");
    if (is_stream && at->kind == TOKEN_WORD) {
        at++;
    } else if (token_is(word, "Files") && token_is(at, ".") && at[1].kind == TOKEN_WORD) {
        at += 2;
    }
    return token_in(at, is_stream ? "( {" : "(") && at->partner ? at : NULL;
}

/* A call in a macro takes effect where the macro is first used. 0 if it never is. */
static int line_of_effect(const struct source *source, const struct token *at,
                          const struct token *macro_name)
{
    while (macro_name && at->kind != TOKEN_END && !tokens_equal(at, macro_name)) {
        at++;
    }
    return at->kind == TOKEN_END ? 0 : line_of(&source->text, at->text);
}

struct file_uses find_file_uses(const struct source *source)
{
    struct file_uses uses = {0};
    struct tokens tokens;
    if (!tokens_read(&tokens, buffer_text(&source->text), source->text.size, source->language)) {
        return uses;
    }
    const struct token *macro_name = NULL;
    for (const struct token *at = tokens.items; at->kind != TOKEN_END; at++) {
        macro_name = at->kind == TOKEN_DEFINE    ? at + 1
                     : at->kind == TOKEN_NEWLINE ? NULL
                                                 : macro_name;
        const struct token *open = token_in(at, OPENERS) ? arguments_of(at) : NULL;
        if (!open) {
            continue;
        }
        char call[LONGEST_CALL];
        snprintf(call, sizeof call, "%.*s", (int)(open->partner->text + 1 - open->text),
                 open->text);
        bool writes = token_in(at, WRITERS) ||
                      mentions(call + strcspn(call, ","), "\"w|'w|\"a|'a|stdout|::out");
        /* In a compiled language, a bare open(x, y) is probably the program's own function. */
        bool is_own = token_is(at, "open") && !strpbrk(call, "\"'") &&
                      !traits_of(source->language)->is_interpreted &&
                      !(at > tokens.items && token_is(at - 1, "."));
        bool is_standard = mentions(call, "(0)|(0,|(1,|/dev/|fileno|FileDescriptor|stderr");
        int *first = writes ? &uses.writing : &uses.reading;
        if (!*first && !is_own && !is_standard) {
            *first = line_of_effect(source, at, macro_name);
        }
    }
    tokens_release(&tokens);
    return uses;
}

bool is_unconditional(const struct source *source, int line)
{
    struct tree tree;
    bool is_free = tree_parse(&tree, &source->text, source->language) == THINICE_OK;
    for (const struct node *node = tree.nodes; is_free && node;
         node = node_after(tree.nodes, node)) {
        bool chooses =
            node->kind == NODE_IF || node->kind == NODE_COMPOUND || node->kind == NODE_CHOICE;
        is_free = !chooses || line < node->first->line || line > node->end[-1].line;
    }
    tree_release(&tree);
    return is_free;
}
