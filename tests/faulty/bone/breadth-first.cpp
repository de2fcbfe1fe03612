#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
struct Node { int x, y, t; };
char maze[10][10];
bool vis[10][10];
int n, m, T, dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};
bool bfs(Node s) {
    queue<Node> q;
    memset(vis, 0, sizeof vis);
    vis[s.x][s.y] = true;
    q.push(s);
    while (!q.empty()) {
        Node u = q.front(); q.pop();
        if (maze[u.x][u.y] == 'D') return u.t == T;
        for (int i = 0; i < 4; i++) {
            Node v = {u.x + dx[i], u.y + dy[i], u.t + 1};
            if (v.x < 0 || v.y < 0 || v.x >= n || v.y >= m) continue;
            if (maze[v.x][v.y] == 'X' || vis[v.x][v.y]) continue;
            vis[v.x][v.y] = true;
            q.push(v);
        }
    }
    return false;
}
int main() {
    while (scanf("%d%d%d", &n, &m, &T) == 3 && n) {
        Node s = {0, 0, 0};
        for (int i = 0; i < n; i++) {
            scanf("%s", maze[i]);
            for (int j = 0; j < m; j++) if (maze[i][j] == 'S') s.x = i, s.y = j;
        }
        puts(bfs(s) ? "YES" : "NO");
    }
}
