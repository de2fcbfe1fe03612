/* The preprocessor, and the reader of compilers' messages. */
#include "source/diagnostics.h"
#include "source/syntax/tokens.h"
#include "support/unit.h"

static void assert_compiled(const char *text, const char *expected)
{
    struct tokens tokens;
    struct buffer words = {0};
    assert_true(tokens_read(&tokens, text, strlen(text), LANGUAGE_C));
    for (const struct token *at = tokens.items; at->kind != TOKEN_END; at++) {
        if (token_in(at, "a b c d")) {
            buffer_add(&words, at->text, 1);
        }
    }
    assert_string_equal(buffer_text(&words), expected);
    buffer_release(&words);
    tokens_release(&tokens);
}

TEST(only_the_branch_that_a_judge_compiles_is_read)
{
    assert_compiled("#if defined(X)\na\n#elif defined ONLINE_JUDGE\nb\n#else\nc\n#endif\nd", "bd");
    assert_compiled("#if 1\na\n#elif 1\nb\n#else\nc\n#endif\nd", "ad");
    assert_compiled("#if 0\na\n#elif X\nb\n#else\nc\n#endif\nd", "cd");
    assert_compiled("#if 0\n#if 1\na\n#else\nb\n#endif\n#else\nc\n#endif\nd", "cd");
    assert_compiled("#define X 0\n#if X\na\n#endif\n#ifdef X\nb\n#endif", "b");
    assert_compiled("#define X\n#undef X\n#ifndef X\na\n#else\nb\n#endif", "a");
    assert_compiled("#define X 2\n#if !(X < 2 || Y) && X == 2\na\n#else\nb\n#endif", "a");
    assert_compiled("#if 0\n/*\n#endif\n*/ a\n#endif\nb", "b");
}

TEST(every_compilers_form_is_read)
{
    static const struct {
        const char *message;
        enum severity severity;
        int line;
        const char *name;
    } FORMS[] = {
        {"a.c:7:2: error: 'x' undeclared\n", SEVERITY_ERROR, 7, "x"},
        {"./a.c:7: warning: unused 'x'\n", SEVERITY_WARNING, 7, "x"},
        {"b.h:7:2: note: 'x' is here\n", SEVERITY_NOTE, 0, "x"},
        {"a.c:(.text+0x5): undefined reference to `x'\n", SEVERITY_ERROR, 0, "x"},
        {"a.c\r\na.c(7) : error C2065: 'x' : undeclared identifier\r\n", SEVERITY_ERROR, 7, "x"},
        {"a.c(7,2): error C2065: “x”: 未声明的标识符\r\n", SEVERITY_ERROR, 7, "x"},
        {"a.c(7): error C4716: \"x\": Muss einen Wert liefern\r\n", SEVERITY_ERROR, 7, "x"},
        {"a.c(7): 警告 C4715: “x”: 不是所有的控件路径都返回值\r\n", SEVERITY_WARNING, 7, "x"},
        {"  File \"a.c\", line 7\n    f(: error\n    ^\nSyntaxError: bad 'x'\n", SEVERITY_ERROR, 7,
         "x"}};
    for (size_t index = 0; index < COUNT_OF(FORMS); index++) {
        const char *at = FORMS[index].message;
        struct diagnostic said;
        char name[LONGEST_QUOTED_NAME];
        assert_true(next_diagnostic_in("a.c", 9, &at, &said));
        quoted_name(said.text, name);
        assert_int_equal(said.severity, FORMS[index].severity);
        assert_int_equal(said.line, FORMS[index].line);
        assert_string_equal(name, FORMS[index].name);
        assert_false(next_diagnostic_in("a.c", 9, &at, &said));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_the_branch_that_a_judge_compiles_is_read),
        cmocka_unit_test(every_compilers_form_is_read)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
