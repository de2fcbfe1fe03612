#include <bits/stdc++.h>
using namespace std;

const int DOWN[] = {-1, 1, 0, 0}, RIGHT[] = {0, 0, -1, 1};
vector<vector<int>> ice;
int width, height, best;

bool inside(int row, int column)
{
    return row >= 0 && row < height && column >= 0 && column < width;
}

void play(int row, int column, int throws)
{
    if (throws >= best)
        return;
    for (int way = 0; way < 4; way++) {
        int r = row + DOWN[way], c = column + RIGHT[way];
        if (!inside(r, c) || ice[r][c] == 1)
            continue;
        while (inside(r, c) && ice[r][c] != 1 && ice[r][c] != 3)
            r += DOWN[way], c += RIGHT[way];
        if (!inside(r, c))
            continue;
        if (ice[r][c] == 3) {
            best = min(best, throws);
        } else {
            ice[r][c] = 0;
            play(r - DOWN[way], c - RIGHT[way], throws + 1);
            ice[r][c] = 1;
        }
    }
}

int main()
{
    while (cin >> width >> height && width > 0) {
        ice.assign(height, vector<int>(width));
        pair<int, int> start;
        for (int row = 0; row < height; row++) {
            for (int column = 0; column < width; column++) {
                cin >> ice[row][column];
                if (ice[row][column] == 2)
                    start = {row, column};
            }
        }
        best = 11;
        play(start.first, start.second, 1);
        cout << (best > 10 ? -1 : best) << endl;
    }
}
