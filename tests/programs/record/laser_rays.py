# Whole rays, with the mirrors in a table. The lasers are kept in a deque of their own.
from collections import deque

w, h = map(int, input().split())
board = [input() for _ in range(h)]
lasers = deque((r, c) for r in range(h) for c in range(w) if board[r][c] == "C")
start, goal = lasers.popleft(), lasers.popleft()
q, mirrors = deque([start]), {start: -1}
while q:
    r, c = q.popleft()
    for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
        a, b = r + dr, c + dc
        while 0 <= a < h and 0 <= b < w and board[a][b] != "*":
            if (a, b) not in mirrors:
                mirrors[a, b] = mirrors[r, c] + 1
                q.append((a, b))
            a, b = a + dr, b + dc
print(mirrors.get(goal, -1))
