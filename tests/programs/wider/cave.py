from heapq import heappop as pop, heappush as push

INF = 10**9
for case, side in enumerate(iter(input, "0"), 1):
    n = int(side)
    grid = [list(map(int, input().split())) for _ in range(n)]
    best = [[INF] * n for _ in range(n)]
    best[0][0] = grid[0][0]
    waiting = [(best[0][0], 0, 0)]
    while waiting:
        cost, y, x = pop(waiting)
        if cost > best[y][x]:
            continue
        for r, c in (y - 1, x), (y, x - 1), (y + 1, x), (y, x + 1):
            if 0 <= r < n and 0 <= c < n and cost + grid[r][c] < best[r][c]:
                best[r][c] = cost + grid[r][c]
                push(waiting, (best[r][c], r, c))
    print(f"Problem {case}: {best[-1][-1]}")
