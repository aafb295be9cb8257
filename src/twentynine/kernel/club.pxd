cimport cython

from twentynine.kernel cimport codes as codes
from twentynine.kernel.cpu cimport bit, count, mask, suit_cards
from twentynine.kernel.masks cimport points_in
from twentynine.kernel.position cimport Position

cdef int club_logit(Position position, int points) noexcept nogil
@cython.locals(above=mask, higher=mask)
cdef int habit_logit(Position position, int card) noexcept nogil
