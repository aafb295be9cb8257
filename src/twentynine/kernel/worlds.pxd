cimport cython

from twentynine.kernel cimport codes as codes
from twentynine.kernel.cpu cimport bit, count, lowest, mask
from twentynine.kernel.policy cimport Policy
from twentynine.kernel.position cimport Position
from twentynine.kernel.reading cimport Reader
from twentynine.kernel.sampler cimport Sampler

cdef int EVERY_PART, STEPS_PER_FRESH_DEAL, SWAPS_PER_REORDERING, MOST_DRAWS

@cython.final
cdef class Worlds:
    cdef readonly int size
    cdef readonly long long replays
    cdef readonly Sampler sampler
    cdef public bint reads_players
    cdef readonly Reader reader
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
    @cython.locals(a=int, b=int)
    cdef int _swap(self) noexcept nogil
    @cython.locals(card=int, place=int)
    cdef int _place_of_any_unseen(self) noexcept nogil
    cdef void _keep(self, int world, int parts) noexcept nogil
    @cython.locals(product=double)
    cdef bint _replay(self, int parts, double bar) noexcept nogil
    cdef int _guess_call(self) noexcept nogil
    cdef void _read(self, int part, int action, int number) noexcept nogil
