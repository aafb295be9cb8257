cimport cython

from twentynine.kernel cimport codes as codes
from twentynine.kernel cimport inputs as inputs
from twentynine.kernel.club cimport club_logit
from twentynine.kernel.cpu cimport (
    bit, count, exp, hidden_layers, highest, in_every_suit, lowest, mask, scramble, suit_cards, weighted_sum
)
from twentynine.kernel.features cimport Features
from twentynine.kernel.masks cimport exposed_cards
from twentynine.kernel.position cimport Position

cdef int GUMBEL[codes.NOISE_LEVELS]
cdef double LARGEST_POWER

cdef mask options(Position position) noexcept nogil
cdef mask stepwise_options(Position position) noexcept nogil
@cython.locals(jumps=mask, has_points=mask, points=int)
cdef mask natural_jumps(Position position) noexcept nogil
cdef mask play_out_options(Position position) noexcept nogil
cdef mask distinct_cards(Position position, mask legal) noexcept nogil
cpdef int settled_gain(Position position) noexcept nogil

@cython.final
cdef class Policy:
    cdef readonly Features features
    cdef signed char[::1] rows
    cdef short[::1] heads
    cdef short narrow[codes.NARROW]
    cdef int logits[codes.ACTIONS]
    cdef double chances[codes.ACTIONS]
    cdef readonly long long work
    cdef public bint at_random
    cdef public int club_seats, noise

    @cython.locals(trial=Position)
    cpdef double chance_to_win(self, Position start, int side, int play_outs)
    cpdef list line(self, Position position, long long luck)
    cdef void score(self, Position position, mask among) noexcept nogil
    @cython.locals(total=double)
    cdef void weigh(self, Position position, mask among) noexcept nogil
    @cython.locals(total=double, scale=double, lead=double)
    cdef double chance_of(self, mask among, int action, double temperature) noexcept nogil
    @cython.locals(noise=int, score=int, best=mask)
    cdef int pick(self, Position position, mask among, long long luck) noexcept nogil
    cdef int play_out(self, Position position, long long luck) noexcept nogil
