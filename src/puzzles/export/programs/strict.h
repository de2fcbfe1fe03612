/* Reading standard input byte for byte. The first fault ends the program. */
#include <stdio.h>
#include <stdlib.h>

enum { INPUT_VALID = 42, INPUT_INVALID = 43 };

static long line = 1;

static void require(int holds, const char *rule)
{
    if (!holds) {
        fprintf(stderr, "line %ld: %s\n", line, rule);
        exit(INPUT_INVALID);
    }
}

static void read_space(void)
{
    require(getchar() == ' ', "expected one space");
}

static void read_line_end(void)
{
    require(getchar() == '\n', "expected the line to end, with LF alone");
    line++;
}

static int read_number(int most)
{
    int letter = getchar();
    int value = letter - '0';

    require(letter >= '0' && letter <= '9', "expected a digit");
    while ((letter = getchar()) >= '0' && letter <= '9') {
        require(value != 0, "a number has a leading zero");
        value = value * 10 + (letter - '0');
        require(value <= most, "a number is too large");
    }
    require(value <= most, "a number is too large");
    ungetc(letter, stdin);
    return value;
}

static void read_file_end(void)
{
    read_line_end();
    require(getchar() == EOF, "expected the file to end");
}
