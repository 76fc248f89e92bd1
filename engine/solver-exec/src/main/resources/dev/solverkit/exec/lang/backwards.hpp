// Runs a testlib validator backwards. Included before the validator's source, it replaces inf by a stream that draws
// each value and prints it. Each place that names inf is a "site". ReadValues does the same in Java.
#include <algorithm>
#include <climits>
#include <cmath>
#include <stdio.h>
#include <stdlib.h>
#include <string>
#include <vector>

#define SOLVERKIT_BACKWARDS
namespace solverkit {
#include "draws.c"
}

#include "testlib.h"

namespace solverkit {

typedef long long Number;

enum { SITES = 21, LETTERS = SITES / 2, MAX_DRAWN = 100000 };
enum Style { RANDOM, SMALL, TOP, HIGH, ENDS, RISING, FALLING, EQUAL };

// The first three draws are the ReadPlan.
static const Number capped = within(0, LLONG_MAX, 0, 0), cap = within(0, LLONG_MAX, 0, 0), styles = within(0, LLONG_MAX, 0, 0);

inline Number any(Number min, Number max) {
    return within(min, max, min, max);
}

// Starts at the value of the range that is nearest to zero, and moves by the steps, but not out of the range.
inline Number from_simplest(Number low, Number high, Number steps) {
    Number simplest = std::max(low, std::min(0LL, high));
    return simplest + std::max(low - simplest, std::min(steps, high - simplest));
}

inline Number number(int site, Number min, Number max, bool is_letter = false) {
    static Number last[SITES];
    static bool visited[SITES];
    site %= SITES;
    bool is_capped = !is_letter && capped >> site & 1;
    Number low = is_capped ? from_simplest(min, max, -cap / 2) : min;
    Number high = is_capped ? from_simplest(min, max, cap) : max;
    Number before = last[site], from = low, to = high;
    bool goes_on = visited[site] && before >= low && before <= high;
    switch (styles >> 3 * site & 7) {
        case SMALL: from = from_simplest(low, high, -2), to = from_simplest(low, high, 2); break;
        case TOP: from = high; break;
        case HIGH: from = std::max(low, high - (high / 16 - low / 16) - 1); break;
        case ENDS: from = to = next_bits() % 2 ? high : low; break;
        case RISING: from = to = goes_on && before < high ? before + 1 : low; break;
        case FALLING: from = to = goes_on && before > low ? before - 1 : high; break;
        case EQUAL: from = goes_on ? before : low, to = goes_on ? before : high; break;
    }
    visited[site] = true;
    return last[site] = within(min, max, from, to);
}

// Generates a string that matches a testlib pattern. Such a pattern ignores a space unless it is escaped or in brackets.
class Pattern {
    const std::string& text;
    int site;

    // Returns the end of the letter, character class or group that starts at an index.
    size_t end_of(size_t at) const {
        if (text[at] == '\\') return at + 2;
        if (text[at] != '[' && text[at] != '(') return at + 1;
        char closing = text[at] == '[' ? ']' : ')';
        for (at++; at < text.size() && text[at] != closing;) at = closing == ')' || text[at] == '\\' ? end_of(at) : at + 1;
        return at + 1;
    }

    std::string letters(size_t from, size_t to) const {
        if (text[from] != '[') return std::string(1, text[to - 1]);
        bool is_negated = text[++from] == '^';
        std::string listed, others;
        for (from += is_negated; from + 1 < to; from++) {
            bool is_range = text[from] == '-' && !listed.empty() && from + 2 < to;
            from += is_range;
            from += text[from] == '\\';
            for (int letter = is_range ? listed.back() + 1 : text[from]; letter <= text[from]; letter++) listed += char(letter);
        }
        for (char letter = '!'; letter <= '~'; letter++) {
            if (listed.find(letter) == std::string::npos) others += letter;
        }
        return is_negated ? others : listed;
    }

    std::string sequence(size_t at, size_t to) const {
        std::string made;
        while (at < to) {
            size_t start = at, end = at = end_of(at);
            if (text[start] == ' ') continue;
            Number fewest = 1, most = 1;
            if (at < to && text[at] == '{') {
                if (sscanf(text.c_str() + at, "{%lld ,%lld", &fewest, &most) < 2) most = fewest;
                at = std::min(text.find('}', at), to) + 1;
            } else if (at < to && (text[at] == '?' || text[at] == '*' || text[at] == '+')) {
                fewest = text[at] == '+';
                most = text[at++] == '?' ? 1 : MAX_DRAWN;
            }
            std::string options = text[start] == '(' ? "" : letters(start, end);
            for (Number left = fewest == most ? most : number(site, fewest, most); left > 0; left--) {
                if (text[start] == '(') made += one_of(start + 1, end - 1);
                else made += options[options.size() == 1 ? 0 : number(site + LETTERS, 0, Number(options.size()) - 1, true)];
            }
        }
        return made;
    }

  public:
    Pattern(const std::string& text, int site) : text(text), site(site) {}

    std::string one_of(size_t from, size_t to) const {
        std::vector<size_t> starts(1, from);
        for (size_t at = from; at < to; at = end_of(at)) {
            if (text[at] == '|') starts.push_back(at + 1);
        }
        size_t chosen = starts.size() == 1 ? 0 : any(0, Number(starts.size()) - 1);
        return sequence(starts[chosen], chosen + 1 < starts.size() ? starts[chosen + 1] - 1 : to);
    }
};

// The last argument of a read is a name for testlib's messages, and is ignored.
struct Stream {
    int site;
    Number rounds_left;

    char readChar(char letter) { return char(putchar(letter)); }
    char readChar() { return readToken("[a-z]")[0]; }
    char readSpace() { return readChar(' '); }
    void readEoln() { readChar('\n'); }
    void readEof() {}
    bool eof() { return (rounds_left = rounds_left < 0 ? number(site, 1, MAX_DRAWN) : std::max(0LL, rounds_left - 1)) == 0; }
    bool seekEof() { return eof(); }

    template <class... Name> Number readLong(Number min = -LLONG_MAX, Number max = LLONG_MAX, Name...) {
        Number value = number(site, min, max);
        printf("%lld", value);
        return value;
    }
    template <class... Name> int readInt(int min = -INT_MAX, int max = INT_MAX, Name...) { return int(readLong(min, max)); }
    template <class... Name> Bits readUnsignedLong(Bits min = 0, Bits max = LLONG_MAX, Name...) {
        return readLong(std::min<Bits>(min, LLONG_MAX), std::min<Bits>(max, LLONG_MAX));
    }
    template <class... Name> double readStrictDouble(double min, double max, int fewest, int most, Name...) {
        int digits = std::max(fewest, std::min(3, most));
        long double unit = std::pow(10.0L, digits), reach = LLONG_MAX / 2;
        long double value = number(site, std::max(-reach, std::ceil(min * unit)), std::min(reach, std::floor(max * unit))) / unit;
        printf("%.*Lf", digits, value);
        return double(value);
    }
    template <class... Name> double readDouble(double min = -1e9, double max = 1e9, Name...) { return readStrictDouble(min, max, 0, 3); }
    template <class... Name> std::string readToken(const std::string& text = "[a-z]+", Name...) {
        std::string word = Pattern(text, site).one_of(0, text.size());
        fputs(word.c_str(), stdout);
        return word;
    }
    template <class... Name> std::string readToken(const pattern& text, Name...) { return readToken(text.src()); }
    template <class... Rest> std::string readLine(Rest... rest) {
        std::string line = readToken(rest...);
        readEoln();
        return line;
    }

#define SOLVERKIT_ALIAS(name, of) \
    template <class... Rest> auto name(Rest... rest) -> decltype(this->of(rest...)) { return of(rest...); }
    SOLVERKIT_ALIAS(readInteger, readInt)
    SOLVERKIT_ALIAS(readReal, readDouble)
    SOLVERKIT_ALIAS(readStrictReal, readStrictDouble)
    SOLVERKIT_ALIAS(readWord, readToken)
    SOLVERKIT_ALIAS(readString, readLine)

#define SOLVERKIT_MANY(T, one, between) \
    template <class... Rest> std::vector<T> one##s(int count, Rest... rest) { \
        std::vector<T> all; \
        for (int index = 0; index < count; index++) { \
            if (index > 0) fputs(between, stdout); \
            all.push_back(one(rest...)); \
        } \
        return all; \
    }
    SOLVERKIT_MANY(int, readInt, " ")
    SOLVERKIT_MANY(int, readInteger, " ")
    SOLVERKIT_MANY(Number, readLong, " ")
    SOLVERKIT_MANY(Bits, readUnsignedLong, " ")
    SOLVERKIT_MANY(double, readDouble, " ")
    SOLVERKIT_MANY(double, readReal, " ")
    SOLVERKIT_MANY(double, readStrictDouble, " ")
    SOLVERKIT_MANY(double, readStrictReal, " ")
    SOLVERKIT_MANY(std::string, readToken, " ")
    SOLVERKIT_MANY(std::string, readWord, " ")
    SOLVERKIT_MANY(std::string, readLine, "")
    SOLVERKIT_MANY(std::string, readString, "")
};

// Each site has a stream of its own, since the arguments of one read may hold another.
inline Stream& at(int site) {
    static std::vector<Stream> streams(SITES, Stream{0, -1});
    disableFinalizeGuard();
    streams[site % SITES].site = site;
    return streams[site % SITES];
}

}  // namespace solverkit

#define inf (solverkit::at(__COUNTER__))
#define InStream solverkit::Stream
