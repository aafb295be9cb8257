cimport cython

from twentynine.kernel cimport _codes as codes
from twentynine.kernel._cpu cimport bit, count, lowest, mask, scramble
from twentynine.kernel._masks cimport exposed_cards
from twentynine.kernel._policy cimport Policy, options, settled_gain
from twentynine.kernel._position cimport Position

@cython.final
cdef class SelfPlay:
    cdef Policy policy
    cdef Position position, trial
    cdef int cards[32]
    cdef long long counter
    cdef double greed
    cdef int[:, ::1] features
    cdef long long[::1] heads
    cdef long long[:, ::1] outputs
    cdef float[:, ::1] rewards

    cdef long long _draw(self) noexcept nogil
    cdef void _shuffle(self) noexcept nogil
    cdef int _play_deal(self, int row, int end) noexcept nogil
    cdef int _explore(self, mask among) noexcept nogil
    @cython.locals(differ=bint)
    cdef bint _record(self, int row, mask among) noexcept nogil
    @cython.locals(reward=double)
    cdef double _reward(self, int action, long long luck) noexcept nogil
