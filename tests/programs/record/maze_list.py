# A list as the queue, counted from 1, with the distances in a table.
n, m = map(int, input().split())
board = ["0" * (m + 2)] + ["0" + input() + "0" for _ in range(n)] + ["0" * (m + 2)]
dist = [[0] * (m + 2) for _ in range(n + 2)]
dist[1][1] = 1
q = [[1, 1]]
while q:
    x, y = q.pop(0)
    for a, b in (x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1):
        if board[a][b] == "1" and not dist[a][b]:
            dist[a][b] = dist[x][y] + 1
            q.append([a, b])
print(dist[n][m])
