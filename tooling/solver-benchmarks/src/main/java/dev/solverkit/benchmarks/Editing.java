package dev.solverkit.benchmarks;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.util.List;

/** From saving a C++ source to its verdict, against compiling it. */
record Editing(Workbench workbench) {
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

    List<Ratio> measure() throws IOException, InterruptedException, URISyntaxException {
        for (int test = 1; test <= 3; test++) {
            Files.writeString(workbench.file("median/tests/" + test + ".in"), "3\n9 0 " + test + "\n");
            Files.writeString(workbench.file("median/tests/" + test + ".out"), test + "\n");
        }
        Workbench.Measurement testing = () -> {
            Files.writeString(workbench.file("median/sol.cpp"), SOURCE + "// " + System.nanoTime() + "\n");
            return workbench.seconds(workbench.solver("test median/sol.cpp"));
        };
        testing.seconds();
        workbench.seconds(
                workbench.shell("until ls cache/solverkit/headers/*/bits/*.gch > /dev/null 2>&1; do sleep 1; done"));
        ProcessBuilder compiling = workbench.shell("g++ -O2 median/sol.cpp -o median/sol");
        ProcessBuilder newest = workbench.shell("g++ -O2 -std=gnu++2b median/sol.cpp -o median/sol");
        double[] times = Workbench.medians(
                11, List.of(testing, () -> workbench.seconds(compiling), () -> workbench.seconds(newest)));
        return List.of(
                Ratio.atMost(0.65, "test sol.cpp, edited / g++ -O2", times[0], times[1]),
                Ratio.withoutTarget("The same / g++ -O2 -std=gnu++2b", times[0], times[2]));
    }
}
