from twentynine.kernel cimport codes as codes
from twentynine.kernel.cpu cimport bit, count, highest, in_every_suit, mask

cdef int exposed_cards(mask hand) noexcept nogil
cdef int points_in(mask cards) noexcept nogil
