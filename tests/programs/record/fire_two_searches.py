# One function spreads the fire to its end, and then runs.
from collections import deque

n, m = map(int, input().split())
board = [input() for _ in range(n)]


def spread(who, closes):
    minutes = {(r, c): 0 for r in range(n) for c in range(m) if board[r][c] == who}
    q = deque(minutes)
    while q:
        r, c = q.popleft()
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= a < n and 0 <= b < m and board[a][b] != "#" and (a, b) not in minutes:
                if minutes[r, c] + 1 < closes.get((a, b), n * m):
                    minutes[a, b] = minutes[r, c] + 1
                    q.append((a, b))
    return minutes


reached = spread("J", spread("F", {}))
exits = [minute + 1 for (r, c), minute in reached.items() if r in (0, n - 1) or c in (0, m - 1)]
print(min(exits, default="IMPOSSIBLE"))
