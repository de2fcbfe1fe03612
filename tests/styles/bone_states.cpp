// A right solution: breadth-first search in which each state carries the cells that it has used.
#include <cstdint>
#include <cstdlib>
#include <deque>
#include <iostream>
#include <set>
#include <string>
#include <vector>

struct State {
    int cell, time;
    std::uint64_t used;
};

int main()
{
    for (int rows, columns, limit; std::cin >> rows >> columns >> limit && rows;) {
        std::string cells, line;
        for (int row = 0; row < rows; row++) {
            std::cin >> line;
            cells += line;
        }
        int start = cells.find('S'), door = cells.find('D'), open = 0;
        for (char cell : cells) {
            open += cell != 'X';
        }
        std::set<int> seen{start};
        std::deque<State> todo;
        if (limit < open) {
            todo.push_back({start, 0, 1ULL << start});
        }
        bool escaped = false;
        for (; !todo.empty() && !escaped; todo.pop_front()) {
            const State now = todo.front();
            int row = now.cell / columns, column = now.cell % columns;
            int spare = limit - now.time - abs(row - door / columns) - abs(column - door % columns);
            escaped = now.cell == door && now.time == limit;
            if (now.cell == door || spare < 0 || spare % 2) {
                continue;
            }
            for (int next : {row ? now.cell - columns : -1, column ? now.cell - 1 : -1,
                             column + 1 < columns ? now.cell + 1 : -1,
                             row + 1 < rows ? now.cell + columns : -1}) {
                if (next >= 0 && cells[next] != 'X' && !(now.used >> next & 1)) {
                    todo.push_back({next, now.time + 1, now.used | 1ULL << next});
                }
            }
        }
        std::cout << (escaped ? "YES" : "NO") << '\n';
    }
}
