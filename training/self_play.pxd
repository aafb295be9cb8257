cimport cython

from twentynine.kernel cimport codes as codes
from twentynine.kernel.club cimport club_logit
from twentynine.kernel.cpu cimport bit, count, exp, in_every_suit, lowest, mask, scramble
from twentynine.kernel.masks cimport exposed_cards
from twentynine.kernel.policy cimport Policy, options, play_out_options, settled_gain, stepwise_options
from twentynine.kernel.position cimport Position

cdef double DOUBT, LEAST_TRIED, ALIKE, LAPSE_COST, CLUB_SHARE
cdef double MARGIN_SHARE, WIDE_MARGIN, FADING_TRICKS, LEAST_FADE
cdef int THINNING, TO_SPARE, DEALS_PER_AUCTION, DEALS_PER_SINGLE

@cython.final
cdef class SelfPlay:
    cdef Policy learner, rival
    cdef Position position, trial
    cdef int cards[32]
    cdef long long counter, luck
    cdef int rival_seats
    cdef bint with_rival, is_training, bidding_only, cards_only
    cdef double margin
    cdef int[:, ::1] features
    cdef long long[::1] heads
    cdef long long[:, ::1] outputs
    cdef float[:, ::1] rewards
    cdef float[::1] weights

    cdef long long _draw(self) noexcept nogil
    cdef bint _happens(self, double chance) noexcept nogil
    cdef void _seat_players(self) noexcept nogil
    cdef void _shuffle(self) noexcept nogil
    cdef void _deal(self) noexcept nogil
    @cython.locals(is_learner=bint, teaches_auction=bint)
    cdef int _play_deal(self, int row) noexcept nogil
    cdef int _choose(self, Position position) noexcept nogil
    @cython.locals(spare=double)
    cdef int _play_out(self) noexcept nogil
    @cython.locals(fade=double, reward=double, is_single=bint)
    cdef double _reward(self, int action, int gain, int side, double margin) noexcept nogil
    cdef bint _is_lapse(self, int action) noexcept nogil
    @cython.locals(differ=bint)
    cdef bint _record(self, int row, int taken, double reward) noexcept nogil
    cdef mask _worth_trying(self, int taken) noexcept nogil
    @cython.locals(is_used=bint)
    cdef void _describe(self, int row, int taken, mask tried) noexcept nogil
