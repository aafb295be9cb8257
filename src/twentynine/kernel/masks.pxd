from twentynine.kernel cimport codes as codes
from twentynine.kernel.cpu cimport bit, count, highest, mask

cdef int exposed_cards(mask hand) noexcept nogil
