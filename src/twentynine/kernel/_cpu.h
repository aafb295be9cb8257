/* The few operations that need the processor's own instructions. _cpu.py is their Python twin.
 *
 * Nothing here needs a compiler flag: newer instructions are chosen while running, so one
 * build works on every processor of its family. All arithmetic is on integers, so every
 * processor gets the same answers. */
#ifndef TWENTYNINE_CPU_H
#define TWENTYNINE_CPU_H
#include <stdint.h>

#define T29_WIDE 192
#define T29_NARROW 64

#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && __GNUC__ >= 12
#define T29_VECTORS __attribute__((target_clones("arch=x86-64-v4", "avx2", "default"), unused))
#else
#define T29_VECTORS
#endif

static inline int t29_count(uint64_t mask) {
#if defined(__GNUC__) && defined(__x86_64__) && !defined(__POPCNT__)
    if (__builtin_expect(__builtin_cpu_supports("popcnt"), 1)) {
        __asm__ volatile("popcnt %0, %0" : "+r"(mask) : : "cc");
        return (int)mask;
    }
#endif
#if defined(__GNUC__)
    return __builtin_popcountll(mask);
#else
    int count = 0;
    for (; mask; mask &= mask - 1) count++;
    return count;
#endif
}

#if defined(__GNUC__)
static inline int t29_lowest(uint64_t mask) { return __builtin_ctzll(mask); }
static inline int t29_highest(uint64_t mask) { return 63 - __builtin_clzll(mask); }
#else
#include <intrin.h>
static inline int t29_lowest(uint64_t mask) {
    unsigned long index;
    _BitScanForward64(&index, mask);
    return (int)index;
}
static inline int t29_highest(uint64_t mask) {
    unsigned long index;
    _BitScanReverse64(&index, mask);
    return (int)index;
}
#endif

static inline long long t29_bit(int index) { return 1LL << index; }

static inline long long t29_scramble(uint64_t value) {
    value *= 0x9E3779B97F4A7C15ULL;
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ULL;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBULL;
    return (long long)((value ^ (value >> 31)) >> 2);
}

static T29_VECTORS void t29_hidden_layers(
    const signed char *rows, const int *active, int count,
    const short *weights, int start, short *narrow
) {
    short wide[T29_WIDE] = {0};
    for (int n = 0; n < count; n++) {
        const signed char *row = rows + active[n] * T29_WIDE;
        for (int i = 0; i < T29_WIDE; i++) wide[i] += row[i];
    }
    for (int i = 0; i < T29_WIDE; i++) wide[i] = wide[i] > 0 ? wide[i] : 0;

    const short *biases = weights + start + T29_NARROW * T29_WIDE;
    for (int unit = 0; unit < T29_NARROW; unit++) {
        const short *row = weights + start + unit * T29_WIDE;
        int sum = 0;
        for (int i = 0; i < T29_WIDE; i++) sum += wide[i] * row[i];
        sum = (sum >> 9) + biases[unit];
        narrow[unit] = sum < 0 ? 0 : sum > 8191 ? 8191 : sum;
    }
}

static inline int t29_weighted_sum(const short *narrow, const short *weights, int start) {
    int sum = 0;
    for (int i = 0; i < T29_NARROW; i++) sum += narrow[i] * weights[start + i];
    return sum;
}

#endif
