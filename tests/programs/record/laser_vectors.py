# It starts with the laser's neighbours, and a heading is a pair of steps.
from queue import PriorityQueue

WAYS = (0, 1), (1, 0), (0, -1), (-1, 0)
w, h = map(int, input().split())
cells = {(r, c): symbol for r in range(h) for c, symbol in enumerate(input()) if symbol != "*"}
(r, c), goal = [cell for cell in cells if cells[cell] == "C"]
q, done, answer = PriorityQueue(), set(), -1
for dr, dc in WAYS:
    if (r + dr, c + dc) in cells:
        q.put((0, r + dr, c + dc, dr, dc))
while answer < 0 and not q.empty():
    cost, r, c, dr, dc = q.get()
    if (r, c) == goal:
        answer = cost
    elif (r, c, dr, dc) not in done:
        done.add((r, c, dr, dc))
        for a, b in (dr, dc), (dc, dr), (-dc, -dr):
            if (r + a, c + b) in cells:
                q.put((cost + ((a, b) != (dr, dc)), r + a, c + b, a, b))
print(answer)
