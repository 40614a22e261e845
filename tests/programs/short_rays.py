# Fires whole rays, but stops each at a cell that is already reached.
from collections import deque

width, height = map(int, input().split())
rows = [input() for _ in range(height)]
source, target = [(r, c) for r in range(height) for c in range(width) if rows[r][c] == "C"]
rays = {source: 0}
waiting = deque([source])
while waiting:
    row, col = waiting.popleft()
    for down, right in (0, 1), (1, 0), (0, -1), (-1, 0):
        r, c = row + down, col + right
        while 0 <= r < height and 0 <= c < width and rows[r][c] != "*" and (r, c) not in rays:
            rays[r, c] = rays[row, col] + 1
            waiting.append((r, c))
            r, c = r + down, c + right
print(rays[target] - 1)
