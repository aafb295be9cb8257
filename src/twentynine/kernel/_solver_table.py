"""What the solver has proved about the starts of tricks."""

import cython

if not cython.compiled:
    from twentynine.kernel._cpu import bit, highest, scramble

# An entry, from its lowest bit: least gain, most gain, best lead, key, generation.
GAIN_BITS = 6
GAIN_OFFSET = 8  # a defender's Pair can make a gain negative
LEAD_SHIFT = 12
KEY_SHIFT = 17
GENERATIONS = 1024
SLOT_BITS = 17


class Table:
    """One megabyte of bounds. Entries of an older generation never match, so none are erased."""

    def __init__(self) -> None:
        if not cython.compiled:
            self._entries, self._twins = [0] * bit(SLOT_BITS), [0] * 1024
        self._generation = self._last_slot = 0

    def start(self, live: int, kinds: list[int], depth: int) -> None:
        """Forgets everything, for a position with `depth` cards to play."""
        self._generation += 1
        if self._generation == GENERATIONS:
            self._generation = 1
            for slot in range(1 << SLOT_BITS):
                self._entries[slot] = 0
        # An ending uses few slots, so that they stay in the processor's cache.
        self._last_slot = bit(min(SLOT_BITS, 4 + depth // 2)) - 1
        for suit in range(4):
            self._find_twins(suit, live >> 8 * suit & 255, kinds)

    def _find_twins(self, suit: int, ranks: int, kinds: list[int]) -> None:
        """Maps each subset of a suit to the lowest one with the same kinds in the same order."""
        subset = ranks & -ranks
        while subset:
            top = highest(subset)
            below = self._twins[256 * suit + (subset ^ bit(top))]
            rank = highest(2 * below + 1)
            while kinds[8 * suit + rank] != kinds[8 * suit + top]:
                rank += 1
            self._twins[256 * suit + subset] = below | bit(rank)
            subset = (subset - ranks) & ranks

    def key(self, live: int, leader: int, state: int) -> int:
        key = self._generation << 4 | state << 2 | leader
        for suit in range(4):
            key = key << 8 | self._twins[256 * suit + (live >> 8 * suit & 255)]
        return key

    def find(self, key: int) -> int:
        """The entry for a key. A new one has bounds that say nothing."""
        entry = self._entries[scramble(key) & self._last_slot]
        if entry >> KEY_SHIFT == key:
            return entry
        return key << KEY_SHIFT | (bit(GAIN_BITS) - 1) << GAIN_BITS

    def store(self, key: int, least: int, most: int, lead: int) -> None:
        bounds = (most + GAIN_OFFSET) << GAIN_BITS | least + GAIN_OFFSET
        entry = key << KEY_SHIFT | lead << LEAD_SHIFT | bounds
        self._entries[scramble(key) & self._last_slot] = entry


def least_of(entry: int) -> int:
    return (entry & bit(GAIN_BITS) - 1) - GAIN_OFFSET


def most_of(entry: int) -> int:
    return least_of(entry >> GAIN_BITS)


def lead_of(entry: int) -> int:
    return entry >> LEAD_SHIFT & 31
