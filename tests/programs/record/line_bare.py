# Bare positions, which run far past the two ends.
from collections import deque

n, k = map(int, input().split())
time = {n: 0}
q = deque([n])
while (x := q.popleft()) != k:
    for y in x - 1, x + 1, 2 * x:
        if 0 <= y <= 100000 and y not in time:
            time[y] = time[x] + 1
            q.append(y)
print(time[k])
