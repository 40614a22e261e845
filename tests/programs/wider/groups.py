import sys
from collections import deque

input = sys.stdin.readline
n, m = map(int, input().split())
lists = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    lists[a].append(b)
    lists[b].append(a)
seen, count = set(), 0
for start in range(1, n + 1):
    if start not in seen:
        count += 1
        seen.add(start)
        queue = deque([start])
        while queue:
            for node in lists[queue.popleft()]:
                if node not in seen:
                    seen.add(node)
                    queue.append(node)
print(count)
