// Included before a generator's source, it makes the engines and uniform_int_distribution of libstdc++ draw from draws.c.
#include <climits>
#include <random>

#ifdef __GLIBCXX__
extern "C" long long solverkit_between(unsigned long long place, long long min, long long max);

// An engine's first word is set by its seed. Counting draws in that word makes copies and equal seeds give equal values.
template <class Engine>
unsigned long long solverkit_advance(Engine& engine) {
    typedef typename Engine::result_type Word;
    Word& word = reinterpret_cast<Word&>(engine);
    word += (Word) 0x9E3779B97F4A7C15ULL;
    return word ^ (unsigned long long) Engine::max() << 32;
}

template <class Engine, class T>
T solverkit_uniform(Engine& engine, T min, T max) {
    unsigned long long place = solverkit_advance(engine);
    if (max <= 0 || (unsigned long long) max <= LLONG_MAX) return (T) solverkit_between(place, (long long) min, (long long) max);
    unsigned long long size = (unsigned long long) max - (unsigned long long) min + 1;
    unsigned long long bits = (unsigned long long) solverkit_between(place, LLONG_MIN, LLONG_MAX);
    return (T) ((unsigned long long) min + (size ? bits % size : bits));
}

#define SOLVERKIT_DISTRIBUTION(T, Engine) \
    template <> template <> \
    inline T uniform_int_distribution<T>::operator()(Engine& engine, const uniform_int_distribution<T>::param_type& range) { \
        return solverkit_uniform(engine, range.a(), range.b()); \
    }

#define SOLVERKIT_ENGINE(Engine) \
    template <> inline Engine::result_type Engine::operator()() { return solverkit_uniform(*this, min(), max()); } \
    SOLVERKIT_DISTRIBUTION(int, Engine) \
    SOLVERKIT_DISTRIBUTION(long, Engine) \
    SOLVERKIT_DISTRIBUTION(long long, Engine) \
    SOLVERKIT_DISTRIBUTION(unsigned, Engine) \
    SOLVERKIT_DISTRIBUTION(unsigned long, Engine) \
    SOLVERKIT_DISTRIBUTION(unsigned long long, Engine)

namespace std {
SOLVERKIT_ENGINE(mt19937)
SOLVERKIT_ENGINE(mt19937_64)
SOLVERKIT_ENGINE(minstd_rand)
SOLVERKIT_ENGINE(minstd_rand0)
}
#endif
