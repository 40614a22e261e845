# The layer is a flag that is true until the wall is broken. It pops after it has pushed.
from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]
q, seen = deque([((0, 0), True, 1)]), set()
while q and q[0][0] != (n - 1, m - 1):
    (r, c), hammer, cells = q[0]
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < n and 0 <= b < m and (hammer or board[a][b] == "0"):
            left = hammer and board[a][b] == "0"
            if (mark := (a, b, left)) not in seen:
                seen.add(mark)
                q.append(((a, b), left, cells + 1))
    q.popleft()
print(q[0][2] if q else -1)
