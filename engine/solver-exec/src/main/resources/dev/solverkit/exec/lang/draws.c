/* Supplies a generator's randomness from SolverKit's recipe, and records the draws. See Recipe and RecordedChoices.
 * It compiles as both C and C++. Its functions are weak, so a generator's own rand, such as testlib's, overrides them. */
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifndef SOLVERKIT_BACKWARDS
/* Gives a function the symbol of one in the C library. Defining that name itself would have to repeat its declaration,
 * which has noexcept in some libraries and not in others. */
#define QUOTED(text) #text
#define SYMBOL(prefix, name) QUOTED(prefix) #name
#define REPLACES(name) __asm__(SYMBOL(__USER_LABEL_PREFIX__, name)) __attribute__((weak))

void solverkit_srand(unsigned seed) REPLACES(srand);
void solverkit_srandom(unsigned seed) REPLACES(srandom);
int solverkit_rand(void) REPLACES(rand);
long solverkit_random(void) REPLACES(random);
#endif

typedef unsigned long long Bits;

enum { MAX_DRAWS = 1000000 };

static const Bits STEP = 0x9E3779B97F4A7C15ULL;

static FILE *recipe, *record;
static long long state, bits, limit, count;

typedef struct {
    Bits key;
    long long value;
} Slot;

/* A hash table of the values that random engines have drawn. A free slot has the key 0. It starts small, since touching a new page
 * costs more than a draw does. */
static Slot *earlier;
static Bits slots;

/* The position of rand and random in their sequence. They start as if seeded with 1. */
static Bits libc_place = 1;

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

static Bits mix(Bits mixed) {
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9ULL;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBULL;
    return mixed ^ mixed >> 31;
}

/* SplitMix64. */
static Bits next_bits(void) {
    state = (long long) ((Bits) state + STEP);
    return mix((Bits) state);
}

/* Draws a value between min and max. Past the end of the recipe, it picks one at random between first and last. */
static long long within(long long min, long long max, long long first, long long last) {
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
        long long nearest = first > 0 ? first : last < 0 ? last : 0;
        long long size = bits + count / 32, from = first - nearest, to = last - nearest;
        if (size < 63 && from <= -(1LL << size)) from = 1 - (1LL << size);
        if (size < 63 && to >= 1LL << size) to = (1LL << size) - 1;
        Bits values = (Bits) to - (Bits) from + 1;
        draw = (long long) ((Bits) from + (values ? next_bits() % values : next_bits())) + (nearest - simplest);
    }
    if (count++ < MAX_DRAWS) {
        write_long(draw);
        write_long(low);
        write_long(high);
    }
    return simplest + draw;
}

/* Returns the slot that has the key, or else the free slot for it. */
static Slot *slot_of(Bits key) {
    Bits at = (key >> 1) & (slots - 1);
    while (earlier[at].key && earlier[at].key != key) at = (at + 1) & (slots - 1);
    return &earlier[at];
}

static void grow_table(void) {
    Slot *old = earlier;
    Bits old_slots = slots;
    slots = slots ? 4 * slots : 128;
    earlier = (Slot *) calloc(slots, sizeof(Slot));
    if (!earlier) abort();
    for (Bits at = 0; at < old_slots; at++) {
        if (old[at].key) *slot_of(old[at].key) = old[at];
    }
    free(old);
}

/* The place is an engine's seed combined with the number of its draws. Equal places give equal values, so that two
 * engines with the same seed agree. */
long long solverkit_between(Bits place, long long min, long long max) {
    if (count < MAX_DRAWS && 2 * (Bits) count >= slots) grow_table();
    Bits key = mix(mix(mix(place) + (Bits) min) + (Bits) max) | 1;
    Slot *slot = slot_of(key);
    if (slot->key) return slot->value;
    long long value = within(min, max, min, max);
    if (count <= MAX_DRAWS) {
        slot->key = key;
        slot->value = value;
    }
    return value;
}

void solverkit_srand(unsigned seed) {
    libc_place = seed;
}

void solverkit_srandom(unsigned seed) {
    libc_place = seed;
}

int solverkit_rand(void) {
    return (int) solverkit_between(libc_place += STEP, 0, RAND_MAX);
}

long solverkit_random(void) {
    return (long) solverkit_between(libc_place += STEP, 0, 2147483647);
}

#ifdef __cplusplus
}
#endif
