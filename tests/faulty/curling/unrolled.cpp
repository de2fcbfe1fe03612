#include <cstdio>
#include <cstring>
#define MAX 23
int a[MAX][MAX], n, m, ans;
struct node { int x, y; } st;
void solve(int x, int y, int k)
{
	int i;
	if (k > 10) return;
	if (a[x-1][y] != 1) {
		for (i = x-1; i >= 1 && a[i][y] == 0; i--);
		if (i >= 1 && a[i][y] == 3) { if (k < ans) ans = k; return; }
		if (i >= 1) { a[i][y] = 0; solve(i+1, y, k+1); a[i][y] = 1; }
	}
	if (a[x+1][y] != 1) {
		for (i = x+1; i <= n && a[i][y] == 0; i++);
		if (i <= n && a[i][y] == 3) { if (k < ans) ans = k; return; }
		if (i <= n) { a[i][y] = 0; solve(i-1, y, k+1); a[i][y] = 1; }
	}
	if (a[x][y-1] != 1) {
		for (i = y-1; i >= 1 && a[x][i] == 0; i--);
		if (i >= 1 && a[x][i] == 3) { if (k < ans) ans = k; return; }
		if (i >= 1) { a[x][i] = 0; solve(x, i+1, k+1); a[x][i] = 1; }
	}
	if (a[x][y+1] != 1) {
		for (i = y+1; i <= m && a[x][i] == 0; i++);
		if (i <= m && a[x][i] == 3) { if (k < ans) ans = k; return; }
		if (i <= m) { a[x][i] = 0; solve(x, i-1, k+1); a[x][i] = 1; }
	}
}
int main()
{
	while (~scanf("%d%d", &m, &n) && (n || m)) {
		for (int i = 1; i <= n; i++)
			for (int j = 1; j <= m; j++) {
				scanf("%d", &a[i][j]);
				if (a[i][j] == 2) st.x = i, st.y = j, a[i][j] = 0;
			}
		ans = 11;
		solve(st.x, st.y, 1);
		printf("%d\n", ans < 11 ? ans : -1);
	}
	return 0;
}
