# The fires and the runner share a queue, and a letter tells them apart.
from collections import deque

n, m = map(int, input().split())
board = [list(input()) for _ in range(n)]
q = deque((who, r, c, 0) for who in "FJ" for r in range(n) for c in range(m) if board[r][c] == who)
while q:
    who, r, c, minute = q.popleft()
    for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
        if not (0 <= a < n and 0 <= b < m):
            if who == "J":
                print(minute + 1)
                exit()
        elif board[a][b] not in "#F" + who:
            board[a][b] = who
            q.append((who, a, b, minute + 1))
print("IMPOSSIBLE")
