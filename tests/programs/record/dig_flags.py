# A plain queue and a table. A cell that is waiting is not pushed again when its cost falls.
from collections import deque

m, n = map(int, input().split())
board = [input() for _ in range(n)]
dug = [[n * m] * m for _ in range(n)]
dug[0][0] = 0
q = deque([(0, 0)])
waiting = {(0, 0)}
while q:
    r, c = q.popleft()
    waiting.remove((r, c))
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < n and 0 <= b < m:
            cost = dug[r][c] + int(board[a][b])
            if cost < dug[a][b]:
                dug[a][b] = cost
                if (a, b) not in waiting:
                    waiting.add((a, b))
                    q.append((a, b))
print(dug[-1][-1])
