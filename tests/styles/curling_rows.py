"""A right solution: depth-first search on a list of rows."""

import copy  # noqa: F401 (for the wrong programs that tests make of this)
import sys


def fewest(rows, y, x, left):
    best = 99
    for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)) if left else ():
        r, c = y + dy, x + dx
        while 0 <= r < len(rows) and 0 <= c < len(rows[0]) and rows[r][c] in "02":
            r, c = r + dy, c + dx
        if not (0 <= r < len(rows) and 0 <= c < len(rows[0])):
            continue
        if rows[r][c] == "3":
            return 1
        if (r - dy, c - dx) != (y, x):
            after = rows
            after[r][c] = "0"
            best = min(best, 1 + fewest(after, r - dy, c - dx, left - 1))
            after[r][c] = "1"
    return best


for header in sys.stdin:
    width, height = map(int, header.split())
    if not width:
        break
    board = [next(sys.stdin).split() for _ in range(height)]
    row = next(index for index, cells in enumerate(board) if "2" in cells)
    answer = fewest(board, row, board[row].index("2"), 10)
    print(answer if answer < 99 else -1)
