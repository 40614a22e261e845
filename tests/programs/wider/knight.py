from collections import deque

JUMPS = (-2, -1), (-1, -2), (1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1)
queue = deque()
for _ in range(int(input())):
    side = int(input())
    start, goal = (tuple(map(int, input().split())) for _ in range(2))
    moves = {start: 0}
    queue.clear()
    queue.append((*start, 0))
    while goal not in moves:
        y, x, cost = queue.popleft()
        for dy, dx in JUMPS:
            r, c = y + dy, x + dx
            if 0 <= r < side and 0 <= c < side and (r, c) not in moves:
                moves[r, c] = cost + 1
                queue.append((r, c, cost + 1))
    print(moves[goal])
