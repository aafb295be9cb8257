cimport cython

from twentynine.kernel.cpu cimport bit, highest, mask, scramble

cdef int GAIN_BITS, GAIN_OFFSET, GAIN_MASK, KEY_SHIFT, KEY_BITS, GENERATIONS, SLOT_BITS

@cython.final
cdef class Table:
    cdef mask _entries[1 << 17]
    cdef unsigned char _twins[1024]
    cdef mask _generation, _last_slot
    cdef int least, most

    @cython.locals(slot=int, suit=int)
    cdef void start(self, mask live, int* kinds, int depth) noexcept nogil
    @cython.locals(subset=mask, below=mask, rank=int)
    cdef void _find_twins(self, int suit, mask ranks, int* kinds) noexcept nogil
    @cython.locals(key=mask, suit=int)
    cdef mask key(self, mask live, int leader, int state) noexcept nogil
    cdef void find(self, mask key) noexcept nogil
    cdef void store(self, mask key, int least, int most) noexcept nogil
