from collections import deque

height, width = map(int, input().split())
rows = [input() for _ in range(height)]
cells = [[0] * width for _ in range(height)]
cells[0][0] = 1
waiting = deque([(0, 0, 1)])
while waiting:
    row, col, count = waiting.popleft()
    for r, c in (row - 1, col), (row, col - 1), (row + 1, col), (row, col + 1):
        if 0 <= r < height and 0 <= c < width and rows[r][c] == "1" and not cells[r][c]:
            cells[r][c] = count + 1
            waiting.append((r, c, count + 1))
print(cells[-1][-1])
