ctypedef long long mask

cdef extern from "cpu.h" nogil:
    int count "t29_count"(mask bits)
    int lowest "t29_lowest"(mask bits)
    int highest "t29_highest"(mask bits)
    mask bit "t29_bit"(int index)
    mask in_every_suit "t29_in_every_suit"(mask ranks)
    mask suit_cards "t29_suit_cards"(int suit)
    long long scramble "t29_scramble"(long long value)
    double exp "t29_exp"(double power)
    void hidden_layers "t29_hidden_layers"(
        signed char* rows, int* active, int active_count, short* weights, int start, short* narrow
    )
    int weighted_sum "t29_weighted_sum"(short* narrow, short* weights, int first, int second)
