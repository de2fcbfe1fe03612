#include <iostream>
#include <vector>
#include <functional>
#include <algorithm>

enum Cell { ICE, BLOCK, START, GOAL };
constexpr int LIMIT = 10;

int main() {
    int width, height;
    while (std::cin >> width >> height && width) {
        std::vector<std::vector<int>> rink(height, std::vector<int>(width));
        std::pair<int, int> from;
        for (int row = 0; row < height; ++row) {
            for (int col = 0; col < width; ++col) {
                std::cin >> rink[row][col];
                if (rink[row][col] == START) from = {row, col};
            }
        }
        const int drow[4] = {-1, 0, 1, 0};
        const int dcol[4] = {0, 1, 0, -1};
        int best = LIMIT + 1;
        auto inside = [&](int r, int c) { return r >= 0 && r < height && c >= 0 && c < width; };
        std::function<void(int, int, int)> play = [&](int r, int c, int throws) {
            if (throws + 1 >= best) return;
            for (int d = 0; d < 4; ++d) {
                int nr = r, nc = c, slid = 0;
                while (inside(nr + drow[d], nc + dcol[d])) {
                    int &next = rink[nr + drow[d]][nc + dcol[d]];
                    if (next == GOAL) {
                        best = std::min(best, throws + 1);
                        break;
                    }
                    if (next == BLOCK) {
                        if (slid > 0) {
                            next = ICE;
                            play(nr, nc, throws + 1);
                            next = BLOCK;
                        }
                        break;
                    }
                    nr += drow[d];
                    nc += dcol[d];
                    ++slid;
                }
            }
        };
        play(from.first, from.second, 0);
        std::cout << (best > LIMIT ? -1 : best) << "\n";
    }
}
