import sys
from heapq import heappop as pop, heappush as push

INF = 10**9
numbers = map(int, sys.stdin.read().split())
n, m, start = next(numbers), next(numbers), next(numbers)
lists = [[] for _ in range(n + 1)]
for a, b, weight in zip(numbers, numbers, numbers):
    lists[a].append((b, weight))
best = [INF] * (n + 1)
best[start] = 0
waiting = [(0, start)]
while waiting:
    cost, node = pop(waiting)
    if cost > best[node]:
        continue
    for other, weight in lists[node]:
        if cost + weight < best[other]:
            best[other] = cost + weight
            push(waiting, (best[other], other))
print(*("INF" if cost == INF else cost for cost in best[1:]), sep="\n")
