cimport cython

from twentynine.kernel cimport codes as codes
from twentynine.kernel.cpu cimport bit, count, lowest, mask
from twentynine.kernel.position cimport Position
from twentynine.kernel.solver.layout cimport Layout
from twentynine.kernel.solver.single_hand cimport soloist_wins
from twentynine.kernel.solver.transpositions cimport Table

cdef int REVEALED, PAIR_TO_COME, ASKED, BEYOND_ANY_GAIN

@cython.final
cdef class Solver:
    cdef readonly long long nodes
    cdef Layout _layout
    cdef Table _table
    cdef int _killers[33]
    cdef mask _live, _on_table, _pair_cards
    cdef int _side, _banked, _state, _asker, _last_point, _pair_rule, _pair_side, _pair_gain
    cdef bint _forced, _early

    @cython.locals(value=int)
    cpdef int value(self, Position position) except? -99
    @cython.locals(reached=bint)
    cpdef bint reaches(self, Position position, int margin) except -1
    @cython.locals(least=int, most=int, margin=int)
    cdef int exact(self, Position position) noexcept nogil
    cdef bint at_least(self, Position position, int margin) noexcept nogil
    cdef void _start(self, Position position) noexcept nogil
    @cython.locals(cards=mask, hand=mask, seat=int)
    cdef void _find_pair(self, Position position) noexcept nogil
    cdef int _bound(self, Position position, int margin) noexcept nogil
    @cython.locals(least=int, most=int, floor=int, ceiling=int, sure=int)
    cdef int _from_lead(self, mask live, int leader, int state, int need) noexcept nogil
    @cython.locals(is_bidding=bint, start=int, end=int, n=int, bound=int, action=int)
    cdef int _search(
        self, mask live, int seat, int state, int need, mask table, mask led, int best
    ) noexcept nogil
    cdef mask _legal(self, mask live, int seat, int state, mask led, int best) noexcept nogil
    @cython.locals(best=int, gain=int, ruffs=mask)
    cdef int _after_reveal(
        self, mask live, int seat, int state, int need, mask table, mask led
    ) noexcept nogil
    @cython.locals(gain=int)
    cdef int _after_card(
        self, mask live, int seat, int state, int need, mask table, mask led, int best, int card
    ) noexcept nogil

cdef void _check(Position position) except *
