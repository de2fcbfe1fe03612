#include <stdio.h>
#include <string.h>
#include <stdlib.h>
const int MAXN = 10;
char g[MAXN][MAXN];
int n, m, T, flag, tx, ty;
void DFS(int x, int y, int t)
{
    if (flag) return;
    if (x < 0 || y < 0 || x >= n || y >= m) return;
    if (g[x][y] == 'X') return;
    if (g[x][y] == 'D')
    {
        if (t == T) flag = 1;
        return;
    }
    if (t >= T) return;
    char old = g[x][y];
    g[x][y] = 'X';
    DFS(x + 1, y, t + 1);
    DFS(x - 1, y, t + 1);
    DFS(x, y + 1, t + 1);
    DFS(x, y - 1, t + 1);
    g[x][y] = old;
}
int main()
{
#ifndef ONLINE_JUDGE
    freopen("in.txt", "r", stdin);
#endif
    while (scanf("%d %d %d", &n, &m, &T), n || m || T)
    {
        int sx, sy, room = 0;
        for (int i = 0; i < n; i++)
        {
            scanf("%s", g[i]);
            for (int j = 0; j < m; j++)
                switch (g[i][j])
                {
                case 'S': sx = i; sy = j; break;
                case 'D': tx = i; ty = j; room++; break;
                case '.': room++;
                }
        }
        flag = 0;
        if (room >= T && (abs(sx - tx) + abs(sy - ty)) % 2 == T % 2)
            DFS(sx, sy, 0);
        printf(flag ? "YES\n" : "NO\n");
    }
    return 0;
}
