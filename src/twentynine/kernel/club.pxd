cimport cython

from twentynine.kernel cimport codes as codes
from twentynine.kernel.cpu cimport bit, count, in_every_suit, mask, suit_cards
from twentynine.kernel.position cimport Position

cdef int club_logit(Position position, int points) noexcept nogil
@cython.locals(above=mask, higher=mask)
cdef int habit_logit(Position position, int card) noexcept nogil
cdef int _points_in(mask cards) noexcept nogil
