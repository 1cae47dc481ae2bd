"""The second stage: which candidates get their turn, and in what order.

Within a column the lowest hash of seed and id goes first, so an edit moves only the questions that it touches.
Documents take turns, and so do the sections of each and the columns of those, so that none can fill the exam.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Generic, TypeVar

from doceval_tui.cases.generation.protocol import Side
from doceval_tui.records import stable_hash

Item = TypeVar("Item")
Columns = frozenset[str]
"""The columns that a candidate draws on. Empty outside tables."""

OPPOSITE: dict[Side, Side] = {"yes": "no", "no": "yes", "first": "second", "second": "first"}


class Shortlist(Generic[Item]):
    """The lowest-ranked items of each section, however many are offered."""

    def __init__(self, seed: int, size: int) -> None:
        self._seed = seed
        self._size = size
        self._sections: defaultdict[str, defaultdict[Columns, list[tuple[str, Item]]]] = defaultdict(
            lambda: defaultdict(list)
        )

    def offer(self, section: str, columns: Columns, identity: str, item: Item) -> None:
        ranked = self._sections[section][columns]
        ranked.append((stable_hash(self._seed, identity), item))
        if len(ranked) >= 2 * self._size:
            ranked[:] = self._lowest(ranked)

    def sections(self, salt: str) -> list[list[Item]]:
        names = sorted(self._sections, key=lambda name: stable_hash(self._seed, salt, name))
        return [self._by_turns(self._sections[name].values()) for name in names]

    def _by_turns(self, columns: Iterable[list[tuple[str, Item]]]) -> list[Item]:
        ranked = sorted(map(self._lowest, columns), key=lambda entries: entries[0][0])
        return [item for _, item in islice(in_turn(map(iter, ranked)), self._size)]

    def _lowest(self, ranked: list[tuple[str, Item]]) -> list[tuple[str, Item]]:
        return sorted(ranked, key=lambda entry: entry[0])[: self._size]


def in_turn(streams: Iterable[Iterator[Item]]) -> Iterator[Item]:
    """One from each stream, round and round, until all have run out."""
    waiting = deque(streams)
    while waiting:
        stream = waiting.popleft()
        for item in stream:
            yield item
            waiting.append(stream)
            break


class Balance(Generic[Item]):
    """Holds an item back while its side is ahead of the opposite one."""

    def __init__(self) -> None:
        self._taken: Counter[Side] = Counter()
        self._held: defaultdict[Side, deque[Item]] = defaultdict(deque)

    def admit(self, side: Side, item: Item) -> list[Item]:
        """The items that may go now: none, this one, or this one and one that was held back."""
        if side not in OPPOSITE:
            return [item]
        opposite = OPPOSITE[side]
        if self._taken[side] > self._taken[opposite]:
            self._held[side].append(item)
            return []
        self._taken[side] += 1
        if not self._held[opposite]:
            return [item]
        self._taken[opposite] += 1
        return [item, self._held[opposite].popleft()]

    @property
    def held(self) -> int:
        return sum(map(len, self._held.values()))
