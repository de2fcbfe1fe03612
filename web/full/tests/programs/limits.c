/* Does the one thing that its input names. */
#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static char large[200 << 20];
static jmp_buf escape;
static char word[32];
volatile int zero;

static int named(const char *name)
{
    return strcmp(word, name) == 0;
}

static int branch(int depth)
{
    return depth < 2 ? depth + zero : branch(depth - 1) + branch(depth - 2);
}

static int descend(int depth)
{
    int below = zero ? 0 : descend(depth + 1);
    return below * below + zero;
}

void main()
{
    gets(word);
    if (named("loop")) {
        for (;;) {
        }
    }
    while (named("read") && getchar() != '#') {
    }
    while (named("fill")) {
        memset(large, zero, 1 << 20);
    }
    while (named("print")) {
        puts("YES");
    }
    while (named("complain")) {
        fputs("here\n", stderr);
    }
    while (named("allocate")) {
        char *volatile block = malloc(1000);
        block[0] = 1;
    }
    while (named("wait") && clock() < CLOCKS_PER_SEC / 100) {
    }
    for (size_t at = 0; named("overrun"); at += 1000) {
        large[at + zero] = 1;
    }
    if (named("reserve")) {
        char *volatile block = malloc(100 << 20);
        block[5] = large[100 << 20] = 1;
    } else if (named("branch")) {
        printf("%d", branch(80));
    } else if (named("sum")) {
        printf("%d", branch(25));
    } else if (named("descend")) {
        printf("%d", descend(0));
    } else if (named("divide")) {
        printf("%d", 7 / zero);
    } else if (named("null")) {
        *(int *)(size_t)zero = 5;
    } else if (named("jump") && !setjmp(escape)) {
        longjmp(escape, 1);
    } else if (named("open")) {
        printf("%d", fopen("/usr/include/stddef.h", "r") || fopen("out.txt", "w"));
    } else if (named("exit")) {
        system("pause");
        exit(3);
    }
    putchar('.' + large[zero]);
    exit(0);
}
