for _ in range(int(input())):
    k = int(input().split()[2])
    left, count = {tuple(map(int, input().split())) for _ in range(k)}, 0
    while left:
        count, queue = count + 1, [min(left)]
        while queue:
            x, y = queue.pop(0)
            if (x, y) in left:
                left.discard((x, y))
                queue.extend(left & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)})
    print(count)
