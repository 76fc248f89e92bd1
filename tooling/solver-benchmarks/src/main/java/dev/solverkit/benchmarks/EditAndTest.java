package dev.solverkit.benchmarks;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/** Compares the time from saving a C++ source to its verdict with the time to compile it. */
record EditAndTest(ProcessTimer timer) {
    private static final String SOURCE = """
            #include <bits/stdc++.h>
            using namespace std;
            int main() {
                int n;
                cin >> n;
                vector<long long> values(n);
                for (auto& value : values) cin >> value;
                sort(values.begin(), values.end());
                cout << values[n / 2] << "\\n";
            }
            """;

    List<Ratio> measure() throws IOException, InterruptedException {
        for (int test = 1; test <= 3; test++) {
            Files.writeString(timer.file("median/tests/" + test + ".in"), "3\n9 0 " + test + "\n");
            Files.writeString(timer.file("median/tests/" + test + ".out"), test + "\n");
        }
        ProcessTimer.Measurement testing = () -> {
            Files.writeString(timer.file("median/sol.cpp"), SOURCE + "// " + System.nanoTime() + "\n");
            return timer.seconds(timer.solver("test median/sol.cpp"));
        };
        Files.writeString(timer.file("median/sol.cpp"), SOURCE);
        timer.awaitHeader("median/sol.cpp");
        ProcessBuilder compiling = timer.shell("g++ -O2 -std=gnu++2b median/sol.cpp -o median/sol");
        double[] times = ProcessTimer.medians(11, List.of(testing, () -> timer.seconds(compiling)));
        return List.of(Ratio.atMost(0.65, "test sol.cpp, edited / g++ at the same standard", times[0], times[1]));
    }
}
