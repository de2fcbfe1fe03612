/* A right solution: breadth-first search over an array, where each entry knows its parent and the
 * block that it broke. */
#include <stdio.h>

enum { LIMIT = 10, SIDE = 20 };

static struct entry {
    int y, x, throws, parent, *broke;
} list[1500000];
static int ice[SIDE][SIDE], been[SIDE][SIDE], w, h, head, tail;

static void set_blocks(int entry, int value)
{
    for (; entry > 0; entry = list[entry].parent) {
        *list[entry].broke = value;
    }
}

static int cell(int y, int x)
{
    return y < 0 || x < 0 || y >= h || x >= w ? -1 : ice[y][x];
}

static int fewest(void)
{
    for (head = 0, tail = 1; head < tail && list[head].throws < LIMIT; head++) {
        set_blocks(head, 0);
        for (int way = 0; way < 4; way++) {
            int dy = (way == 1) - (way == 3), dx = (way == 2) - (way == 0);
            int y = list[head].y, x = list[head].x, slid = 0;
            for (; cell(y + dy, x + dx) == 0; slid = 1) {
                y += dy, x += dx;
            }
            if (cell(y + dy, x + dx) == 3) {
                return list[head].throws + 1;
            }
            if (cell(y + dy, x + dx) == 1 && slid) {
                list[tail++] =
                    (struct entry){y, x, list[head].throws + 1, head, &ice[y + dy][x + dx]};
            }
        }
        set_blocks(head, 1);
    }
    return -1;
}

int main(void)
{
    while (scanf("%d %d", &w, &h) == 2 && w) {
        for (int at = 0; at < w * h; at++) {
            int y = at / w, x = at % w;
            been[y][x] = 0; /* for the wrong programs that tests make of this */
            if (scanf("%d", &ice[y][x]) == 1 && ice[y][x] == 2) {
                list[0] = (struct entry){y, x, 0, 0, NULL};
                ice[y][x] = 0;
            }
        }
        printf("%d\n", fewest());
    }
    return 0;
}
