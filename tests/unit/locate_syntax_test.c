/* The tolerant parser, on programs in unlike styles and on garbage. */
#include "core/random.h"
#include "repair/schemata/schemata.h"
#include "support/allocations.h"
#include "support/unit.h"

#include <string.h>

static const struct example {
    enum language language;
    const char *text;
} EXAMPLES[] = {
    {LANGUAGE_C,
     "#include <stdio.h>\n"
     "#define IN(x,y) ((x)>=0&&(x)<n&&(y)>=0&&(y)<m)\n"
     "typedef struct { int x, y; } P; char g[9][9]; int n, m, t, d[4][2] = {{0,1},{1,0}};\n"
     "int go(int x, int y, int k) { int i; if (g[x][y] == 'D') return k == t;\n"
     "  for (i = 0; i < 4; i++) if (IN(x + d[i][0], y)) { g[x][y] = 'X'; go(x + 1, y, k + 1); }\n"
     "  do --i; while (i); switch (k) { case 1: break; } return (int)sizeof(g) ? 0 : 1; }\n"
     "main() { while (scanf(\"%d%d%d\", &n, &m, &t), n) puts(go(0, 0, 0) ? \"YES\" : \"NO\"); }\n"},
    {LANGUAGE_CPP,
     "#include <bits/stdc++.h>\n"
     "#define rep(i,n) for(int i=0;i<(n);i++)\n"
     "struct S { vector<vector<int>> g; int n, m; S(int a) : n(a), m{a} {}\n"
     "  int go(int x, int y) const { rep(k, 4) if (g[x][y] < 3 && x > n) return go(x, y + 1);\n"
     "    auto f = [&](int a) -> bool { return a < m; }; pair<int, int> p(x, y);\n"
     "    auto [r, c] = p; for (auto &v : g) v = std::vector<int>(r); return f(c); } };\n"
     "int main() { int n, m; while (cin >> n >> m && n) cout << S(n).go(0, 0) << endl; }\n"},
    {LANGUAGE_JAVA,
     "import java.util.*;\n"
     "public class Main { static int n, m; static int[][] g = new int[9][9];\n"
     "  static Queue<int[]> q = new LinkedList<>();\n"
     "  static boolean go(int x, int y) { outer: for (int[] d : g) { continue outer; }\n"
     "    try { q.add(new int[] {x, y}); } catch (Exception e) { } return go(x + 1, y); }\n"
     "  public static void main(String[] a) throws Exception { Scanner s = new "
     "Scanner(System.in);\n"
     "    while (true) { n = s.nextInt(); m = s.nextInt(); System.out.println(go(0, 0)); } } }\n"},
    {LANGUAGE_PYTHON, "import sys\n"
                      "D = [(0, 1), (1, 0)]\n"
                      "\n"
                      "def go(x, y, k):  # it's a comment\n"
                      "    if (x, y) not in seen and 0 <= x < n: return True\n"
                      "    elif g[x][y] == 'X': k += 1\n"
                      "    else: return any(go(x + a, y + b, k + 1) for a, b in D if a)\n"
                      "while True:\n"
                      "    n, m, t = map(int, input().split()); seen = set()\n"
                      "    g = [list(input()[:m]) for _ in range(n)]\n"
                      "    print('YES' if go(0, 0,\n"
                      "                      0) else 'NO', end='\\n')\n"}};

struct parsed {
    struct buffer source;
    struct tree tree;
};

static void parse(struct parsed *parsed, enum language language, const char *text)
{
    *parsed = (struct parsed){0};
    buffer_add_text(&parsed->source, text);
    assert_int_equal(tree_parse(&parsed->tree, &parsed->source, language), THINICE_OK);
}

static void release(struct parsed *parsed)
{
    tree_release(&parsed->tree);
    buffer_release(&parsed->source);
}

static int count_opaque_statements(const struct tree *tree)
{
    int count = 0;
    FOR_EACH_NODE (node, tree->nodes) {
        count += node->kind == NODE_OPAQUE && !token_in(node->first, "case import") &&
                 node->first->kind != TOKEN_DIRECTIVE && !token_is(node->first, ";");
    }
    return count;
}

TEST(follows_every_style_and_finds_the_roles)
{
    for (const struct example *example = EXAMPLES; example < EXAMPLES + COUNT_OF(EXAMPLES);
         example++) {
        struct parsed parsed;
        parse(&parsed, example->language, example->text);
        assert_int_equal(count_opaque_statements(&parsed.tree), 0);
        struct roles roles = find_roles(&parsed.tree);
        assert_true(node_is(roles.search, NODE_FUNCTION, "go"));
        assert_true(node_is(roles.case_loop, NODE_LOOP, "while"));
        assert_true(token_is(roles.header[0], "n") && token_is(roles.header[1], "m"));
        release(&parsed);
    }
}

TEST(a_statement_that_it_cannot_follow_spoils_no_other)
{
    struct parsed parsed;
    parse(&parsed, LANGUAGE_CPP, "int main() { int a = 1; asm volatile(\"\" ::: ); if (a) a++; }");
    const struct node *first = parsed.tree.nodes->child->body->child;
    assert_int_equal(first->kind, NODE_DECLARATION);
    assert_int_equal(first->next->kind, NODE_OPAQUE);
    assert_int_equal(first->next->next->kind, NODE_IF);
    release(&parsed);
}

TEST(lines_are_counted_through_comments_macros_and_every_line_end)
{
    struct parsed parsed;
    parse(&parsed, LANGUAGE_C,
          "\xef\xbb\xbf/* \xc7\xeb\r\n*/ #define A \\\r\n 1\r"
          "#ifndef ONLINE_JUDGE\n don't {\n#endif\n"
          "// \\\n hidden\n"
          "int last;");
    const struct symbol *last = &parsed.tree.symbols[parsed.tree.symbol_count - 1];
    assert_true(token_is(last->name, "last"));
    assert_int_equal(last->name->line, 9);
    assert_int_equal(parsed.tree.symbol_count, 2);
    release(&parsed);
}

TEST(a_name_means_its_innermost_declaration)
{
    struct parsed parsed;
    parse(&parsed, LANGUAGE_CPP, "char a[3][3]; void f() { a[0][0] = 1; int a; a = 2; }");
    const struct node *first = parsed.tree.nodes->last_child->body->child;
    assert_int_equal(symbol_of(&parsed.tree, first->child->child)->dimensions, 2);
    assert_int_equal(type_of(&parsed.tree, first->child->child).kind, VALUE_CHARACTER);
    assert_int_equal(type_of(&parsed.tree, first->next->next->child->child).kind, VALUE_INTEGER);
    release(&parsed);
}

static const struct task_constants CONSTANTS[] = {
    {.cells = ".XSD", .yes = "YES", .no = "NO", .largest_side = 6, .moves_are_in_input = true},
    {.cells = "0123", .cells_are_numbers = true, .no = "-1", .largest_side = 20, .most_moves = 10},
    {0}};

/* Everything that reads a source: parsing, listing mutations, applying them, and writing the
 * switches. Returns whether memory lasted. */
static bool digest(const struct buffer *source, enum language language)
{
    struct tree tree;
    struct mutation_list mutations = {0};
    struct schemata schemata = {0};
    struct buffer changed = {0};
    bool done = tree_parse(&tree, source, language) == THINICE_OK;
    if (done) {
        FOR_EACH_NODE (node, tree.nodes) {
            assert_true(node->first <= node->end &&
                        (!node->parent || node_holds(node->parent, node)));
            assert_true(!node->next || node->end <= node->next->first);
        }
        mutations_list(&mutations, &tree, &CONSTANTS[source->size % COUNT_OF(CONSTANTS)]);
        done = !mutations.failed && schemata_init(&schemata, &mutations);
    }
    if (done) {
        schemata_choose_mutations(&schemata);
        done = schemata_write(&schemata);
    }
    for (size_t index = 0; done && index < mutations.count; index += 7) {
        mutant_apply(&mutations, (struct mutant){1, {index}}, &changed);
        done = !changed.failed;
    }
    buffer_release(&changed);
    schemata_release(&schemata);
    mutations_release(&mutations);
    tree_release(&tree);
    return done;
}

static void damage(struct buffer *out, const char *text, struct random *random)
{
    static const char STRAYS[] = "(){}[]<>;:,=\"'#\\\n\r\t /*&?.\x01\xff";
    int size = (int)strlen(text), at = 0;
    buffer_clear(out);
    while (at < size) {
        int kept = random_between(random, 1, random_below(random, 4) ? size / 2 : 10);
        kept = kept < size - at ? kept : size - at;
        buffer_add(out, text + at, (size_t)kept);
        at += kept + random_below(random, 6);
        if (random_below(random, 2)) {
            buffer_add_char(out, STRAYS[random_below(random, (int)sizeof STRAYS)]);
        } else if (random_below(random, 4) == 0) {
            buffer_add(out, text + random_below(random, size - 20), 20);
        }
    }
}

TEST(damaged_sources_give_a_sound_tree)
{
    struct random random = {1};
    struct buffer source = {0};
    for (size_t round = 0; round < 600; round++) {
        const struct example *example = &EXAMPLES[round % COUNT_OF(EXAMPLES)];
        damage(&source, example->text, &random);
        bool mislabelled = round % 7 == 0;
        assert_true(digest(&source, mislabelled ? EXAMPLES[round / 7 % COUNT_OF(EXAMPLES)].language
                                                : example->language));
    }
    buffer_release(&source);
}

TEST(deep_nesting_neither_overflows_nor_takes_long)
{
    static const char *const OPENERS[] = {
        "(",  "{",     "if(a)", "a=",        "-",    "a+", "a[",
        "f(", "(int)", "a?b:",  "struct s{", "[&]{", "a.", "not "};
    struct buffer source = {0};
    for (size_t index = 0; index < 2 * COUNT_OF(OPENERS); index++) {
        buffer_clear(&source);
        buffer_add_text(&source, index % 2 ? "int main(){" : "x=");
        for (int depth = 0; depth < 1000; depth++) {
            buffer_add_text(&source, OPENERS[index / 2]);
        }
        buffer_add_text(&source, "a;}");
        assert_true(digest(&source, index % 2 ? LANGUAGE_CPP : LANGUAGE_PYTHON));
    }
    buffer_release(&source);
}

TEST(running_out_of_memory_is_reported)
{
    struct buffer source = {0};
    buffer_add_text(&source, EXAMPLES[0].text);
    for (long successes = 0; successes < 400; successes += 1 + successes / 8) {
        allocations_fail_after(successes);
        bool done = digest(&source, LANGUAGE_C);
        assert_int_equal(done, !allocations_restore());
    }
    buffer_release(&source);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(follows_every_style_and_finds_the_roles),
        cmocka_unit_test(a_statement_that_it_cannot_follow_spoils_no_other),
        cmocka_unit_test(lines_are_counted_through_comments_macros_and_every_line_end),
        cmocka_unit_test(a_name_means_its_innermost_declaration),
        cmocka_unit_test(damaged_sources_give_a_sound_tree),
        cmocka_unit_test(deep_nesting_neither_overflows_nor_takes_long),
        cmocka_unit_test(running_out_of_memory_is_reported)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
