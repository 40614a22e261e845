# A 0-1 BFS that starts with each heading, and runs until nothing is waiting.
from collections import deque

WAYS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
w, h = map(int, input().split())
board = [input() for _ in range(h)]
start, goal = [(r, c) for r in range(h) for c in range(w) if board[r][c] == "C"]
best = [[[10**9] * 4 for _ in row] for row in board]
q = deque((*start, way, 0) for way in range(4))
while q:
    r, c, way, cost = q.popleft()
    for turn, (dr, dc) in enumerate(WAYS):
        a, b = r + dr, c + dc
        if 0 <= a < h and 0 <= b < w and board[a][b] != "*" and turn != (way + 2) % 4:
            price = cost + (turn != way)
            if price < best[a][b][turn]:
                best[a][b][turn] = price
                (q.append if price > cost else q.appendleft)((a, b, turn, price))
print(min(best[goal[0]][goal[1]]))
