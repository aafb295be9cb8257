cimport cython

from twentynine.kernel cimport _codes as codes
from twentynine.kernel._club cimport habit_logit
from twentynine.kernel._cpu cimport bit, count, highest, lowest, mask
from twentynine.kernel._features cimport Features
from twentynine.kernel._policy cimport options, settled_gain
from twentynine.kernel._position cimport Position
from twentynine.kernel._worlds cimport card_temperature

@cython.locals(features=Features, action=int, among=mask, n=int)
cpdef list choices_in(Position position, list actions)
cdef tuple _described(Features features, Position position, int action)
