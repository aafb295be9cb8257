cimport cython

from twentynine.kernel cimport codes as codes
from twentynine.kernel.cpu cimport bit, count, lowest, mask, scramble

cdef int STRIDES[5]
cdef int FACE_DOWN

@cython.final
cdef class Sampler:
    cdef int placed[32]
    cdef int unseen[32]
    cdef int homes[32]
    cdef int room[5]
    cdef mask shown[4]
    cdef mask drawn[5]
    cdef int unseen_count, face_down, start
    cdef long long counter
    cdef double[::1] ways

    cdef long long luck(self) noexcept nogil
    cdef int below(self, int limit) noexcept nogil
    cdef double fraction(self) noexcept nogil
    cdef int home_of(self, int place) noexcept nogil
    @cython.locals(is_free=bint)
    cdef bint may_lie(self, int card, int place) noexcept nogil
    @cython.locals(total=double)
    cdef double _count_ways(self, int n, int state) noexcept nogil
    cdef void draw(self, int* cards) noexcept nogil
    cdef void _choose_homes(self) noexcept nogil
