/* A right solution that reads a letter at a time into a padded array, from row and column 1. */
#include <stdio.h>
#include <string.h>

#define EACH(i, n) for (int i = 1; i <= (n); i++)

static char a[12][12];
static int n, m, t;

static int go(int x, int y, int k)
{
    char was = a[x][y];
    if (was == 'D' || was == 'X' || k == t) {
        return was == 'D' && k == t;
    }
    a[x][y] = 'X';
    int won =
        go(x - 1, y, k + 1) || go(x, y - 1, k + 1) || go(x + 1, y, k + 1) || go(x, y + 1, k + 1);
    a[x][y] = was;
    return won;
}

int main(void)
{
    while (scanf("%d%d%d", &n, &m, &t) == 3 && n) {
        int x = 0, y = 0, colour = t, open = 0;
        memset(a, 'X', sizeof a);
        getchar(); /* the header's line end */
        EACH(i, n)
        {
            EACH(j, m)
            {
                a[i][j] = (char)getchar();
                open += a[i][j] != 'X';
                colour += a[i][j] == 'S' || a[i][j] == 'D' ? i + j : 0;
                if (a[i][j] == 'S') {
                    x = i, y = j;
                }
            }
            getchar(); /* the row's */
        }
        printf("%s\n", t < open && colour % 2 == 0 && go(x, y, 0) ? "YES" : "NO");
    }
    return 0;
}
