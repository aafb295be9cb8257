cimport cython

from twentynine.kernel cimport codes as codes
from twentynine.kernel.club cimport club_logit, habit_logit
from twentynine.kernel.cpu cimport bit, count, exp, highest, lowest, mask, scramble
from twentynine.kernel.masks cimport exposed_cards
from twentynine.kernel.policy cimport Policy, distinct_cards, options
from twentynine.kernel.position cimport Position

cdef int SLOTS

@cython.final
cdef class Reader:
    cdef public double club_share, club_whims, temperature, whim, jump, odd_call, unsaid_pair
    cdef public double card_temperature, temperature_per_trick, whim_per_trick
    cdef public double club_card_temperature, club_habit, bid_temperature, bid_whim
    cdef public double eagerness_over_partner, club_eagerness, club_bid_temperature, stepwise_share
    cdef public int unread_stakes
    cdef double as_network, as_club
    cdef Policy policy
    cdef long long[::1] keys
    cdef double[::1] chances

    @cython.locals(key=mask, slot=int)
    cdef void read(self, Position position, int action, int number) noexcept nogil
    @cython.locals(chance=double)
    cdef void _read(self, Position position, int action) noexcept nogil
    @cython.locals(club=double, whim=double, by_count=double)
    cdef void _read_auction(self, Position position, mask among, int action) noexcept nogil
    @cython.locals(stepwise=double)
    cdef double _chance_in_auction(
        self, Position position, mask among, int action, int plain
    ) noexcept nogil
    @cython.locals(temperature=double, whim=double)
    cdef void _read_choice(self, Position position, mask among, int action) noexcept nogil
    @cython.locals(cards=mask)
    cdef void _lean_to_habit(self, Position position, mask among, double weight) noexcept nogil
    cdef void _lean(self, int action, double logit) noexcept nogil
    cdef void _weigh(self, double network, double club) noexcept nogil

@cython.locals(on_four=bint, hand=mask, total=mask, seventh=int)
cdef long long _own_knowledge(Position position) noexcept nogil
