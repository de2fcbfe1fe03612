/* Gives every repair and every reader of messages arbitrary bytes. The first byte chooses the
 * language; a form feed divides the source from what a compiler or a runtime says of it. */
#include "run/languages/languages.h"
#include "source/c_repairs.h"
#include "source/java_repairs.h"
#include "source/pasted.h"
#include "source/supplies.h"
#include "tester/clues/file_use.h"
#include "tester/clues/sanitizer.h"
#include "tester/clues/unset.h"
#include "tester/report/difference.h"
#include "text/state/decoder.h"

#include <stdint.h>
#include <stdlib.h>

/* So that the repairs are reached before the fuzzer has learnt to write errors of its own. */
static const char STOCK_MESSAGES[] =
    "a.c:1:1: error: '::main' must return 'int'\n"
    "a.c:1:1: fatal error: x.h: No such file or directory\n"
    "a.c:1:1: error: 'i' was not declared in this scope\n"
    "a.c:1:1: error: 'int y1' redeclared as different kind of entity\n"
    "math.h:1:1: note: previous declaration\n"
    "a.c:1:1: warning: control reaches end of non-void function [-Wreturn-type]\n"
    "a.c:1: error: class A is public, should be declared in a file named A.java\n"
    "a.c:1: error: package b does not exist\n"
    "  symbol: class Scanner\n";

static void require(bool holds)
{
    if (!holds) {
        abort();
    }
}

static int count_lines(const struct buffer *text)
{
    return line_of(text, buffer_text(text) + text->size);
}

static void repair(struct source *source, const char *messages)
{
    struct string_list renamed = {0};
    struct buffer first = {0}, second = {0};
    repair_pasted(source);
    if (source->language == LANGUAGE_JAVA) {
        repair_java(source, messages);
        java_names(&source->text, &first, &second);
        require(word_length(first.bytes) + strlen(".java") == first.size); /* it names no folder */
    } else if (traits_of(source->language)->is_native) {
        repair_includes(source, messages);
        repair_main(source, messages);
        repair_loop_variables(source, messages);
        repair_taken_names(source, messages, &renamed);
        supply_missing_names(source, source->language, messages, &first);
        remove_pauses(&source->text);
    }
    string_list_release(&renamed);
    buffer_release(&first);
    buffer_release(&second);
}

static void read_clues(const struct source *source, const char *messages)
{
    struct suspects suspects = {0};
    struct unset_values values;
    struct buffer text = {0};
    require(find_file_uses(source).reading <= count_lines(&source->text));
    count_errors(source, messages);
    read_crash(source, messages, &suspects);
    read_sanitizers(source, messages, true, &suspects);
    set_unset_values(source, &text, &values);
    buffer_clear(&text);
    write_difference(&text, source, &source->text, false);
    require(is_utf8(text.bytes, text.size) && !strchr(buffer_text(&text), '\033'));
    suspects_release(&suspects);
    buffer_release(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size == 0) {
        return 0;
    }
    const char *bytes = (const char *)data + 1, *divider = memchr(bytes, '\f', size - 1);
    size_t length = divider ? (size_t)(divider - bytes) : size - 1;
    struct source source = {.name = "a.c", .language = LANGUAGE_C + *data % (LANGUAGE_COUNT - 1)};
    source_load(&source, bytes, length);
    buffer_add_text(&source.copy, "a.c");
    buffer_add_text(&source.messages, STOCK_MESSAGES);
    buffer_add(&source.messages, bytes + length, size - 1 - length);

    int lines = count_lines(&source.text);
    language_of_text(&source.text);
    repair(&source, buffer_text(&source.messages));
    require(count_lines(&source.text) == lines && count_lines(&source.written) == lines);
    read_clues(&source, buffer_text(&source.messages));
    source_release(&source);
    return 0;
}
