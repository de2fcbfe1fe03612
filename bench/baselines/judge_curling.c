/* curling as the quickest accepted solutions have it: scanf, then depth-first search that drops any
 * line of play no better than the best so far. It counts its nodes on standard error. */
#include <stdio.h>
#include <string.h>

enum { ICE, BLOCK, START, GOAL, OUTSIDE };
enum { SIDE = 22, TOO_MANY = 11 };

static unsigned char rink[SIDE * SIDE];
static int fewest;
static unsigned long long nodes;

static void throw_from(int stone, int number)
{
    static const int STEPS[] = {1, SIDE, -1, -SIDE};
    nodes++;
    for (int way = 0; way < 4 && number < fewest; way++) {
        int step = STEPS[way];
        int end = stone + step;
        while (rink[end] == ICE) {
            end += step;
        }
        if (rink[end] == GOAL) {
            fewest = number;
        } else if (rink[end] == BLOCK && end != stone + step && number + 1 < fewest) {
            rink[end] = ICE;
            throw_from(end - step, number + 1);
            rink[end] = BLOCK;
        }
    }
}

/* Returns the start. */
static int read_rink(int width, int height)
{
    int start = 0;
    memset(rink, OUTSIDE, sizeof rink);
    for (int row = 1; row <= height; row++) {
        for (int at = row * SIDE + 1, cell = 0; at <= row * SIDE + width && scanf("%d", &cell) == 1;
             at++) {
            start = cell == START ? at : start;
            rink[at] = (unsigned char)(cell == START ? ICE : cell);
        }
    }
    return start;
}

int main(void)
{
    int width = 0;
    int height = 0;
    while (scanf("%d %d", &width, &height) == 2 && width > 0) {
        fewest = TOO_MANY;
        throw_from(read_rink(width, height), 1);
        printf("%d\n", fewest == TOO_MANY ? -1 : fewest);
    }
    fprintf(stderr, "work %llu\n", nodes);
    return 0;
}
