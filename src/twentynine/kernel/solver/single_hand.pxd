cimport cython

from twentynine.kernel cimport codes as codes
from twentynine.kernel.cpu cimport bit, count, highest, mask, suit_cards
from twentynine.kernel.position cimport Position

@cython.locals(step=int, hand=mask, following=mask)
cdef bint soloist_wins(Position position) noexcept nogil
cdef bint has_stopper(mask hand, mask soloists_hand) noexcept nogil
