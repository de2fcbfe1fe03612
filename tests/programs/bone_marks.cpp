// A right solution that reads letter by letter, keeps marks apart and tests parity only once.
#include <cstring>
#include <iostream>
using namespace std;

char cell[8][8];
bool used[8][8];
int height, width, deadline;

bool reaches(int y, int x, int clock)
{
    if (y < 1 || y > height || x < 1 || x > width || cell[y][x] == 'X' || used[y][x]) {
        return false;
    }
    if (cell[y][x] == 'D') {
        return clock == deadline;
    }
    if (clock >= deadline) {
        return false;
    }
    used[y][x] = true;
    bool found = reaches(y, x - 1, clock + 1) || reaches(y + 1, x, clock + 1) ||
                 reaches(y - 1, x, clock + 1) || reaches(y, x + 1, clock + 1);
    used[y][x] = false;
    return found;
}

int main()
{
    while (cin >> height >> width >> deadline && height) {
        int start_y = 0, start_x = 0, colours = deadline;
        memset(used, 0, sizeof used);
        for (int y = 1; y <= height; y++) {
            for (int x = 1; x <= width; x++) {
                cin >> cell[y][x];
                colours += cell[y][x] == 'S' || cell[y][x] == 'D' ? y + x : 0;
                if (cell[y][x] == 'S') {
                    start_y = y, start_x = x;
                }
            }
        }
        bool possible = colours % 2 == 0 && deadline < height * width;
        cout << (possible && reaches(start_y, start_x, 0) ? "YES" : "NO") << endl;
    }
}
