#include <iostream>
#include <map>
using namespace std;
typedef pair<int, int> P;
map<P, int> ice;
int W, H, ans;
const int vx[] = {-1, 0, 1, 0, -1};

void shoot(P p, int n)
{
    if (n >= ans) return;
    for (int d = 0; d < 4; ++d) {
        int x = p.first + vx[d], y = p.second + vx[d + 1];
        if (ice[P(x, y)] == 1) continue;
        while (x >= 0 && x < W && y >= 0 && y < H && ice[P(x, y)] % 2 == 0) {
            x += vx[d];
            y += vx[d + 1];
        }
        switch (ice[P(x, y)]) {
        case 3:
            ans = n;
            break;
        case 1:
            ice[P(x, y)] = 0;
            shoot(P(x - vx[d], y - vx[d + 1]), n + 1);
            ice[P(x, y)] = 1;
            break;
        }
    }
}

int main()
{
    while (cin >> W >> H) {
        if (W == 0) break;
        ice.clear();
        P s;
        for (int y = 0; y < H; ++y)
            for (int x = 0; x < W; ++x) {
                cin >> ice[P(x, y)];
                if (ice[P(x, y)] == 2) s = P(x, y);
            }
        ans = 11;
        shoot(s, 1);
        cout << (ans > 10 ? -1 : ans) << endl;
    }
}
