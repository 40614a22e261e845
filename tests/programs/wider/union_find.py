"""Solves `groups`. It finds by recursion, and does not balance its trees."""

import sys


def find(node):
    if parent[node] != node:
        parent[node] = find(parent[node])
    return parent[node]


numbers = map(int, sys.stdin.read().split())
n, m = next(numbers), next(numbers)
parent = list(range(n + 1))
for a, b in zip(numbers, numbers):
    parent[find(a)] = find(b)
print(len({find(node) for node in range(1, n + 1)}))
