"""It leaves the start unmarked, which does no harm."""

from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
cells = [(r, c) for r in range(n) for c in range(m)]
exits = [(r, c) for r, c in cells if grid[r][c] == "1"]
queue = deque((r, c, 0, 0) for r, c in cells if grid[r][c] == "0")
seen, answer = set(), -1
while queue:
    y, x, held, cost = queue.popleft()
    if (y, x) in exits:
        answer = cost
        break
    for r, c in (y - 1, x), (y, x - 1), (y + 1, x), (y, x + 1):
        if 0 <= r < n and 0 <= c < m and grid[r][c] != "#":
            key, door = "abcdef".find(grid[r][c]), "ABCDEF".find(grid[r][c])
            keys = held | 1 << key if key >= 0 else held
            mark = r, c, keys
            if (door < 0 or held >> door & 1) and mark not in seen:
                seen.add(mark)
                queue.append((r, c, keys, cost + 1))
print(answer)
