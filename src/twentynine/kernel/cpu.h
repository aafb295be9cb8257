/* The few operations that need the processor's own instructions. cpu.py has them in Python.
 *
 * Nothing here needs a compiler flag: newer instructions are chosen while running, so one
 * build works on every processor of its family. The network uses only integers, and setup.py
 * forbids fused multiply-adds, so every processor gets the same answers. */
#ifndef TWENTYNINE_CPU_H
#define TWENTYNINE_CPU_H
#include <stddef.h>
#include <stdint.h>

#if defined(__GNUC__) && defined(__x86_64__)
#include <cpuid.h>
static int t29_has_popcnt, t29_has_avx2;

/* In a library linked by zig, __builtin_cpu_supports always says no. */
__attribute__((constructor)) static void t29_ask_processor(void) {
    unsigned a, b, c, d;
    __cpuid(1, a, b, c, d);
    t29_has_popcnt = !!(c & bit_POPCNT);
    if (!(c & bit_OSXSAVE)) return;
    /* The system must also save the wide registers when it changes threads. */
    __asm__ volatile("xgetbv" : "=a"(a), "=d"(d) : "c"(0));
    t29_has_avx2 = (a & 6) == 6 && __get_cpuid_count(7, 0, &a, &b, &c, &d) && b & bit_AVX2;
}
#endif

static inline int t29_count(uint64_t mask) {
#if defined(__GNUC__) && defined(__x86_64__) && !defined(__POPCNT__)
    if (__builtin_expect(t29_has_popcnt, 1)) {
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

/* Here so that every module can inline them. */
static inline long long t29_in_every_suit(long long ranks) { return ranks * 0x01010101; }
static inline long long t29_suit_cards(int suit) { return 0xFFLL << 8 * (suit + 1) >> 8; }

static inline long long t29_scramble(uint64_t value) {
    value *= 0x9E3779B97F4A7C15ULL;
    value = (value ^ (value >> 30)) * 0xBF58476D1CE4E5B9ULL;
    value = (value ^ (value >> 27)) * 0x94D049BB133111EBULL;
    return (long long)((value ^ (value >> 31)) >> 2);
}

/* e to a power between -700 and 700. C libraries differ in the last bit of theirs. */
static inline double t29_exp(double power) {
    const int twos = (int)(power * 1.4426950408889634 + 1023.5) - 1023;
    const double x = power - twos * 0.6931471803691238 - twos * 1.9082149292705877e-10;
    const double x2 = x * x, x4 = x2 * x2;
    const double low = 1.0 / 2 + x * (1.0 / 6) + x2 * (1.0 / 24 + x * (1.0 / 120));
    const double middle = 1.0 / 720 + x * (1.0 / 5040) + x2 * (1.0 / 40320 + x * (1.0 / 362880));
    const double high =
        1.0 / 3628800 + x * (1.0 / 39916800) + x2 * (1.0 / 479001600 + x * (1.0 / 6227020800));
    union { uint64_t bits; double value; } scale = {(uint64_t)(twos + 1023) << 52};
    return (1 + (x + x2 * (low + x4 * (middle + x4 * high)))) * scale.value;
}

#include "layers.h"

#endif
