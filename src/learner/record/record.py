"""Runs a solution once, and logs each push and pop. program_search/log.rs describes the log."""

from __future__ import annotations

import ast
import collections
import heapq
import itertools
import os
import queue
import sys
import types
import zlib
from typing import Any, Iterable, Iterator

import surroundings  # type: ignore[import-not-found]  # It is run/surroundings.py.

MAX_NUMBERS = 8


def numbers(value: object, depth: int = 0) -> Iterator[str]:
    """The numbers in an entry, in order. Anything else is "_"."""
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        yield str(int(value))
    elif isinstance(value, str):
        yield str(zlib.crc32(value.encode(errors="replace")) >> 1)
    elif depth > 2:
        yield "_"
    elif isinstance(value, (tuple, list)):
        for part in value:
            yield from numbers(part, depth + 1)
    elif isinstance(value, dict):
        yield from numbers(list(value.values()), depth)
    elif depth == 0 and hasattr(value, "__slots__"):
        yield from numbers([getattr(value, name, None) for name in value.__slots__])
    elif depth == 0 and hasattr(value, "__dict__"):
        yield from numbers(vars(value))
    else:
        yield "_"


class Log:
    def __init__(self) -> None:
        with open(os.environ["MIRRORBEAM_LIMIT"]) as limit:
            self.room = int(limit.read())
        self.file = os.open(os.environ["MIRRORBEAM_LOG"], os.O_WRONLY | os.O_APPEND)
        # Each container is kept alive, so that no other gets its id.
        self.containers: dict[int, tuple[int, object]] = {}

    def write(self, event: str, container: object, entry: object = ()) -> None:
        """Nothing is buffered, so a crash loses nothing."""
        if self.room == 0:
            os.write(self.file, b"!\n")
            os._exit(0)
        self.room -= 1
        number, _ = self.containers.setdefault(id(container), (len(self.containers), container))
        fields = " ".join(itertools.islice(numbers(entry), MAX_NUMBERS))
        os.write(self.file, f"{event} {number} {fields}\n".encode())

    def meet(self, event: str, container: list[Any]) -> None:
        """A list is first seen when it is used, and may hold its starts by then."""
        if id(container) not in self.containers:
            for entry in container:
                self.write(event, container, entry)


log = Log()


class deque(collections.deque):  # type: ignore[type-arg]  # Python 3.8 has no deque[Any].
    def __init__(self, iterable: Iterable[Any] = (), maxlen: int | None = None) -> None:
        super().__init__((), maxlen)
        self.extend(iterable)

    def append(self, entry: Any) -> None:
        log.write("+back", self, entry)
        super().append(entry)

    def appendleft(self, entry: Any) -> None:
        log.write("+front", self, entry)
        super().appendleft(entry)

    def insert(self, index: Any, entry: Any) -> None:
        log.write("+front" if index == 0 else "+back", self, entry)
        super().insert(index, entry)

    def extend(self, entries: Iterable[Any]) -> None:
        for entry in list(entries):
            self.append(entry)

    def extendleft(self, entries: Iterable[Any]) -> None:
        for entry in list(entries):
            self.appendleft(entry)

    def __iadd__(self, entries: Iterable[Any]) -> Any:
        self.extend(entries)
        return self

    def pop(self) -> Any:  # type: ignore[override]
        entry = super().pop()
        log.write("-back", self, entry)
        return entry

    def popleft(self) -> Any:
        entry = super().popleft()
        log.write("-front", self, entry)
        return entry

    def __getitem__(self, index: Any) -> Any:
        entry = super().__getitem__(index)
        if index == 0:
            log.write("look", self, entry)
        return entry

    def clear(self) -> None:
        log.write("clear", self)
        super().clear()


class ListInUse:
    """Stands in for a list during one call, since the methods of `list` cannot be replaced."""

    def __init__(self, entries: list[Any]) -> None:
        log.meet("+back", entries)
        self.entries = entries

    def append(self, entry: Any) -> None:
        self.insert(len(self.entries), entry)

    def extend(self, entries: Iterable[Any]) -> None:
        for entry in list(entries):
            self.append(entry)

    def insert(self, index: int, entry: Any) -> None:
        log.write("+front" if index == 0 and self.entries else "+back", self.entries, entry)
        self.entries.insert(index, entry)

    def pop(self, index: int = -1) -> Any:
        entry = self.entries.pop(index)
        log.write("-front" if index == 0 else "-back", self.entries, entry)
        return entry


def in_use(container: Any) -> Any:
    return ListInUse(container) if type(container) is list else container


def watch_lists(tree: ast.AST) -> None:
    """Turns `q.append(x)` into `__in_use__(q).append(x)`, for each `q` that is popped somewhere."""
    methods = [
        node.func
        for node in ast.walk(tree)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute)
    ]
    popped = {ast.dump(method.value) for method in methods if method.attr == "pop"}
    for method in methods:
        if method.attr in vars(ListInUse) and ast.dump(method.value) in popped:
            call = ast.Call(ast.Name("__in_use__", ast.Load()), [method.value], [])
            method.value = ast.copy_location(call, method.value)
    ast.fix_missing_locations(tree)


def watch_heaps() -> None:
    plain_push, plain_pop = heapq.heappush, heapq.heappop

    def heappush(heap: list[Any], entry: Any) -> None:
        log.meet("+heap", heap)
        log.write("+heap", heap, entry)
        plain_push(heap, entry)

    def heappop(heap: list[Any]) -> Any:
        log.meet("+heap", heap)
        entry = plain_pop(heap)
        log.write("-heap", heap, entry)
        return entry

    for module in heapq, queue:
        vars(module).update(heappush=heappush, heappop=heappop)


class LifoQueue(queue.Queue):  # type: ignore[type-arg]
    def _get(self) -> Any:
        return self.queue.pop()


def run(file: str) -> None:
    with open(file, "rb") as source:
        tree = ast.parse(source.read(), file)
    watch_lists(tree)
    watch_heaps()
    vars(collections).update(deque=deque)
    vars(queue).update(deque=deque, LifoQueue=LifoQueue, SimpleQueue=queue.Queue)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    vars(main).update(__file__=file, __in_use__=in_use)
    exec(compile(tree, file, "exec", dont_inherit=True), vars(main))  # noqa: S102


surroundings.set_up(sys.argv.pop(1))
sys.argv.pop(0)
run(sys.argv[0])
