/* Prints a checksum from each version of the network's sums that this processor can run. */
#include <stdio.h>
#include <stdlib.h>

#include "_cpu.h"

#define ROWS 100

typedef void Sums(const signed char *, const int *, int, const short *, int *);

static void show(Sums *version) {
    static signed char rows[ROWS * T29_WIDE];
    static short dense[T29_NARROW * T29_WIDE];
    int active[36], sums[T29_NARROW];
    unsigned checksum = 0;
    srand(29);
    for (int count = 0; count <= 36; count++) {
        for (int i = 0; i < ROWS * T29_WIDE; i++) rows[i] = rand() % 255 - 127;
        for (int i = 0; i < T29_NARROW * T29_WIDE; i++) dense[i] = rand() % 2049 - 1024;
        for (int i = 0; i < count; i++) active[i] = rand() % ROWS;
        version(rows, active, count, dense, sums);
        for (int i = 0; i < T29_NARROW; i++) checksum = 31 * checksum + sums[i];
    }
    printf("%u\n", checksum);
}

int main(void) {
    show(t29_sums);
    show(T29_QUICKEST_SUMS);
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) show(t29_sums_avx2);
#endif
}
