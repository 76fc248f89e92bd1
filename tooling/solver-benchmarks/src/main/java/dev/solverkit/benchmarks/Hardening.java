package dev.solverkit.benchmarks;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** Measures how fast {@code harden} builds and runs mutants. Both figures come from the log of a whole run. */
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

    private static final Pattern BUILT = Pattern.compile("\"mutants.built\".*?\"count\":30,\"durationMillis\":(\\d+)");
    private static final int ROUNDS = 3;

    List<Ratio> measure() throws IOException, InterruptedException, URISyntaxException {
        Files.writeString(timer.file("weak/sol.cpp"), SOURCE);
        Files.writeString(
                timer.file("weak/bounds.ctd"), "INT(1, 1000, n) NEWLINE REP(n, SPACE) INT(-1000, 1000) END NEWLINE");
        Files.writeString(timer.file("weak/tests/1.in"), "3\n1 3 2\n");
        Files.writeString(timer.file("weak/tests/1.out"), "2 2 3 8 2\n");
        timer.seconds(timer.solver("test weak/sol.cpp"));
        timer.seconds(timer.shell("until ls cache/solverkit/headers/*/bits/*.gch > /dev/null 2>&1; do sleep 1; done"));
        Path log = timer.file("weak/log");
        ProcessBuilder hardening = timer.solver(
                "harden weak/sol.cpp --input-validator weak/bounds.ctd --jobs 1 --duration 20s --log-level debug --log-file weak/log");
        ProcessBuilder compiling = timer.shell("g++ -O2 weak/sol.cpp -o weak/sol");
        double[] times = ProcessTimer.medians(
                ROUNDS,
                List.of(
                        () -> {
                            Files.deleteIfExists(log);
                            return timer.seconds(hardening, 1)
                                    / (double) Files.readAllLines(log).stream()
                                            .filter(line -> line.contains("\"process.finished\""))
                                            .count();
                        },
                        () -> Long.parseLong(BUILT.matcher(Files.readString(log))
                                        .results()
                                        .findFirst()
                                        .orElseThrow()
                                        .group(1))
                                / 1e3,
                        () -> timer.seconds(compiling)));
        return List.of(
                Ratio.atMost(3, "harden: building 30 mutants / g++ -O2", times[1], times[2]),
                Ratio.withoutTarget("harden: runs a second on one job, builds included", 1, times[0]));
    }
}
