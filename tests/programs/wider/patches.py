"""It erases each cabbage in place of marking it."""

import sys

sys.setrecursionlimit(10000)


def erase(y, x):
    field[y][x] = 0
    for r, c in (y - 1, x), (y, x - 1), (y + 1, x), (y, x + 1):
        if 0 <= r < height and 0 <= c < width and field[r][c]:
            erase(r, c)


count = 0
for _ in range(int(input())):
    width, height, k = map(int, input().split())
    field, count = [[0] * width for _ in range(height)], 0
    for _ in range(k):
        x, y = map(int, input().split())
        field[y][x] = 1
    for y in range(height):
        for x in range(width):
            if field[y][x]:
                count += 1
                erase(y, x)
    print(count)
