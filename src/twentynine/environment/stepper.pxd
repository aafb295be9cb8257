cimport cython

from twentynine.kernel cimport codes as codes
from twentynine.kernel.cpu cimport bit, lowest, mask, scramble
from twentynine.kernel.house cimport House
from twentynine.kernel.position cimport Position

cdef int LONGEST_DEAL, SIZE, ACTION_COUNT, LOWEST_BID, MOST_POINTS
cdef int HAND, TRICK, PLAYED, TRICKS, VOIDS, PHASE, DEALER, TURN, BIDS, PASSED, BIDDER, BID
cdef int TARGET, STAKE, SOLOIST, CALL, TRUMP, SEVENTH_CARD, ASKER, REVEAL_TRICK, PAIR, CARD_POINTS
cdef int STATE_SIZE, OBSERVER, UNPLAYED, FIRST_FOUR, SEVENTHS, TRUE_CALL, TRUE_TRUMP

@cython.final
cdef class Stepper:
    cdef int size, direction, start
    cdef long long counter
    cdef list positions
    cdef int pack[32]
    cdef int[::1] cards
    cdef signed char[::1] actions, actors, lengths, dealers, code_of, stake_for, out

    @cython.locals(position=Position, row=int, seat=int, gain=int)
    cpdef int step(self, signed char[::1] numbers, float[::1] rewards, signed char[::1] ended)
    @cython.locals(position=Position, row=int, number=int, legal=mask)
    cpdef observe(
        self, signed char[::1] observations, signed char[::1] masks, signed char[::1] seats
    )
    @cython.locals(position=Position, row=int, seat=int, offset=int)
    cpdef mark_secrets(self, signed char[::1] states)
    @cython.locals(position=Position, n=int, action=int)
    cpdef load(self, int row, int dealer, list cards, list actions)
    @cython.locals(n=int)
    cpdef tuple record(self, int row)
    @cython.locals(at=int)
    cdef void take(self, int row, Position position, int action) noexcept
    cdef int below(self, int limit) noexcept
    @cython.locals(n=int, other=int)
    cdef void deal_afresh(self, int row, Position position) noexcept
    cdef bint allows(self, mask legal, int stake, int number) noexcept
    cdef int compass(self, int row, int seat) noexcept
    cdef void mark(self, int offset) noexcept
    cdef void mark_cards(self, int field, mask cards) noexcept
    cdef void mark_seat(self, int field, int seat, Position position) noexcept
    @cython.locals(at=int, action=int, place=int, card=int, trick=int, played=int, led=int)
    cdef void mark_history(self, int row, Position position) noexcept
    cdef void mark_public(self, Position position) noexcept
    @cython.locals(has_eight=bint, knows_call=bint, hand=mask)
    cdef void mark_private(self, Position position) noexcept
