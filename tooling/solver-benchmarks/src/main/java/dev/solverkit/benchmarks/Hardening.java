package dev.solverkit.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Measures how much {@code harden} gets done, against the time of one plain build. The counts come from its log. */
record Hardening(ProcessTimer timer) {
    private static final String SOURCE = """
            #include <bits/stdc++.h>
            using namespace std;
            const int MOD = 1000000007;
            int main() {
                int n;
                cin >> n;
                vector<int> a(n), tails, ways(n + 1, 0);
                for (int i = 0; i < n; i++) cin >> a[i];
                map<int, int> last;
                int best = a[0], run = 0, longest = 0;
                ways[0] = 1;
                for (int i = 0; i < n; i++) {
                    auto at = lower_bound(tails.begin(), tails.end(), a[i]);
                    if (at == tails.end()) tails.push_back(a[i]);
                    else *at = a[i];
                    if (i > 0 && a[i] <= a[i - 1]) run = 0;
                    longest = max(longest, ++run);
                    best = max(best, a[i]);
                    ways[i + 1] = 2 * ways[i] % MOD;
                    if (last.count(a[i])) ways[i + 1] = (ways[i + 1] - ways[last[a[i]]] + MOD) % MOD;
                    last[a[i]] = i;
                }
                sort(a.begin(), a.end());
                cout << tails.size() << " " << longest << " " << best << " " << ways[n] << " " << a[n / 2] << "\\n";
            }
            """;

    private static final String PART = """
            long long part%1$d(const vector<int>& a) {
                long long best = 0, sum = %1$d;
                for (size_t i = 0; i < a.size(); i++) {
                    if (a[i] > %1$d) sum += a[i];
                    else sum -= 3;
                    best = max(best, sum);
                }
                return best;
            }
            """;

    private static final int PARTS = 100;
    private static final Pattern RUN = Pattern.compile("\"(process|warm)\\.finished\"");
    private static final Pattern BUILT = Pattern.compile("\"mutants.built\".*?\"count\":(\\d+)");

    /** One run of {@code harden} on one job. */
    private record Run(double seconds, double buildSeconds, String log) {}

    List<Ratio> measure() throws IOException, InterruptedException {
        // The first run also precompiles the header for the sanitizers.
        harden("short", SOURCE, "20s");
        Run small = harden("short", SOURCE, "20s");
        Run large = harden("long", longSource(), "60s");
        long runs = RUN.matcher(small.log).results().count();
        int mutants = BUILT.matcher(large.log)
                .results()
                .mapToInt(found -> Integer.parseInt(found.group(1)))
                .sum();
        return List.of(
                Ratio.atLeast(
                        230,
                        "g++ / one run of harden, its builds included",
                        small.buildSeconds,
                        small.seconds / (double) runs),
                Ratio.atLeast(
                        2, "1,000 lines: g++ / one mutant of harden", large.buildSeconds, large.seconds / mutants));
    }

    private Run harden(String name, String source, String duration) throws IOException, InterruptedException {
        timer.compileCpp(name + "/sol", source);
        Files.writeString(
                timer.file(name + "/bounds.ctd"), "INT(1, 1000, n) NEWLINE REP(n, SPACE) INT(-1000, 1000) END NEWLINE");
        Files.writeString(timer.file(name + "/tests/1.in"), "3\n1 3 2\n");
        timer.seconds(timer.shell("cd " + name + "; ./sol < tests/1.in > tests/1.out"));
        timer.awaitHeader(name + "/sol.cpp");
        Path log = timer.file(name + "/log");
        Files.deleteIfExists(log);
        String arguments =
                "harden %1$s/sol.cpp --input-validator %1$s/bounds.ctd --jobs 1 --duration %2$s --log-level debug --log-file %1$s/log";
        return new Run(
                timer.seconds(timer.solver(arguments.formatted(name, duration)), 1),
                timer.medians(3, timer.shell("cd " + name + "; g++ -O2 sol.cpp -o sol"))[0],
                Files.readString(log));
    }

    private static String longSource() {
        StringBuilder parts = new StringBuilder("#include <bits/stdc++.h>\nusing namespace std;\n");
        StringBuilder main = new StringBuilder(
                "int main() {\nint n; cin >> n; vector<int> a(n); for (int& value : a) cin >> value;\n");
        for (int part = 0; part < PARTS; part++) {
            parts.append(PART.formatted(part));
            main.append("cout << part" + part + "(a) << endl;\n");
        }
        return parts + main.toString() + "}\n";
    }
}
