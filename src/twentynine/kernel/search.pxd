cimport cython
from libc.math cimport sqrt

from twentynine.kernel cimport codes as codes
from twentynine.kernel.cpu cimport count, lowest, mask, scramble
from twentynine.kernel.policy cimport Policy, play_out_options, settled_gain
from twentynine.kernel.position cimport Position
from twentynine.kernel.worlds cimport Worlds

cdef int TREE_SIZE, BUCKET, DEEPEST
cdef double EXPLORATION, PRIOR_VISITS, LEAST_PRIOR

@cython.final
cdef class Search:
    cdef Worlds worlds
    cdef Policy policy
    cdef Position trial
    cdef int walk_steps, depth, gain, last_bucket
    cdef public int club_seats
    cdef readonly long long play_outs
    cdef double worth[2 * (2 * codes.MOST_GAME_POINTS + 1)]
    cdef int path[8]
    cdef long long[::1] keys
    cdef int[::1] visits
    cdef double[::1] values
    cdef readonly object totals, wins, losses
    cdef double[::1] _totals, _wins, _losses

    cdef void _try_options(self, int world, mask among) noexcept nogil
    @cython.locals(value=double)
    cdef double _descend(self, int action, long long luck) noexcept nogil
    cdef long long _apply(self, long long key, int action) noexcept nogil
    @cython.locals(total=double, best_score=double)
    cdef int _select(self, long long key, mask among) noexcept nogil
    @cython.locals(first=int, slot=int)
    cdef int _edge(self, long long key) noexcept nogil
    @cython.locals(is_old=bint, first=int, slot=int, other=int)
    cdef bint _grow(self, long long key) noexcept nogil
