package dev.solverkit.harden.command;

import java.util.List;

/**
 * Problems whose tests leave out one class of input.
 *
 * <p>Each solution is the body of a C program that has read {@code n} and the numbers {@code a}, and prints {@code r}.
 */
enum WeakTests {
    NO_NEGATIVE_MAXIMUM(
            -9,
            "r = a[0];\nEACH r = a[i] > r ? a[i] : r;",
            "`r = a[0]` changed to `r = 0`",
            "-1 5 2 > 5",
            "7 3 > 7",
            "2 2 9 > 9"),
    NO_LARGE_SUM(1, "long long sum = 0;\nEACH sum += a[i];\nr = sum;", "int sum", "1 5 2 > 8", "7 > 7"),
    NO_EQUAL_NEIGHBOURS(1, "EACH r += i && a[i] > a[i - 1];", ">=", "1 5 2 7 > 2", "3 2 > 0", "4 6 > 1"),
    NO_SINGLE_NUMBER(1, "if (n == 1) return !puts(\"-1\");\nr = a[n - 1] - *a;", "0 == 1", "1 5 3 > 2", "7 9 > 2"),
    NO_DESCENT(1, "r = llabs(a[n - 1] - *a);", "llabs", "1 2 5 > 4", "3 9 > 6"),
    NO_WRAP_AROUND(1, "EACH r = (r + a[i]) % MOD;", "% MOD", "1 2 5 > 8", "3 9 > 12"),
    NO_SECOND_RUN(
            0,
            "int run = 0;\nEACH {\nif (!a[i])\nrun = 0;\nelse if (++run > r) r = run;\n}",
            "`run = 0;` left out",
            "0 2 5 > 2",
            "3 0 > 1",
            "1 1 1 > 3"),
    NO_REMAINDER(1, "int k = n;\nr = (*a + k - 1) / k;", "k - 1", "6 1 1 > 2", "4 > 4", "8 3 > 4"),
    NO_LAST_MAXIMUM(1, "for (int j = 0; j < n; j++)\nr = fmax(r, a[j]);", "n - 1", "9 2 1 > 9", "1 7 3 > 7"),
    NO_MIXED_PARITY(1, "r = *a & 1 &&\na[n - 1] & 1;", "||", "1 3 > 1", "2 5 4 > 0", "2 2 > 0", "3 > 1");

    final String validator;
    final String source;

    /** A part of the change that these tests let through. */
    final String change;

    /** Each is some numbers, and after {@code >} the answer. */
    @SuppressWarnings("ImmutableEnumChecker")
    final List<String> tests;

    WeakTests(int least, String body, String change, String... tests) {
        validator = "INT(1, 9, n) NEWLINE REP(n, SPACE) INT(" + least + ", 10^9) END NEWLINE";
        source = "#include \"frame.h\"\nint solve(void) {\n" + body + "\nreturn !printf(\"%lld\", r);\n}\n";
        this.change = change;
        this.tests = List.of(tests);
    }

    static final String FRAME = """
            int scanf(const char*, ...), printf(const char*, ...), puts(const char*), solve(void), n;
            long long llabs(long long), a[9], r;
            double fmax(double, double);
            #define MOD 1000000007
            #define EACH for (int i = 0; i < n; i++)
            int main(void) { scanf("%d", &n); EACH scanf("%lld", a + i); return solve(); }
            """;
}
