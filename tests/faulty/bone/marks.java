import java.util.Scanner;

public class Main {
    static int n, m, t, ex, ey;
    static char[][] map;
    static boolean[][] seen = new boolean[8][8];
    static boolean ok;
    static int[][] step = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } };

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        while (sc.hasNext()) {
            n = sc.nextInt();
            m = sc.nextInt();
            t = sc.nextInt();
            if (n == 0) break;
            map = new char[n][];
            int sx = 0, sy = 0;
            for (int i = 0; i < n; i++) {
                map[i] = sc.next().toCharArray();
                for (int j = 0; j < m; j++) {
                    if (map[i][j] == 'S') {
                        sx = i;
                        sy = j;
                    } else if (map[i][j] == 'D') {
                        ex = i;
                        ey = j;
                    }
                }
            }
            ok = false;
            seen[sx][sy] = true;
            if (t < n * m) dfs(sx, sy, 0);
            seen[sx][sy] = false;
            System.out.println(ok ? "YES" : "NO");
        }
    }

    private static void dfs(int x, int y, int time) {
        if (x == ex && y == ey) {
            if (time == t) ok = true;
            return;
        }
        int rest = t - time - Math.abs(x - ex) - Math.abs(y - ey);
        if (ok || rest < 0 || rest % 2 != 0) return;
        for (int[] d : step) {
            int a = x + d[0], b = y + d[1];
            if (a < 0 || b < 0 || a >= n || b >= m) continue;
            if (seen[a][b] || map[a][b] == 'X') continue;
            seen[a][b] = true;
            dfs(a, b, time + 1);
            seen[a][b] = false;
        }
    }
}
