cimport cython

from twentynine.kernel cimport codes as codes
from twentynine.kernel.club cimport club_logit, habit_logit
from twentynine.kernel.cpu cimport bit, count, exp, highest, lowest, mask
from twentynine.kernel.masks cimport exposed_cards
from twentynine.kernel.policy cimport Policy, distinct_cards, options
from twentynine.kernel.position cimport Position
from twentynine.kernel.sampler cimport Sampler

cdef double CLUB_SHARE, CLUB_WHIMS, TEMPERATURE, WHIM, JUMP, ODD_CALL, UNSAID_PAIR
cdef double CARD_TEMPERATURE, TEMPERATURE_PER_TRICK, WHIM_PER_TRICK
cdef double CLUB_CARD_TEMPERATURE, CLUB_HABIT, BID_TEMPERATURE, BID_WHIM
cdef double EAGERNESS_OVER_PARTNER, CLUB_EAGERNESS, CLUB_BID_TEMPERATURE, STEPWISE_SHARE
cdef int EVERY_PART, STEPS_PER_FRESH_DEAL, MOST_DRAWS

@cython.final
cdef class Worlds:
    cdef readonly int size
    cdef readonly Sampler sampler
    cdef public bint reads_players
    cdef public double club_share
    cdef Policy policy
    cdef Position position
    cdef int seat, length, places_count, secret_parts, call
    cdef int cards[32]
    cdef int places[32]
    cdef double fresh[8]
    cdef double as_network[8]
    cdef double as_club[8]
    cdef int[::1] actions, dealt, calls
    cdef double[::1] likelihoods

    cdef bint begin(self, int world) noexcept nogil
    cdef void walk_step(self, int world) noexcept nogil
    cdef void load(self, int world) noexcept nogil
    cdef void _recall(self, int world) noexcept nogil
    cdef int _swap(self) noexcept nogil
    cdef void _keep(self, int world, int parts) noexcept nogil
    @cython.locals(product=double)
    cdef bint _replay(self, int parts, double bar) noexcept nogil
    cdef int _guess_call(self) noexcept nogil
    @cython.locals(chance=double)
    cdef void _read(self, int part, int action) noexcept nogil
    @cython.locals(club=double, whim=double, by_count=double)
    cdef void _read_auction(self, int part, mask among, int action) noexcept nogil
    @cython.locals(stepwise=double)
    cdef double _chance_in_auction(self, mask among, int action, int plain) noexcept nogil
    @cython.locals(temperature=double, whim=double)
    cdef void _read_choice(self, int part, mask among, int action) noexcept nogil
    @cython.locals(cards=mask)
    cdef void _lean_to_habit(self, mask among, double weight) noexcept nogil
    cdef void _lean(self, int action, double logit) noexcept nogil
    cdef void _weigh(self, int part, double network, double club) noexcept nogil
