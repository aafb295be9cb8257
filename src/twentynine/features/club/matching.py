"""Putting pairs opposite each other when only some may meet: a matching in a graph.

NetworkX has this too, but is larger than all of the Python that a phone downloads.
"""

from collections.abc import Mapping, Sequence, Set

Allowed = Mapping[int, Set[int]]
"""Whom each pair may meet."""
Matching = list[tuple[int, int]]


def largest(order: Sequence[int], allowed: Allowed) -> Matching:
    """As many matches as there can be. Those early in the order are matched first."""
    mates: dict[int, int] = {}
    free = list(order)
    while free:
        pair = free.pop(0)
        other = next((each for each in free if each in allowed[pair]), None)
        if other is not None:
            free.remove(other)
            mates[pair], mates[other] = other, pair
    for pair in order:
        if pair not in mates and len(order) - len(mates) > 1:
            _Search(order, allowed, mates).extend_from(pair)
    return [(pair, mates[pair]) for at, pair in enumerate(order) if mates.get(pair) in order[at:]]


def closest(order: Sequence[int], allowed: Allowed) -> Matching:
    """As many matches, where each pair in turn meets the nearest that leaves room for the rest."""
    size, matches, rest = len(largest(order, allowed)), Matching(), list(order)
    while len(matches) < size:
        pair = rest.pop(0)
        for other in (each for each in rest if each in allowed[pair]):
            others = [each for each in rest if each != other]
            if len(matches) + 1 + len(largest(others, allowed)) == size:
                matches.append((pair, other))
                rest = others
                break
    return matches


class _Search:
    """Edmonds' blossom algorithm, which looks for a chain of swaps that makes one more match."""

    def __init__(self, pairs: Sequence[int], allowed: Allowed, mates: dict[int, int]) -> None:
        self._allowed, self._mates = allowed, mates
        self._parents: dict[int, int] = {}
        self._bases = {pair: pair for pair in pairs}

    def extend_from(self, root: int) -> None:
        mates, parents, bases, queue = self._mates, self._parents, self._bases, [root]
        for pair in queue:
            for other in sorted(self._allowed[pair] & bases.keys()):
                if bases[pair] == bases[other] or mates.get(pair) == other:
                    continue
                if other == root or mates.get(other) in parents:
                    queue += [each for each in self._shrink(pair, other) if each not in queue]
                elif other not in parents:
                    parents[other] = pair
                    if other not in mates:
                        self._swap_along(other)
                        return
                    queue.append(mates[other])

    def _shrink(self, one: int, other: int) -> list[int]:
        """Treat the odd cycle that these two close as one vertex. Returns its members."""
        above = self._path_to_root(one)
        base = next(each for each in self._path_to_root(other) if each in above)
        cycle = set()
        for start, child in ((one, other), (other, one)):
            pair, before = start, child
            while self._bases[pair] != base:
                mate = self._mates[pair]
                cycle |= {self._bases[pair], self._bases[mate]}
                self._parents[pair] = before
                pair, before = self._parents[mate], mate
        members = [pair for pair, its_base in self._bases.items() if its_base in cycle]
        self._bases.update(dict.fromkeys(members, base))
        return members

    def _path_to_root(self, pair: int) -> list[int]:
        path = [self._bases[pair]]
        while path[-1] in self._mates:
            path.append(self._bases[self._parents[self._mates[path[-1]]]])
        return path

    def _swap_along(self, end: int | None) -> None:
        while end is not None:
            parent = self._parents[end]
            following = self._mates.get(parent)
            self._mates[end], self._mates[parent] = parent, end
            end = following
