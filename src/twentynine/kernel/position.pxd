cimport cython

from twentynine.kernel cimport codes as codes
from twentynine.kernel.cpu cimport bit, count, highest, in_every_suit, mask, suit_cards
from twentynine.kernel.house cimport House
from twentynine.kernel.masks cimport exposed_cards

cdef int POINTS[8]

@cython.final
cdef class Position:
    cdef readonly House house
    cdef readonly int phase, turn
    cdef readonly mask hands[4]
    cdef readonly mask first_four[4]
    cdef readonly int sevenths[4]
    cdef readonly int highest_bids[4]
    cdef readonly int trick[4]
    cdef readonly int points[2]
    cdef readonly int bidder, bid, target, passed, passes, rival, next_junior, may_hold
    cdef readonly int call, trump, reverse, stake, soloist, face_down
    cdef readonly int revealed, asked, pair, won_since_reveal, won_any
    cdef readonly int tricks, played, leader, winner, best, pot
    cdef readonly mask gone
    cdef readonly int voids, discards, first_leads, declined, fed, ducked
    cdef readonly int annulled, gain

    cdef int _dealt[32]

    @cython.locals(pointless=bint)
    cdef void deal(self, int* cards) noexcept nogil
    cdef void copy(self, Position other) noexcept nogil
    cdef mask legal(self) noexcept nogil
    cdef int lowest_bid(self) noexcept nogil
    cdef mask calls(self) noexcept nogil
    cdef mask legal_in_play(self) noexcept nogil
    @cython.locals(opponent_ruffed=bint)
    cdef mask askers_duty(self, mask hand) noexcept nogil
    cdef bint may_say_pair(self) noexcept nogil
    cdef bint beats(self, int card, int best) noexcept nogil
    cdef int target_after_pair(self, int side) noexcept nogil
    cdef int bid_worth(self) noexcept nogil
    cdef int needs(self, int side) noexcept nogil
    cdef int scoring_side(self) noexcept nogil
    cdef void apply(self, int action) noexcept nogil
    @cython.locals(is_first=bint, is_junior=bint)
    cdef void _after_bid(self, int points) noexcept nogil
    cdef void _after_pass(self) noexcept nogil
    cdef void _next_in_round(self) noexcept nogil
    cdef void _meet_next_junior(self) noexcept nogil
    cdef void _sell(self, int bidder, int bid) noexcept nogil
    cdef void _after_call(self, int call) noexcept nogil
    cdef void _offer_stake(self) noexcept nogil
    cdef void _after_doubling(self, int action) noexcept nogil
    cdef void _deal_second_four(self) noexcept nogil
    cdef bint _is_thrown_in(self) noexcept nogil
    cdef void _after_single_offer(self, int action) noexcept nogil
    cdef void _start_play(self) noexcept nogil
    @cython.locals(follows=bint)
    cdef void _after_reveal(self) noexcept nogil
    cdef void _after_card(self, int card) noexcept nogil
    @cython.locals(is_beatable=int)
    cdef void _remember_following(self, int card) noexcept nogil
    cdef void _finish_trick(self) noexcept nogil
    @cython.locals(bonus=bint)
    cdef void _score(self) noexcept nogil
    cdef void _annul(self) noexcept nogil
