"""A right solution: breadth-first search over the stone's place and the blocks that are gone."""

import sys
from collections import deque


def fewest(board):
    start = next(cell for cell, kind in board.items() if kind == "2")
    queue = deque([(start, frozenset(), 1)])
    seen = set()
    while queue:
        (row, column), gone, throw = queue.popleft()
        for down, right in (0, -1), (1, 0), (0, 1), (-1, 0):
            stone, ahead = (row, column), (row + down, column + right)
            while board.get(ahead) in ("0", "2") or ahead in gone:
                stone, ahead = ahead, (ahead[0] + down, ahead[1] + right)
            if board.get(ahead) == "3":
                return throw
            state = (stone, gone | {ahead})
            if ahead in board and stone != (row, column) and throw < 10 and state not in seen:
                seen.add(state)
                queue.append((stone, gone | {ahead}, throw + 1))
    return -1


while True:
    width, height = map(int, sys.stdin.readline().split())
    if width == 0:
        break
    lines = [sys.stdin.readline().split() for _ in range(height)]
    print(fewest({(r, c): lines[r][c] for r in range(height) for c in range(width)}))
