from collections import deque

n, m, v = map(int, input().split())
lists = [[] for _ in range(n + 1)]
for _ in range(m):
    a, b = map(int, input().split())
    lists[a].append(b)
    lists[b].append(a)
lists = [sorted(nodes) for nodes in lists]


def dfs(node, seen):
    seen[node] = True
    for other in lists[node]:
        if other not in seen:
            dfs(other, seen)


def bfs(start, seen):
    seen[start], queue = True, deque([start])
    while queue:
        for other in lists[queue.popleft()]:
            if other not in seen:
                seen[other] = True
                queue.append(other)


def stack_marking_on_pop(start, seen):
    stack = [start]
    while stack:
        node = stack.pop()
        if node not in seen:
            seen[node] = True
            stack.extend(lists[node][::-1])


def stack_marking_on_push(start, seen):
    stack, pushed = [start], {start}
    while stack:
        node = stack.pop()
        seen[node] = True
        stack.extend(sorted(set(lists[node]) - pushed, reverse=True))
        pushed.update(lists[node])


for search in dfs, bfs:
    order = {}
    for start in [v]:
        if start not in order:
            search(start, order)
    print(*order)
