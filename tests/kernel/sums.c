/* Prints a checksum from each version of the network's layers that this processor can run. */
#include <stdio.h>

#include "cpu.h"

#define ROWS 100

typedef void Layers(const signed char *, const int *, int, const short *, short *);

static void show(Layers *version) {
    static _Alignas(32) signed char rows[ROWS * T29_WIDE];
    static _Alignas(32) short dense[(T29_WIDE + 1) * T29_NARROW];
    int active[40];
    short narrow[T29_NARROW];
    unsigned checksum = 0, draws = 0;
    for (int count = 0; count <= 40; count++) {
        /* Large weights reach the limits of both layers' sums, and small ones stay inside. */
        const int most = count % 2 ? 127 : 7, values = 2 * most + 1;
        for (int i = 0; i < ROWS * T29_WIDE; i++) rows[i] = t29_scramble(++draws) % values - most;
        for (int i = 0; i < (T29_WIDE + 1) * T29_NARROW; i++)
            dense[i] = t29_scramble(++draws) % values - most;
        for (int i = 0; i < count; i++) active[i] = t29_scramble(++draws) % ROWS;
        version(rows, active, count, dense, narrow);
        for (int i = 0; i < T29_NARROW; i++) checksum = 31 * checksum + narrow[i];
    }
    printf("%u\n", checksum);
}

int main(void) {
    show(t29_layers_plain);
    show(T29_QUICKEST_LAYERS);
#ifdef __x86_64__
    show(t29_layers_sse2);
#endif
}
