# A deque that is sorted afresh after each step.
from collections import deque

m, n = map(int, input().split())
board = [input() for _ in range(n)]
q, seen = deque([(0, 0, 0)]), {(0, 0)}
while True:
    r, c, dug = q.popleft()
    if (r, c) == (n - 1, m - 1):
        break
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < n and 0 <= b < m and (a, b) not in seen:
            seen.add((a, b))
            q.append((a, b, dug + int(board[a][b])))
    q = deque(sorted(q, key=lambda entry: entry[2]))
print(dug)
