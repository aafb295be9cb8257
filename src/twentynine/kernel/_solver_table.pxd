cimport cython

from twentynine.kernel._cpu cimport bit, highest, mask, scramble

cdef int GAIN_BITS, GAIN_OFFSET, LEAD_SHIFT, KEY_SHIFT, GENERATIONS, SLOT_BITS

@cython.final
cdef class Table:
    cdef mask _entries[1 << 17]
    cdef unsigned char _twins[1024]
    cdef mask _generation, _last_slot

    @cython.locals(slot=int, suit=int)
    cdef void start(self, mask live, int* kinds, int depth) noexcept nogil
    @cython.locals(subset=mask, below=mask, rank=int)
    cdef void _find_twins(self, int suit, mask ranks, int* kinds) noexcept nogil
    @cython.locals(key=mask, suit=int)
    cdef mask key(self, mask live, int leader, int state) noexcept nogil
    cdef mask find(self, mask key) noexcept nogil
    @cython.locals(bounds=mask, entry=mask)
    cdef void store(self, mask key, int least, int most, int lead) noexcept nogil

cdef int least_of(mask entry) noexcept nogil
cdef int most_of(mask entry) noexcept nogil
cdef int lead_of(mask entry) noexcept nogil
