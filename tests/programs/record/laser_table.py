# A 0-1 BFS from the second laser. Directions of the same parity lie along one axis.
from collections import deque

WAYS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
w, h = map(int, input().split())
board = [input() for _ in range(h)]
goal, start = [(r, c) for r in range(h) for c in range(w) if board[r][c] == "C"]
q, best, answer = deque([(0, *start, -1)]), {}, -1
while q:
    cost, r, c, way = q.popleft()
    if (r, c) == goal:
        answer = cost
        break
    for turn, (dr, dc) in enumerate(WAYS):
        a, b = r + dr, c + dc
        if 0 <= a < h and 0 <= b < w and board[a][b] != "*" and (way < 0 or turn != (way + 2) % 4):
            price = cost + (way >= 0 and turn % 2 != way % 2)
            if price < best.get((a, b, turn), 10**9):
                best[a, b, turn] = price
                (q.append if price > cost else q.appendleft)((price, a, b, turn))
print(answer)
