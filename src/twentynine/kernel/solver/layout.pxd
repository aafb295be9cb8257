cimport cython

from twentynine.kernel cimport codes as codes
from twentynine.kernel.cpu cimport bit, count, highest, lowest, mask, suit_cards
from twentynine.kernel.position cimport POINTS, Position

cdef int SUIT_POINTS[256]
cdef int LEAD_POINT[3]
cdef int REPLY_POINT[3]
cdef int WINNING_LEAD, KILLER_LEAD, PER_SECOND_HAND_REPLY, PER_FOURTH_HAND_REPLY, VOID_REPLIES
cdef int WINNING_REPLY, REVEAL_FIRST, TRUMP_SPENT, MASTER_SPENT
cdef int PLAYER, PARTNER, OPPONENT

@cython.final
cdef class Layout:
    cdef mask hands[4]
    cdef mask beaters[64]
    cdef int owners[32]
    cdef int kinds[32]
    cdef int moves[640]
    cdef mask trumps, face_down
    cdef int reverse

    @cython.locals(card=int, seat=int, cards=mask)
    cdef void start(self, Position position, mask pair_cards) noexcept nogil
    cdef int points(self, mask cards) noexcept nogil
    cdef int strongest(self, mask cards, int revealed) noexcept nogil
    cdef mask _masters(self, mask cards, mask rivals) noexcept nogil
    cdef mask _sure_trumps(self, mask live, int seat, int revealed) noexcept nogil
    cdef int in_sure_trumps(self, mask live, int seat, int revealed) noexcept nogil
    @cython.locals(taken=mask, ruffers=int, step=int)
    cdef int cashed(self, mask live, int leader, int revealed) noexcept nogil
    cdef mask _collected(self, mask live, int leader, mask masters) noexcept nogil
    cdef mask distinct(self, mask cards, mask in_play) noexcept nogil
    cdef int _power(self, int card, mask led, int revealed) noexcept nogil
    cdef int _reach(self, mask hand, mask led, int revealed) noexcept nogil
    @cython.locals(end=int, merit=int, cost=int)
    cdef int order_leads(self, int start, mask live, int seat, int revealed, int killer) noexcept nogil
    @cython.locals(end=int, merit=int, ours=int, theirs=int)
    cdef int order_replies(
        self, int start, mask actions, mask live, int seat, int revealed, mask led, int best
    ) noexcept nogil
    @cython.locals(cost=int)
    cdef int _cost(self, int card, mask live, int seat, mask led) noexcept nogil
    cdef void _insert(self, int start, int end, int merit, int action) noexcept nogil

cdef mask whole_suit(int card) noexcept nogil
cdef mask top_cards(mask cards, int most) noexcept nogil
