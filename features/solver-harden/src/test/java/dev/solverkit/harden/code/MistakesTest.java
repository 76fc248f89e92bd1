package dev.solverkit.harden.code;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            CPP    ~ long long sum = 0;                 ~ int sum = 0;
            CPP    ~ for (int i = 0; i < n; i++) f(i);  ~ for (int i = 0; i < n - 1; i++) f(i);
            CPP    ~ x = (a[i] + b.c(2)) % MOD;         ~ x = (a[i] + b.c(2)) ;
            CPP    ~ if (c) count[i] = 0;               ~ if (c) ;
            CPP    ~ int a[200'005];                    ~ int a[20000];
            CPP    ~ const double INF = 1e18;           ~ const double INF = 1e9;
            CPP    ~ x = (a + k - 1) / k;               ~ x = (a ) / k;
            C      ~ for (p = x; p <= n; p *= x) f(p);  ~ for (p = x; p == (x) && p <= n; p *= x) f(p);
            C      ~ if (n == 1) return 0;              ~ if (0 == 1) return 0;
            C      ~ int best = a[0], at;               ~ int best = 0, at;
            JAVA   ~ d = Math.abs(a - b);               ~ d = (a - b);
            JAVA   ~ ok = a && b;                       ~ ok = a || b;
            PYTHON ~ for i in range(1, n): f(i)         ~ for i in range(1, n - 1): f(i)
            PYTHON ~ if not a or b: seen = 0            ~ if False: seen = 0
            PYTHON ~ x = math.ceil(min(a))              ~ x = math.ceil(max(a))
            """)
    void aMistakeIsMadeWhereItsPatternFits(Syntax syntax, String source, String changed) {
        TokenizedSource code = new TokenizedSource("\uFEFF" + source + "\r\n", syntax);

        List<String> all = Mistakes.in(code).stream()
                .map(change -> change.applyTo(code).strip())
                .toList();

        assertThat(all).doesNotContain(source).contains(changed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            CPP    ~ /* a < b */ puts("a < b"); // 1
            CPP    ~ c = '<'; s = R"(a " < b)";
            CPP    ~ #include <bits/stdc++.h>
            CPP    ~ map<int, vector<pair<int, int>>> m; for (auto&& x : m) assert(x.first <= 5);
            C      ~ int main() { return 0; }
            JAVA   ~ List<? extends Number> all = new ArrayList<>();
            PYTHON ~ s = f'{a < b}' + '''1 ' 2'''  # a < b
            """)
    void commentsStringsAndTypesAreLeftAlone(Syntax syntax, String source) {
        assertThat(Mistakes.in(new TokenizedSource(source, syntax))).isEmpty();
    }

    @Test
    void aChangeIsWordedByItsClauseAndItsLine() {
        TokenizedSource code =
                new TokenizedSource("int f() {\r  for (int i = n; i >= k; --i)\r\n    seen.clear();\n}", Syntax.CPP);

        assertThat(Mistakes.in(code))
                .map(change -> change.line() + " " + change.words())
                .containsExactly(
                        "2 `i >= k` changed to `i > k`",
                        "2 `int i = n; i >= k` changed to `int i = n; i == (n) && i >= k`",
                        "3 `seen.clear();` left out");
    }

    @Test
    void anyTextCanBeRead() {
        Random random = new Random(1);
        List<String> pieces = List.of(
                "(",
                ")",
                "{",
                "}",
                "[",
                "]",
                "if",
                "else",
                " ",
                "\n",
                ";",
                ":",
                ",",
                "<",
                "<=",
                "=",
                "0",
                "x",
                "\"",
                "/*",
                "#define ",
                "main",
                "assert",
                "readInt",
                ".",
                "return",
                "%");
        for (int round = 0; round < 4000; round++) {
            String text = random.ints(random.nextInt(14), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(joining(" "));
            TokenizedSource code = new TokenizedSource(text, Syntax.values()[round % 4]);

            assertThat(Mistakes.in(code))
                    .as(text)
                    .allSatisfy(change -> assertThat(change.applyTo(code)).isNotNull());
            assertThat(Probes.ofBlocks(code, Block.in(code), Path.of("log")))
                    .as(text)
                    .contains("log");
            assertThat(Probes.ofReads(code, BoundedRead.in(code), Path.of("log")))
                    .as(text)
                    .contains("log");
            CombinedSource.of(code)
                    .ifPresent(joint -> assertThat(joint.with(List.of())).contains("case 0"));
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
    long long a, b[9]; int c; scanf("%lld%d %lld", &a, &c, b + c);      ~ int a, b[9]; int c; scanf("%d%d %d", &a, &c, b + c);
    long long a; long long b; scanf("%*d %I64d %lld", &a, &b);          ~ int a; long long b; scanf("%*d %d %lld", &a, &b);
    long long a; printf("%d%% %lld", 1, -a);                            ~ int a; printf("%d%% %lld", 1, (long long)(-a));
    typedef long long ll; ll a; void f() { ll b; scanf("%lld %lld", &a, &b); } ~ typedef int ll; ll a; void f() { ll b; scanf("%d %d", &a, &b); }
    using ll = long long; vector<ll> a(9); fscanf(in, "%lld", &a[0]); ~ using ll = int; vector<ll> a(9); fscanf(in, "%d", &a[0]);
    struct P { double x; } p[9]; scanf("%lf", &p[i].x);                 ~ struct P { float x; } p[9]; scanf("%f", &p[i].x);
    void f() { long long a; } void g() { long a; scanf("%ld", &a); }    ~ void f() { int a; } void g() { long a; scanf("%ld", &a); }
    """)
    void aNarrowerTypeTakesItsFormatsAlong(String source, String changed) {
        TokenizedSource code = new TokenizedSource(source, Syntax.CPP);

        assertThat(Mistakes.in(code))
                .map(change -> change.applyTo(code).strip())
                .contains(changed);
    }
}
