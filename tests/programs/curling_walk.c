/* A right solution: depth-first search that drops lines no better than the best. */
#include <stdio.h>

static const int DX[4] = {1, 0, -1, 0}, DY[4] = {0, -1, 0, 1};
static int ice[20][20], seen[20][20];
static int width, height, best;

static int inside(int x, int y)
{
    return x >= 0 && x < width && y >= 0 && y < height;
}

static void play(int x, int y, int throws, int last)
{
    (void)last; /* this and `seen` are here for the wrong programs that tests make of it */
    if (throws >= 10 || throws >= best) {
        return;
    }
    seen[y][x]++;
    for (int way = 0; way < 4; way++) {
        int nx = x + DX[way], ny = y + DY[way];
        if (!inside(nx, ny) || ice[ny][nx] == 1) {
            continue;
        }
        while (inside(nx, ny) && ice[ny][nx] == 0) {
            nx += DX[way], ny += DY[way];
        }
        if (!inside(nx, ny)) {
            continue;
        }
        if (ice[ny][nx] == 3 && throws + 1 < best) {
            best = throws + 1;
        }
        if (ice[ny][nx] == 1) {
            ice[ny][nx] = 0;
            play(nx - DX[way], ny - DY[way], throws + 1, way);
            ice[ny][nx] = 1;
        }
    }
    seen[y][x]--;
}

int main(void)
{
    while (scanf("%d %d", &width, &height) == 2 && width) {
        int start_x = 0, start_y = 0;
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                scanf("%d", &ice[y][x]);
                if (ice[y][x] == 2) {
                    start_x = x, start_y = y;
                }
            }
        }
        ice[start_y][start_x] = 0;
        best = 99;
        play(start_x, start_y, 0, -1);
        printf("%d\n", best == 99 ? -1 : best);
    }
    return 0;
}
