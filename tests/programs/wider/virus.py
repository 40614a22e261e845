from collections import deque

n, m = int(input()), int(input())
pairs = [tuple(map(int, input().split())) for _ in range(m)]
lists = [[] for _ in range(n + 1)]
for a, b in pairs:
    lists[a].append(b)
    lists[b].append(a)
seen, queue = {1}, deque([1])
while queue:
    for node in lists[queue.popleft()]:
        if node not in seen:
            seen.add(node)
            queue.append(node)
print(len(seen) - 1)
