import sys

MOVES = [(0, 1), (1, 0), (0, -1), (-1, 0)]
found = False


def search(y, x, left):
    global found
    if (y, x) == door:
        if left == 0:
            found = True
        return
    if abs(y - door[0]) + abs(x - door[1]) > left:
        return
    maze[y][x] = 'X'
    for dy, dx in MOVES:
        ny, nx = y + dy, x + dx
        if 0 <= ny < n and 0 <= nx < m and maze[ny][nx] != 'X':
            search(ny, nx, left - 1)
            if found:
                break
    maze[y][x] = '.'


while True:
    n, m, t = map(int, input().split())
    if n == 0:
        break
    maze = [list(input().strip()) for _ in range(n)]
    for i in range(n):
        for j in range(m):
            if maze[i][j] == 'S':
                start = (i, j)
            elif maze[i][j] == 'D':
                door = (i, j)
    found = False
    if (sum(start) + sum(door) + t) % 2 == 0 and t < n * m:
        search(start[0], start[1], t)
    print("YES" if found else "NO")
