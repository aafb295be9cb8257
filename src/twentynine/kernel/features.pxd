cimport cython

from twentynine.kernel cimport codes as codes
from twentynine.kernel cimport inputs as inputs
from twentynine.kernel.cpu cimport bit, count, highest, mask, suit_cards
from twentynine.kernel.masks cimport points_in
from twentynine.kernel.position cimport POINTS, Position

cdef int TERNARY[16]
cdef int UPSIDE_DOWN[256]

cdef int others(int seats, int me) noexcept nogil
cdef int within(int value, int most) noexcept nogil
cdef int bid_level(Position position, int seat) noexcept nogil

@cython.final
cdef class Features:
    cdef readonly int active[codes.MOST_ACTIVE]
    cdef readonly int size, head
    cdef int roles[4]
    cdef int keys[4]
    cdef int flip, plain_bid
    cdef mask winners, masters, tops, lows

    cdef void look(self, Position position) noexcept nogil
    cdef int output(self, int action) noexcept nogil
    cdef int kind(self, int action) noexcept nogil
    cdef void _add(self, int row) noexcept nogil
    cdef void _give_roles(self, mask hand, mask seen, int trump, int led) noexcept nogil
    @cython.locals(knows_call=bint)
    cdef void _look_at_play(self, Position position) noexcept nogil
    cdef void _add_suit(self, Position position, int suit, int held, int seen) noexcept nogil
    @cython.locals(off_suit=bint)
    cdef void _add_partners_card(self, Position position) noexcept nogil
    cdef void _add_trick(self, Position position, mask seen, int trump) noexcept nogil
    cdef void _add_race(self, Position position) noexcept nogil
    @cython.locals(is_seventh=bint, no_suit=bint, stage=int, reverse=int, other=int)
    cdef void _add_call(self, Position position, bint knows_call, mask seen) noexcept nogil
    @cython.locals(may_be_ruffed=bint, unseen=mask, trumps=mask, sure=mask, losers=mask)
    cdef void _add_counts(self, Position position, mask hand, mask seen, int trump) noexcept nogil
    cdef void _add_play_rules(self, Position position) noexcept nogil
    cdef int _pair_row(self, Position position) noexcept nogil
    @cython.locals(is_seventh=bint, trump=int)
    cdef void _look_at_contract(self, Position position) noexcept nogil
    cdef void _add_contract_rules(self, Position position) noexcept nogil
