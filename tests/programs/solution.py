# A 0-1 BFS. The tests make each common mistake by changing the next line.
MISTAKE = "none"

import sys
from collections import deque

input = sys.stdin.readline
WAYS = [(-1, 0), (0, -1), (1, 0), (0, 1)]

width, height = map(int, input().split())
if MISTAKE == "swapped-sides":
    width, height = height, width
rows = [input().strip() for _ in range(height)]
source, target = [(r, c) for r in range(height) for c in range(width) if rows[r][c] == "C"]
if MISTAKE == "no-heading-from-the-second":
    MISTAKE, source, target = "no-heading", target, source
per_cell = MISTAKE in ("no-heading", "ties-again")

best = {}
waiting = deque([(*source, None, 0)])
while waiting:
    row, col, heading, cost = waiting.popleft()
    if (row, col) == target:
        print(cost + (MISTAKE == "off-by-one"))
        break
    for way, (down, right) in enumerate(WAYS):
        r, c = row + down, col + right
        if not (0 <= r < height and 0 <= c < width) or rows[r][c] == "*":
            continue
        if heading == (way + 2) % 4:
            continue
        turns = heading is not None and way != heading
        price = cost + turns
        key = (r, c) if per_cell else (r, c, way)
        if key in best:
            if MISTAKE == "visit-on-push" or price > best[key]:
                continue
            if price == best[key] and MISTAKE != "ties-again":
                continue
        best[key] = price
        if turns or MISTAKE == "plain-queue":
            waiting.append((r, c, way, price))
        else:
            waiting.appendleft((r, c, way, price))
