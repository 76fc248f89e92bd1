// Included before a generator's source, it makes the engines and uniform_int_distribution of libstdc++ draw from draws.c.
#include <climits>
#include <random>

extern "C" long long solverkit_between(long long min, long long max);

template <class T>
T solverkit_uniform(T min, T max) {
    if (max <= 0 || (unsigned long long) max <= LLONG_MAX) return (T) solverkit_between((long long) min, (long long) max);
    unsigned long long size = (unsigned long long) max - (unsigned long long) min + 1;
    unsigned long long bits = (unsigned long long) solverkit_between(LLONG_MIN, LLONG_MAX);
    return (T) ((unsigned long long) min + (size ? bits % size : bits));
}

#define SOLVERKIT_DISTRIBUTION(T, Engine) \
    template <> template <> \
    inline T uniform_int_distribution<T>::operator()(Engine&, const uniform_int_distribution<T>::param_type& range) { \
        return solverkit_uniform(range.a(), range.b()); \
    }

#define SOLVERKIT_ENGINE(Engine) \
    template <> inline Engine::result_type Engine::operator()() { return solverkit_uniform(min(), max()); } \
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
