import sys


class Rink:
    def __init__(self, w, h, rows):
        self.w = w
        self.h = h
        self.rows = rows
        self.best = 11

    def throw(self, x, y, count):
        if count >= self.best:
            return
        for vx, vy in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            px, py = x + vx, y + vy
            moved = False
            while 0 <= px < self.w and 0 <= py < self.h:
                if self.rows[py][px] == 3:
                    self.best = min(self.best, count)
                    return
                if self.rows[py][px] == 1:
                    if moved:
                        self.rows[py][px] = 0
                        self.throw(px - vx, py - vy, count + 1)
                        self.rows[py][px] = 1
                    break
                moved = True
                px += vx
                py += vy


def main():
    numbers = iter(map(int, sys.stdin.read().split()))
    for w in numbers:
        h = next(numbers)
        if w == 0:
            break
        rink = Rink(w, h, [[next(numbers) for _ in range(w)] for _ in range(h)])
        for y in range(h):
            if 2 in rink.rows[y]:
                rink.throw(rink.rows[y].index(2), y, 1)
        print(rink.best if rink.best <= 10 else -1)


if __name__ == '__main__':
    main()
