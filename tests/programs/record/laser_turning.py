# It turns on the spot, and pushes a cell before it looks at what is there.
from collections import deque

WAYS = {"U": (-1, 0, "LR"), "D": (1, 0, "LR"), "L": (0, -1, "UD"), "R": (0, 1, "UD")}
w, h = map(int, input().split())
cells = {(r, c): symbol for r in range(h) for c, symbol in enumerate(input()) if symbol != "*"}
start, goal = [cell for cell in cells if cells[cell] == "C"]
q, mirrors = deque((*start, way, 0) for way in WAYS), {}
while q:
    r, c, way, cost = q.popleft()
    if (r, c) in cells and (r, c, way) not in mirrors:
        mirrors[r, c, way] = cost
        dr, dc, turns = WAYS[way]
        q.appendleft((r + dr, c + dc, way, cost))
        q += [(r, c, turn, cost + 1) for turn in turns]
print(min(mirrors.get((*goal, way), -1) for way in WAYS))
