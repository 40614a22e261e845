from collections import deque

n = int(input())
grid = [list(input()) for _ in range(n)]
seen, sizes = set(), []
for start in [(r, c) for r in range(n) for c in range(n)]:
    if grid[start[0]][start[1]] == "1" and start not in seen:
        seen.add(start)
        size, queue = 1, deque([start])
        while queue:
            y, x = queue.popleft()
            for r, c in (y - 1, x), (y, x - 1), (y + 1, x), (y, x + 1):
                if 0 <= r < n and 0 <= c < n and grid[r][c] == "1" and (r, c) not in seen:
                    seen.add((r, c))
                    size += 1
                    queue.append((r, c))
        sizes.append(size)
print(len(sizes), *sorted(sizes), sep="\n")
