#include <cstdio>
int g[21][21], w, h, qx[9999], qy[9999], qs[9999];
int dx[4] = {1, -1, 0, 0}, dy[4] = {0, 0, 1, -1};
int bfs(int sx, int sy) {
    int head = 0, tail = 1;
    qx[0] = sx; qy[0] = sy; qs[0] = 0;
    for (; head < tail; head++) {
        if (qs[head] >= 10) break;
        for (int d = 0; d < 4; d++) {
            int x = qx[head] + dx[d], y = qy[head] + dy[d], run = 0;
            while (x >= 0 && y >= 0 && x < h && y < w && g[x][y] != 1) {
                if (g[x][y] == 3) return qs[head] + 1;
                x += dx[d]; y += dy[d]; run++;
            }
            if (x < 0 || y < 0 || x >= h || y >= w || run == 0) continue;
            g[x][y] = 0;
            qx[tail] = x - dx[d]; qy[tail] = y - dy[d]; qs[tail++] = qs[head] + 1;
        }
    }
    return -1;
}
int main() {
    while (scanf("%d %d", &w, &h), w) {
        int sx = 0, sy = 0;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++) {
                scanf("%d", &g[i][j]);
                if (g[i][j] == 2) sx = i, sy = j;
            }
        printf("%d\n", bfs(sx, sy));
    }
}
