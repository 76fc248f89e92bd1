/* Supplies a generator's randomness from SolverKit's recipe, and records the draws. See Recipe and RecordedChoices.
 * It is C that is also C++. Its functions are weak, so a generator's own rand, such as testlib's, goes before them. */
#ifdef __cplusplus
#include <cstdio>
#include <cstdlib>
#define AS_IN_LIBC noexcept
extern "C" {
#else
#include <stdio.h>
#include <stdlib.h>
#define AS_IN_LIBC
#endif

typedef unsigned long long Bits;

static FILE *recipe, *record;
static long long state, bits, limit, count;

static int read_long(long long *value) {
    unsigned char bytes[8];
    if (fread(bytes, 8, 1, recipe) != 1) return 0;
    Bits sum = 0;
    for (int at = 0; at < 8; at++) sum = sum << 8 | bytes[at];
    *value = (long long) sum;
    return 1;
}

static void write_long(long long value) {
    for (int shift = 56; shift >= 0; shift -= 8) putc((int) ((Bits) value >> shift & 255), record);
}

/* SplitMix64. */
static Bits next_bits(void) {
    state = (long long) ((Bits) state + 0x9E3779B97F4A7C15ULL);
    Bits mixed = (Bits) state;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9ULL;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBULL;
    return mixed ^ mixed >> 31;
}

long long solverkit_between(long long min, long long max) {
    if (!recipe) {
        recipe = fopen(getenv("SOLVER_RECIPE"), "rb");
        record = fopen(getenv("SOLVER_DRAWS"), "wb");
        if (!recipe || !record || !read_long(&state) || !read_long(&bits) || !read_long(&limit)) abort();
    }
    if (min > max) {
        fprintf(stderr, "a random number was asked for between %lld and %lld\n", min, max);
        exit(1);
    }
    if (limit && count == limit) exit(1);
    long long simplest = min > 0 ? min : max < 0 ? max : 0;
    long long low = min - simplest, high = max - simplest, draw = 0;
    if (read_long(&draw)) {
        draw = draw < low ? low : draw > high ? high : draw;
    } else if (bits) {
        long long size = bits + count / 32, from = low, to = high;
        if (size < 63 && from <= -(1LL << size)) from = 1 - (1LL << size);
        if (size < 63 && to >= 1LL << size) to = (1LL << size) - 1;
        Bits values = (Bits) to - (Bits) from + 1;
        draw = (long long) ((Bits) from + (values ? next_bits() % values : next_bits()));
    }
    if (count++ < 1000000) {
        write_long(draw);
        write_long(low);
        write_long(high);
    }
    return simplest + draw;
}

__attribute__((weak)) int rand(void) AS_IN_LIBC {
    return (int) solverkit_between(0, RAND_MAX);
}

__attribute__((weak)) long random(void) AS_IN_LIBC {
    return (long) solverkit_between(0, 2147483647);
}

#ifdef __cplusplus
}
#endif
