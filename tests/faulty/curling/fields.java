import java.io.*;
import java.util.*;

public class Main {
	int w, h, ans;
	int[][] board;
	final int[] DX = {0, 0, 1, -1};
	final int[] DY = {1, -1, 0, 0};

	boolean out(int x, int y) {
		return x < 0 || x >= w || y < 0 || y >= h;
	}

	void rec(int x, int y, int depth) {
		if (depth >= 10) return;
		dirs: for (int k = 0; k < 4; k++) {
			int nx = x + DX[k], ny = y + DY[k];
			if (out(nx, ny) || board[ny][nx] == 1) continue;
			while (board[ny][nx] != 1) {
				if (board[ny][nx] == 3) {
					ans = Math.min(ans, depth + 1);
					return;
				}
				nx += DX[k];
				ny += DY[k];
				if (out(nx, ny)) continue dirs;
			}
			board[ny][nx] = 0;
			rec(nx - DX[k], ny - DY[k], depth + 1);
			board[ny][nx] = 1;
		}
	}

	void run() throws IOException {
		StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
		PrintWriter pw = new PrintWriter(System.out);
		for (;;) {
			in.nextToken(); w = (int) in.nval;
			in.nextToken(); h = (int) in.nval;
			if ((w | h) == 0) break;
			board = new int[h][w];
			int sx = -1, sy = -1;
			for (int y = 0; y < h; y++)
				for (int x = 0; x < w; x++) {
					in.nextToken();
					board[y][x] = (int) in.nval;
					if (board[y][x] == 2) { sx = x; sy = y; }
				}
			ans = Integer.MAX_VALUE;
			rec(sx, sy, 0);
			pw.println(ans == Integer.MAX_VALUE ? -1 : ans);
		}
		pw.flush();
	}

	public static void main(String[] args) throws IOException {
		new Main().run();
	}
}
