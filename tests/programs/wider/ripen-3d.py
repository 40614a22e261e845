from collections import deque

MOVES = (0, -1, 0), (0, 0, -1), (0, 1, 0), (0, 0, 1), (-1, 0, 0), (1, 0, 0)
m, n, h = map(int, input().split())
box = [[list(map(int, input().split())) for _ in range(n)] for _ in range(h)]
queue = deque((z, y, x, 0) for z in range(h) for y in range(n) for x in range(m) if box[z][y][x] > 0)
day = 0
while queue:
    z, y, x, day = queue.popleft()
    for dz, dy, dx in MOVES:
        s, r, c = z + dz, y + dy, x + dx
        if 0 <= s < h and 0 <= r < n and 0 <= c < m and box[s][r][c] == 0:
            box[s][r][c] = 1
            queue.append((s, r, c, day + 1))
print(-1 if any(0 in row for rows in box for row in rows) else day)
