# queue.Queue of objects, column first. It answers when it sees the goal.
from dataclasses import dataclass
from queue import Queue


@dataclass
class Node:
    x: int
    y: int
    steps: int


def search(height, width, rows):
    todo, seen = Queue(), {(0, 0)}
    todo.put(Node(0, 0, 1))
    while not todo.empty():
        node = todo.get()
        for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
            x, y = node.x + dx, node.y + dy
            if 0 <= x < width and 0 <= y < height and rows[y][x] == "1" and (x, y) not in seen:
                if (x, y) == (width - 1, height - 1):
                    return node.steps + 1
                seen.add((x, y))
                todo.put(Node(x, y, node.steps + 1))
    return -1


if __name__ == "__main__":
    height, width, *rows = open(0).read().split()
    print(search(int(height), int(width), rows))
