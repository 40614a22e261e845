import sys
from heapq import heappop as pop, heappush as push

words = sys.stdin.read().split()
n, m = int(words[0]), int(words[1])
grid, rest = words[2 : 2 + n], words[2 + n :]
start, goal = (int(rest[1]), int(rest[2])), (int(rest[4]), int(rest[5]))
lengths = {"4": [1], "8": [1, 2], "knight": [5]}[rest[7]]
moves = [(dy, dx) for dy in range(-2, 3) for dx in range(-2, 3) if dy * dy + dx * dx in lengths]
best, waiting = {start: 0}, [(0, *start)]
while waiting:
    cost, y, x = pop(waiting)
    for r, c in ((y + dy, x + dx) for dy, dx in moves):
        if 0 <= r < n and 0 <= c < m and grid[r][c] != "#":
            price = cost + (1 if grid[r][c] == "." else int(grid[r][c]))
            if price < best.get((r, c), 10**9):
                best[r, c] = price
                push(waiting, (price, r, c))
print(best.get(goal, -1))
