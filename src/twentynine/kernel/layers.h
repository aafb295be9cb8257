/* The network's inner loops, included by cpu.h. Every version gives the same numbers.
 *
 * The first layer adds bytes with saturation, which is a single vector instruction.
 * Most of its sums are negative and count as zero, so the second layer skips them. */
#define T29_WIDE 256
#define T29_NARROW 64
#define T29_UNIT_BITS 5

/* `dense` has a row of weights for each of the first layer's sums, and then the biases. */
static inline void t29_layers_plain(
    const signed char *rows, const int *active, int count, const short *dense, short *narrow
) {
    short wide[T29_WIDE] = {0};
    unsigned short sums[T29_NARROW];
    for (int n = 0; n < count; n++)
        for (int i = 0; i < T29_WIDE; i++) {
            const short sum = wide[i] + rows[active[n] * T29_WIDE + i];
            wide[i] = sum < -128 ? -128 : sum > 127 ? 127 : sum;
        }
    for (int u = 0; u < T29_NARROW; u++)
        sums[u] = dense[T29_WIDE * T29_NARROW + u] * (1 << T29_UNIT_BITS);
    for (int i = 0; i < T29_WIDE; i++)
        if (wide[i] > 0)
            for (int u = 0; u < T29_NARROW; u++) sums[u] += wide[i] * dense[i * T29_NARROW + u];
    for (int u = 0; u < T29_NARROW; u++) narrow[u] = sums[u] >> 15 ? 0 : sums[u] >> T29_UNIT_BITS;
}

/* The same with vectors. A processor supplies its vector of bytes, a saturating
 * sum of two, and a mask of those above zero. `AT_ONCE` vectors must fit in its registers. */
#define T29_LAYERS(NAME, BYTES, ADD, POSITIVE, AT_ONCE)                                          \
    static void NAME(                                                                            \
        const signed char *rows, const int *active, int count, const short *dense, short *narrow \
    ) {                                                                                          \
        typedef unsigned short Words __attribute__((vector_size(sizeof(BYTES)), may_alias));     \
        enum { SIZE = sizeof(BYTES), VECTORS = T29_WIDE / SIZE, SUMS = 2 * T29_NARROW / SIZE };  \
        union { BYTES vectors[VECTORS]; signed char bytes[T29_WIDE]; } wide;                     \
        for (int first = 0; first < VECTORS; first += AT_ONCE) {                                 \
            BYTES totals[AT_ONCE] = {0};                                                         \
            for (int n = 0; n < count; n++) {                                                    \
                const BYTES *row = (const BYTES *)(rows + (size_t)active[n] * T29_WIDE) + first; \
                for (int i = 0; i < AT_ONCE; i++) totals[i] = ADD(totals[i], row[i]);            \
            }                                                                                    \
            for (int i = 0; i < AT_ONCE; i++) wide.vectors[first + i] = totals[i];               \
        }                                                                                        \
        const Words *weights = (const Words *)dense;                                             \
        Words sums[SUMS];                                                                        \
        for (int u = 0; u < SUMS; u++) sums[u] = weights[T29_WIDE * SUMS + u] << T29_UNIT_BITS;  \
        for (int first = 0; first < T29_WIDE; first += 64) {                                     \
            uint64_t found = 0;                                                                  \
            for (int i = 0; i < 64; i += SIZE)                                                   \
                found |= (uint64_t)(uint32_t)POSITIVE(wide.vectors[(first + i) / SIZE]) << i;    \
            for (; found; found &= found - 1) {                                                  \
                const size_t i = first + t29_lowest(found);                                      \
                const unsigned short input = wide.bytes[i];                                      \
                for (size_t u = 0; u < SUMS; u++) sums[u] += input * weights[i * SUMS + u];      \
            }                                                                                    \
        }                                                                                        \
        for (int u = 0; u < SUMS; u++) {                                                         \
            const Words kept = sums[u] >> T29_UNIT_BITS & ((sums[u] >> 15) - 1);                 \
            __builtin_memcpy(narrow + u * SIZE / 2, &kept, SIZE);                                \
        }                                                                                        \
    }

#if defined(__GNUC__) && defined(__x86_64__)
#include <immintrin.h>
#define T29_POSITIVE_SSE2(v) _mm_movemask_epi8(_mm_cmpgt_epi8(v, _mm_setzero_si128()))
#define T29_POSITIVE_AVX2(v) _mm256_movemask_epi8(_mm256_cmpgt_epi8(v, _mm256_setzero_si256()))
__attribute__((unused))
T29_LAYERS(t29_layers_sse2, __m128i, _mm_adds_epi8, T29_POSITIVE_SSE2, 8)
__attribute__((unused, target("avx2")))
T29_LAYERS(t29_layers_avx2, __m256i, _mm256_adds_epi8, T29_POSITIVE_AVX2, 8)
#define T29_QUICKEST_LAYERS (t29_has_avx2 ? t29_layers_avx2 : t29_layers_sse2)

#elif defined(__GNUC__) && defined(__aarch64__) && !defined(__AARCH64EB__)
#include <arm_neon.h>
static inline int t29_positive_neon(int8x16_t bytes) {
    const uint8x16_t places = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const uint8x16_t bits = vandq_u8(vcgtzq_s8(bytes), places);
    return vaddv_u8(vget_low_u8(bits)) | vaddv_u8(vget_high_u8(bits)) << 8;
}
__attribute__((unused))
T29_LAYERS(t29_layers_neon, int8x16_t, vqaddq_s8, t29_positive_neon, 16)
#define T29_QUICKEST_LAYERS t29_layers_neon

#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#define T29_POSITIVE_WASM(v) wasm_i8x16_bitmask(wasm_i8x16_gt(v, wasm_i8x16_splat(0)))
/* V8 does all of a loop's loads before its sums, so leave half the registers for the loads. */
__attribute__((unused, noinline))
T29_LAYERS(t29_layers_wasm, v128_t, wasm_i8x16_add_sat, T29_POSITIVE_WASM, 4)
#define T29_QUICKEST_LAYERS t29_layers_wasm

#else
#define T29_QUICKEST_LAYERS t29_layers_plain
#endif

/* `rows` and `weights + start` must be aligned to 32 bytes. */
static inline void t29_hidden_layers(
    const signed char *rows, const int *active, int count,
    const short *weights, int start, short *narrow
) {
    T29_QUICKEST_LAYERS(rows, active, count, weights + start, narrow);
}

/* The second layer's outputs times the sum of two rows of weights. */
static inline int t29_weighted_sum(
    const short *narrow, const short *weights, int first, int second
) {
    const short *one = weights + first, *other = weights + second;
#if defined(__wasm_simd128__)
    v128_t sum = wasm_i32x4_splat(0);
    for (int i = 0; i < T29_NARROW; i += 8) {
        const v128_t both = wasm_i16x8_add(wasm_v128_load(one + i), wasm_v128_load(other + i));
        sum = wasm_i32x4_add(sum, wasm_i32x4_dot_i16x8(wasm_v128_load(narrow + i), both));
    }
    sum = wasm_i32x4_add(sum, wasm_i32x4_shuffle(sum, sum, 2, 3, 0, 1));
    return wasm_i32x4_extract_lane(sum, 0) + wasm_i32x4_extract_lane(sum, 1);
#else
    int sum = 0;
    for (int i = 0; i < T29_NARROW; i++) sum += narrow[i] * (short)(one[i] + other[i]);
    return sum;
#endif
}
