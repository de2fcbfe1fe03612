/* Each family of mutation operators undoes the slips that it is for. */
#include "repair/mutations/mutant.h"
#include "support/unit.h"

#include <string.h>

/* In the text, @old@new@ is a piece that the mutation must change. */
struct slip {
    enum language language;
    const char *text;
};

static void split_slip(const char *text, struct buffer *written, struct buffer *meant)
{
    for (int part = 0; *text; text++) {
        part = (part + (*text == '@')) % 3;
        buffer_add(written, text, *text != '@' && part != 2);
        buffer_add(meant, text, *text != '@' && part != 1);
    }
}

static bool is_undone(struct slip slip, const struct task_constants *constants)
{
    struct buffer written = {0}, meant = {0}, changed = {0};
    struct tree tree;
    struct mutation_list mutations;
    split_slip(slip.text, &written, &meant);
    assert_int_equal(tree_parse(&tree, &written, slip.language), THINICE_OK);
    mutations_list(&mutations, &tree, constants);
    bool found = false;
    for (size_t index = 0; index < mutations.count && !found; index++) {
        mutant_apply(&mutations, (struct mutant){1, {index}}, &changed);
        found = strcmp(buffer_text(&changed), buffer_text(&meant)) == 0;
    }
    mutations_release(&mutations);
    tree_release(&tree);
    buffer_release(&written);
    buffer_release(&meant);
    buffer_release(&changed);
    return found;
}

static void check_slips(const struct slip *slips, size_t count, struct task_constants constants)
{
    int missed = 0;
    for (const struct slip *slip = slips; slip < slips + count; slip++) {
        if (!is_undone(*slip, &constants)) {
            print_error("no mutation gives %s\n", slip->text);
            missed++;
        }
    }
    assert_int_equal(missed, 0);
}

TEST(numbers_get_the_type_that_they_need)
{
    static const struct slip SLIPS[] = {
        {LANGUAGE_C, "int main() { int n; @int@long long@ s = 0; s += n; printf(@\"%d %5d\"@\"%d "
                     "%5lld\"@, n, s); }"},
        {LANGUAGE_C, "int main() { @int@long long@ a, b; scanf(@\"%d%d\"@\"%lld%lld\"@, &a, &b); "
                     "printf(@\"%d%%\"@\"%lld%%\"@, a * b); }"},
        {LANGUAGE_CPP, "@int@long long@ f(int n) { @int@long long@ p = 1; p *= n; return p; } int "
                       "main() { cout << f(20); }"},
        {LANGUAGE_JAVA, "class M { static void main() { @int@long@ a = in.@nextInt@nextLong@(); "
                        "System.out.println(a * a); } }"},
        {LANGUAGE_C, "int main() { int a, b; long long c = @a@(long long)a@ * b; }"},
        {LANGUAGE_C, "int main() { double x; scanf(@\"%f\"@\"%lf\"@, &x); }"},
        {LANGUAGE_C, "int main() { int a, b; double x = @a@(double)a@ / b; }"},
        {LANGUAGE_C, "int main() { int a, b, c = @a@(a + b - 1)@ / b; }"},
        {LANGUAGE_C,
         "int main() { double x; @int@double@ s = 0; s += x; printf(@\"%d\"@\"%f\"@, s); }"},
        {LANGUAGE_C, "int main() { float x, y; if (x @<@>@ y) x = y; }"},
        {LANGUAGE_PYTHON, "a = 3\nprint(a @/@//@ 2)\n"},
    };
    check_slips(SLIPS, COUNT_OF(SLIPS), (struct task_constants){0});
}

TEST(loops_and_first_values_are_mended)
{
    static const struct slip SLIPS[] = {
        {LANGUAGE_CPP,
         "int main() { int n, w; for (int j = @w; j <= n; j++@n; j >= w; j--@) f(j); }"},
        {LANGUAGE_C, "int main() { int n, i; for (i = @0; i < n@1; i <= n@; i++) f(i); }"},
        {LANGUAGE_PYTHON, "n = 3\nfor i in @range(n)@reversed(range(n))@:\n    print(i)\n"},
        {LANGUAGE_C, "int main() { int x, best = @0@-2147483647@; if (x > best) best = x; }"},
        {LANGUAGE_PYTHON, "low = @0@float('inf')@\nx = 1\nlow = min(low, x)\n"},
        {LANGUAGE_C, "int main() { int a, b, m = a; if (a @<@>@ m) m = a; if (m @>@<@ b) m = b; }"},
        {LANGUAGE_C, "int main() { int p;@@ p = 1;@ p *= 2; }"},
        {LANGUAGE_C,
         "int main() { int i, s = 0; for (i = 0; i < 3; i++) { @@s = 0; @s += i; f(s); } }"},
        {LANGUAGE_C,
         "int main() { char s[9]; int c, i = 0; while (f()) s[i++] = c;@@ s[i] = '\\0';@ }"},
        {LANGUAGE_C, "int main() { int c; while ((c = getchar()) != '\\n'@@ && c != EOF@) f(c); }"},
        {LANGUAGE_C, "int main() { char s[9]; @gets(s)@scanf(\"%s\", s)@; }"},
    };
    check_slips(SLIPS, COUNT_OF(SLIPS), (struct task_constants){0});
}

TEST(a_missing_case_is_made_from_the_programs_own_code)
{
    static const struct slip SLIPS[] = {
        {LANGUAGE_C,
         "int main() { int a, b; while (a) { if (b > 0) a--; } if (a@@ && b <= 0@) f(); }"},
        {LANGUAGE_C,
         "int main() { int a, b; while (f()) { if (a) { if (b) g(b); } }@@ if (b) g(b);@ }"},
        {LANGUAGE_C,
         "int p[9]; int top(int a) { return a; } int main() { int a, b; p[@a@top(a)@] = top(b); }"},
        {LANGUAGE_C, "int main() { int a; switch (a) { case 1: f();@@ break;@ case 2: g(); } }"},
        {LANGUAGE_C,
         "int main() { int a; if (a > 1) puts(\"a\"); @if@else if@ (a > 0) puts(\"b\"); }"},
        {LANGUAGE_C, "int main() { int a; if (@0 <= a < 9@0 <= a && a < 9@) f(); }"},
        {LANGUAGE_C, "int main() { int a; if (a == 1 || @2@a == 2@) f(); }"},
        {LANGUAGE_C, "int main() { int a, b; a @=+@+=@ b; }"},
        {LANGUAGE_JAVA, "class M { static void main() { String s = g(); if (@s == "
                        "\"a\"@s.equals(\"a\")@) g(); } }"},
    };
    check_slips(SLIPS, COUNT_OF(SLIPS), (struct task_constants){0});
}

TEST(rewrite_rules_fill_their_holes)
{
    static const struct slip SLIPS[] = {
        {LANGUAGE_C, "int main() { int a, b; f(@a * b / g(a, b)@a / g(a, b) * b@); }"},
        {LANGUAGE_C, "int main() { int a; if (a % 2 @== 1@!= 0@) f(); }"},
        {LANGUAGE_PYTHON,
         "y = 4\nif @y % 4 == 0@(y % 4 == 0 and y % 100 != 0 or y % 400 == 0)@:\n    f()\n"},
        {LANGUAGE_C,
         "int main() { int s, x; while (f()) { s += x;@@ s %= 10007;@ } g(s % 10007); }"},
        {LANGUAGE_C, "int main() { char c; f('#'); if (c @== '.'@!= '#'@) f(c); }"},
        {LANGUAGE_CPP, "int main() { string s; s = @s + \"0\"@\"0\" + s@; }"},
        {LANGUAGE_CPP, "int a[9], n; int main() { sort(a + 1, a + n@@ + 1@); }"},
        {LANGUAGE_JAVA, "class M { static void main() { int n = 3; int[] a = g(); for (int i = 0; "
                        "i < n; i++) g(); Arrays.sort(a@@, 0, n@); } }"},
        {LANGUAGE_PYTHON, "q = [1]\nx = q.pop(@@0@)\n"},
        {LANGUAGE_CPP, "struct P { int a, b; }; bool f(P p, P q) { return @p.a > q.a@(p.a != q.a ? "
                       "p.a > q.a : p.b < q.b)@; } int main() { P p; f(p, p); p.b = 1; }"},
        {LANGUAGE_C,
         "int e[9][9]; int main() { int a, b, c; @@if (c < e[a][b]) @e[a][b] = e[b][a] = c; }"},
        {LANGUAGE_PYTHON,
         "seen = set()\nwhile f():\n    x = f()\n@@    if x in seen: continue\n@    seen.add(x)\n"},
        {LANGUAGE_C,
         "#define FAR 99999\nint main() { int d = FAR; printf(\"%d\", @d@(d >= FAR ? -1 : d)@); }"},
        {LANGUAGE_C, "void f(int n) { while (g()) { printf(\"%d\", n); return; }@@ printf(\"%d\", "
                     "-1);@ } int main() { f(1); }"},
    };
    check_slips(SLIPS, COUNT_OF(SLIPS), (struct task_constants){0});
}

TEST(a_hole_is_not_filled_with_code_that_changes_something)
{
    const struct slip slip = {LANGUAGE_C, "int main() { int a; f(@a++ ^ 2@a++ * a++@); }"};
    assert_false(is_undone(slip, &(struct task_constants){0}));
}

TEST(forgotten_inputs_and_rounds_are_provided_for)
{
    static const struct slip SLIPS[] = {
        {LANGUAGE_C, "int f(int n) { @@if (n < 2) return 0; @return 1; } int main() { f(1); }"},
        {LANGUAGE_C, "int main() { int a, b; scanf(\"%d%d\", &a, &b); @@if (a > b) { int held = a; "
                     "a = b; b = held; } @f(a, b); }"},
        {LANGUAGE_PYTHON, "a, b = map(int, input().split())\n@@a, b = sorted((a, b))\n@f(a, b)\n"},
        {LANGUAGE_CPP, "int main() { int u, v; while (cin >> u >> v) { g[u].push_back(v);@@ "
                       "g[v].push_back(u);@ } }"},
        {LANGUAGE_C, "int main() { int t, c; while (f()) { t = c; @@c = 0; @if (t > 9) c = 1; } }"},
        {LANGUAGE_C, "int d[9], a[9]; int main() { for (int i = 0; i < 9; i++) { @@d[i] = a[i]; "
                     "@if (f()) d[i] = d[0] + a[i]; } }"},
        {LANGUAGE_C, "int main() { int i, j; @for (i = 0; i < 3; i++) for (j = 0; j < 4; j++)@for "
                     "(j = 0; j < 4; j++) for (i = 0; i < 3; i++)@ f(i, j); }"},
        {LANGUAGE_PYTHON, "for @i in a@j in b@:\n    for @j in b@i in a@:\n        f(i, j)\n"},
        {LANGUAGE_C, "int main() { int n; @while (n)@do@ { n /= 2; }@@ while (n);@ }"},
        {LANGUAGE_C, "int a[9]; int main() { int k, i; while (f()) k = g(@a[i]@k@, a[i + 1]); }"},
        {LANGUAGE_CPP,
         "int main() { string s; int n = s.size(); for (int i = 0; i < @n@s.size()@; i++) f(); }"},
    };
    check_slips(SLIPS, COUNT_OF(SLIPS), (struct task_constants){0});
}

TEST(blind_mutations_use_the_functions_own_parts)
{
    static const struct slip SLIPS[] = {
        {LANGUAGE_C, "int main() { int a, b, sum; sum += a + b; f(@sum@a + b@); }"},
        {LANGUAGE_C, "int main() { int a, b, m; f(m); g(@a - b@(a - b) % m@); }"},
        {LANGUAGE_PYTHON, "a = b = 3\nf(@a@a // b@, b)\n"},
        {LANGUAGE_C, "int main() { int a, b, s = a * b; if (s < 0@@ || a < 0@) f(); }"},
        {LANGUAGE_C, "int main() { int a; g(a); while (f()) { a++;@@ g(a);@ } }"},
    };
    check_slips(SLIPS, COUNT_OF(SLIPS), (struct task_constants){0});
    assert_false(is_undone(SLIPS[0], &(struct task_constants){.cells = "0123"}));
}

TEST(beginners_searches_are_mended)
{
    static const struct slip SLIPS[] = {
        {LANGUAGE_C,
         "int ok; void f(int @ok@unused_ok@) { ok = 1; } int main() { f(0); return ok; }"},
        {LANGUAGE_CPP, "#define FOR(i, n) for (i = 0; i < n; i++)\nint d; void f() { @@int d; "
                       "@FOR(d, 4) f(); } int main() { f(); }"},
        {LANGUAGE_JAVA,
         "class P { int x, y; void run(P p) { P q = @p@new P(p.x, p.y)@; run(q); } }"},
        {LANGUAGE_JAVA,
         "class M { static void main() { int[][] g = h(), c = "
         "@g.clone()@java.util.Arrays.stream(g).map(int[]::clone).toArray(int[][]::new)@; } }"},
        {LANGUAGE_JAVA,
         "class M { int main(int a) { while (g()) { a++; @return a; @@} return @9@a@; } }"},
        {LANGUAGE_JAVA, "class M { void main(int r, String s) { g(new P(@s.indexOf('D'), r@r, "
                        "s.indexOf('D')@)); } }"},
        {LANGUAGE_CPP, "struct N { int t; }; int main() { N a, b; b.t @|=@= a.t |@ 4; }"},
        {LANGUAGE_C, "int g[9][9]; void f(int r, int c) { int k; if (k) { g[@r][k@k][c@] = 0; f(k "
                     "- 1, c); g[@r][k@k][c@] = 1; } } int main() { f(0, 0); }"},
        {LANGUAGE_C, "void f(int r, int c) { while (h()) { int a = r, b = c; while (h()) a++;@@ if "
                     "(a == r && b == c) continue;@ f(a, b); } } int main() { f(0, 0); }"},
        {LANGUAGE_C, "int main() { int w, h; @scanf(\"%d%d\", &w, &h);@while (scanf(\"%d%d\", &w, "
                     "&h) != EOF && w) {@ f(w);@@ }@ return 0; }"},
        {LANGUAGE_C, "int w, h; int load() { scanf(\"%d%d\", &w, &h); return @1@w != 0@; } int "
                     "main() { while (load()) puts(\"\"); }"},
        {LANGUAGE_PYTHON, "def main():\n    if input() == \"0\":\n        @return@raise "
                          "SystemExit@\n@@while True: @main()\n"},
        {LANGUAGE_PYTHON, "row = @input().split()@list(map(int, input().split()))@\n"},
        {LANGUAGE_PYTHON,
         "def f(x, gone):\n    if x not in gone:\n        f(x, @@gone | @{x})\nf(0, set())\n"},
    };
    check_slips(SLIPS, COUNT_OF(SLIPS), (struct task_constants){.cells = "0123", .most_moves = 10});
}

TEST(the_reference_lends_constants_expressions_and_cases)
{
    static const struct slip SLIPS[] = {
        {LANGUAGE_C, "int main() { int t; printf(\"%d\", t / @360@3600@); }"},
        {LANGUAGE_C, "int main() { int t, m; m = @t / 60@t / 60 % 60@; }"},
        {LANGUAGE_C, "int g(int k) { @@if (k < 2) return 0; @return k; } int main() { g(1); }"},
    };
    struct source reference = {.language = LANGUAGE_C};
    buffer_add_text(&reference.text, "#define UNIT 60\nint f(int n) { if (n < 2) return 0;\n"
                                     "int hours = n / 3600; return n / UNIT % UNIT; }");
    check_slips(SLIPS, COUNT_OF(SLIPS), (struct task_constants){.reference = &reference});
    buffer_release(&reference.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_get_the_type_that_they_need),
        cmocka_unit_test(loops_and_first_values_are_mended),
        cmocka_unit_test(a_missing_case_is_made_from_the_programs_own_code),
        cmocka_unit_test(rewrite_rules_fill_their_holes),
        cmocka_unit_test(a_hole_is_not_filled_with_code_that_changes_something),
        cmocka_unit_test(forgotten_inputs_and_rounds_are_provided_for),
        cmocka_unit_test(blind_mutations_use_the_functions_own_parts),
        cmocka_unit_test(beginners_searches_are_mended),
        cmocka_unit_test(the_reference_lends_constants_expressions_and_cases)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
