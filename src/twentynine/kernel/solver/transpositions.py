"""The transposition table: the bounds that the solver has proved at the start of a trick."""

import cython

if not cython.compiled:
    from twentynine.kernel.cpu import bit, highest, scramble

# An entry, from its lowest bit: least gain, most gain, key, generation.
GAIN_BITS = 6
GAIN_OFFSET = 8  # a defender's Pair can make a gain negative
GAIN_MASK = 63
KEY_SHIFT = 12
KEY_BITS = 36
GENERATIONS = 32768  # as many as fit in the rest of 63 bits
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
        # A position with few cards uses few slots, so that they stay in the processor's cache.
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
        key = state << 2 | leader
        for suit in range(4):
            key = key << 8 | self._twins[256 * suit + (live >> 8 * suit & 255)]
        return key

    def find(self, key: int) -> None:
        """Sets `least` and `most` to what is known of the gain, which may be nothing."""
        entry = self._entries[scramble(key) & self._last_slot]
        if entry >> KEY_SHIFT != self._generation << KEY_BITS | key:
            entry = GAIN_MASK << GAIN_BITS
        self.least = (entry & GAIN_MASK) - GAIN_OFFSET
        self.most = (entry >> GAIN_BITS & GAIN_MASK) - GAIN_OFFSET

    def store(self, key: int, least: int, most: int) -> None:
        bounds = (most + GAIN_OFFSET) << GAIN_BITS | least + GAIN_OFFSET
        label = self._generation << KEY_BITS | key
        self._entries[scramble(key) & self._last_slot] = label << KEY_SHIFT | bounds
