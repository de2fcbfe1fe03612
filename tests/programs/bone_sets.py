"""A right solution that reads lines and keeps the standing cells in a set."""

import sys


def escapes(here, door, left, floor):
    if here == door:
        return left == 0
    spare = left - abs(here[0] - door[0]) - abs(here[1] - door[1])
    if spare < 0 or spare % 2:
        return False
    row, column = here
    nearby = [(row + 1, column), (row, column - 1), (row - 1, column), (row, column + 1)]
    return any(escapes(cell, door, left - 1, floor - {here}) for cell in nearby if cell in floor)


lines = filter(None, map(str.strip, sys.stdin))
for header in lines:
    rows, columns, seconds = map(int, header.split())
    if rows == 0:
        break
    maze = [next(lines) for _ in range(rows)]
    cells = {(r, c): maze[r][c] for r in range(rows) for c in range(columns)}
    where = {letter: cell for cell, letter in cells.items()}
    floor = {cell for cell, letter in cells.items() if letter != "X"}
    print(
        "YES" if seconds < len(floor) and escapes(where["S"], where["D"], seconds, floor) else "NO"
    )
