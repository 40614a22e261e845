import sys
from heapq import heappop as pop, heappush as push

words = iter(sys.stdin.read().split())


def labelled():
    next(words)
    return next(words)


lists = {next(words): [] for _ in range(int(labelled()))}
for _ in range(int(labelled())):
    a, arrow, b, weight = next(words), next(words), next(words), int(next(words))
    lists[a].append((b, weight))
    if arrow == "--":
        lists[b].append((a, weight))
start, goal = labelled(), labelled()
best, waiting = {start: 0}, [(0, start)]
while waiting:
    cost, node = pop(waiting)
    for other, weight in lists[node]:
        if cost + weight < best.get(other, 10**9):
            best[other] = cost + weight
            push(waiting, (best[other], other))
if goal == "*":
    for node in lists:
        print(node, best.get(node, -1))
else:
    print(best.get(goal, -1))
