# A new deque for each day.
import collections

m, n = map(int, input().split())
box = [input().split() for _ in range(n)]
today = collections.deque((r, c) for r in range(n) for c in range(m) if box[r][c] == "1")
days = -1
while today:
    tomorrow = collections.deque()
    while today:
        r, c = today.popleft()
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= a < n and 0 <= b < m and box[a][b] == "0":
                box[a][b] = "1"
                tomorrow.append((a, b))
    today, days = tomorrow, days + 1
print(-1 if any("0" in row for row in box) else days)
