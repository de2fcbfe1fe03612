#include <bits/stdc++.h>
using namespace std;

struct Point {
    int r, c;
    Point(int r = 0, int c = 0) : r(r), c(c) {}
    bool operator==(const Point &o) const { return r == o.r && c == o.c; }
};

class Maze {
public:
    bool read() {
        cin >> rows >> cols >> limit;
        if (rows == 0) return false;
        grid.assign(rows, "");
        used.assign(rows, vector<bool>(cols, false));
        for (auto &line : grid) cin >> line;
        for (int r = 0; r < rows; ++r)
            for (int c = 0; c < cols; ++c) {
                if (grid[r][c] == 'S') start = Point(r, c);
                if (grid[r][c] == 'D') door = Point(r, c);
            }
        return true;
    }
    bool solve() { return limit < rows * cols && walk(start, limit); }

private:
    int rows, cols, limit;
    vector<string> grid;
    vector<vector<bool>> used;
    Point start, door;

    bool open(Point p) const {
        if (p.r < 0 || p.r >= rows || p.c < 0 || p.c >= cols) return false;
        return grid[p.r][p.c] != 'X' && !used[p.r][p.c];
    }
    bool walk(Point p, int left) {
        if (p == door) return left == 0;
        int gap = abs(p.r - door.r) + abs(p.c - door.c);
        if (gap > left || (left - gap) % 2 == 1) return false;
        static const int dr[] = {0, 1, 0, -1}, dc[] = {1, 0, -1, 0};
        used[p.r][p.c] = true;
        for (int k = 0; k < 4; ++k) {
            Point q(p.r + dr[k], p.c + dc[k]);
            if (open(q) && walk(q, left - 1)) return true;
        }
        used[p.r][p.c] = false;
        return false;
    }
};

int main() {
    ios::sync_with_stdio(false);
    Maze maze;
    while (maze.read()) cout << (maze.solve() ? "YES" : "NO") << '\n';
}
