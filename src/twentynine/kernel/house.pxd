cimport cython

@cython.final
cdef class House:
    cdef readonly int min_bid, top_bid, auction, all_pass, max_stake, single_hand, redeals
    cdef readonly int asker, pair, pair_from, double_from, reverse
    cdef readonly bint seventh_card, no_trump, single_must_risk, bidder_leads, forced_reveal
    cdef readonly bint early_trumps, annul_unrevealed, last_trick_point, under_half
    cdef readonly bint all_tricks_bonus
