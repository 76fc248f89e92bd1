package dev.solverkit.it;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import org.junit.jupiter.api.Test;

class StressIT extends Sandbox {
    @Test
    void forgettingDrawsIsShrunkToTheLeastInput() throws Exception {
        write("forgetful.sh", "solver run dirichlet | sed s/Missing/Stas/");

        Result result =
                sh("solver stress dirichlet --program 'sh forgetful.sh' --time-limit 30s --seed 1 --count 5000 --json");

        assertThat(result.exit()).as(result.toString()).isOne();
        assertThat(result.json().at("/counterexample/input").asText()).isEqualTo("1 1 2\n");
    }

    @Test
    void ctrlCWhileShrinkingGivesTheSmallestSoFar() throws Exception {
        write("sol.py", "input(); a = list(map(int, input().split())); print(sum(a) + (77 in a))");
        write(
                "legal.py",
                "n = int(input()); a = list(map(int, input().split())); assert 0 < n == len(a) and min(a) > 0");
        write(
                "stall.sh",
                "read n; read first rest; [ $n -gt 2 ] || { : > $HERE/marks/shrinking; sleep 600; }; echo wrong");
        write("big.in", "9\n1 2 3 4 5 6 7 8 9\n");
        Process runner = start(
                "exec solver shrink sol.py --input big.in --reference 'sh stall.sh' --input-validator legal.py --time-limit 1m --save found --allow-write marks/");
        await(() -> Files.exists(folder.resolve("marks/shrinking")));

        runner.destroy();

        assertThat(finish(runner).out()).contains("The smallest input found", "shrinking was interrupted");
        assertThat(read("found/stress-1.in")).matches("[34]\n.*\n");
    }
}
