# Dijkstra, with a serial number to break ties.
from heapq import heappop, heappush

n, k = map(int, input().split())
heap, best, serial = [(0, 0, n)], {n: 0}, 0
while True:
    time, _, x = heappop(heap)
    if x == k:
        break
    for y, weight in (x + 1, 1), (x - 1, 1), (2 * x, 0):
        if 0 <= y <= 2 * max(n, k) and time + weight < best.get(y, 10**9):
            best[y] = time + weight
            serial += 1
            heappush(heap, (time + weight, serial, y))
print(time)
