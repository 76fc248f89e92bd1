package dev.solverkit.inputs.choice;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each row has the words that cause a doubt, if any, and a source whose second argument is fixed. An at sign ends a line. */
class GeneratorSourceTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            ~ import random, sys@random.seed(int(sys.argv[1]))  # the seed@print(random.randint(1, int(sys.argv[2])))
            ~ import sys@from random import *@s = int(sys.argv[1]) if len(sys.argv) > 1 else 0@r = Random(s)@print(f"{r.random()}")
            ~ import random, sys@def main():@    seed = int(sys.argv[1])@    random.seed(seed)@if __name__ == "__main__":@    main()
            ~ import random as r, time; from sys import argv; r.seed(time.time()); print("a set {of} ids")
            seed             ~ import random, sys@seed = int(sys.argv[1])@random.seed(seed)@print(seed % 500 == 0)
            s                ~ import random, sys@s = sys.argv[1]@print(f"{s}")
            sys.argv         ~ import random, sys@random.seed(show(sys.argv[1]))
            sys.argv         ~ import random, sys@print(random.seed(sys.argv[1]), sys.argv[-2])
            sys.argv         ~ import sys@print(1,@  end=sys.argv[1]@)
            argv             ~ from sys import argv@n = argv[1] == "3"
            def seed         ~ import sys@def seed(x): print(x)@seed(sys.argv[1])
            import sys as s  ~ import sys as s
            import random, os ~ import random, os
            from os import urandom ~ from os import urandom
            time             ~ import time@print(time.time())
            set              ~ print(*set("abc"))
            {                ~ print(*{"a", "b"})
            {                ~ print(f"{ {'a', 'b'} }")
            _os              ~ import random@print(random._os.getpid())
            """)
    void python(String words, String source) {
        assertDoubt(Dialect.PYTHON, source, words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            ~ mt19937 rng(atoi(argv[1])); int n = uniform_int_distribution<int>(1, atoi(argv[2]))(rng), m = 2; cout << n << "time";
            ~ long long seed = argc > 1 ? stoll(argv[1]) : 0; mt19937_64 g(seed); uniform_int_distribution<> d(1, 9); cout << d(g);
            ~ mt19937 rng(chrono::steady_clock::now().time_since_epoch().count()); vector<int> a(3); cout << a[0];
            ~ mt19937 rng(random_device{}());
            seed          ~ int seed = atoi(argv[1]); mt19937 rng(seed); cout << (seed <= 3);
            argv          ~ cout << argv[1];
            getpid        ~ int n = 2 * getpid();
            random_device ~ random_device d; cout << d();
            include       ~ @#include "mine.h"@
            """)
    void cpp(String words, String body) {
        assertDoubt(
                Dialect.CPP,
                "#include <bits/stdc++.h>@using namespace std;@int main(int argc, char* argv[]) {" + body + "}",
                words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            ~ Random r = new Random(Long.parseLong(a[0])); int N = Integer.parseInt(a[1]); System.out.println(r.nextInt(N));
            ~ long seed = a.length > 0 ? Long.parseLong(a[0]) : System.nanoTime(); var r = new java.util.Random(seed);
            seed            ~ long seed = Long.parseLong(a[0]); System.out.println(new Random(seed).nextInt(9) + seed / 500);
            a               ~ System.out.println(a[0]);
            System.nanoTime ~ System.out.println(System.nanoTime());
            Set.of          ~ System.out.println(Set.of(1, 2));
            UUID.randomUUID ~ System.out.println(UUID.randomUUID());
            Random::new     ~ make(Random::new);
            """)
    void java(String words, String body) {
        assertDoubt(
                Dialect.JAVA,
                "import java.util.*;@class Gen { public static void main(String[] a) {" + body + "} }",
                words);
    }

    private static void assertDoubt(Dialect dialect, String source, String words) {
        assertThat(GeneratorSource.foreignWords(source.replace('@', '\n'), dialect, List.of(1))
                        .orElse(null))
                .isEqualTo(words);
    }
}
