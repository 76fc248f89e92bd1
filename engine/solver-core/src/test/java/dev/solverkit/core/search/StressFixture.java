package dev.solverkit.core.search;

import dev.solverkit.core.JudgingFixture;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.exec.program.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;
import java.util.OptionalInt;

/** Stresses {@code sol.py} against {@code brute.py}, which adds up the second line unless a test writes its own. */
abstract class StressFixture extends JudgingFixture {
    static final String SUM = "input()\nprint(sum(map(int, input().split())))\n";

    /** Adds the headers that C and C++ need. */
    void writeGenerator(String file, String source) throws IOException {
        String second = file.endsWith(".cpp") ? "random" : "stdlib.h";
        write(file, (file.contains(".c") ? "#include <stdio.h>\n#include <" + second + ">\n" : "") + source);
    }

    StressReport stress(String generator, long count, int jobs) throws IOException {
        return stress(program(generator), 1, count, jobs);
    }

    StressReport stress(Program generator, long seed, long count, int jobs) throws IOException {
        needs("python3");
        if (!Files.exists(folder.resolve("brute.py"))) {
            write("brute.py", SUM);
        }
        Helpers helpers = new Helpers(
                Optional.of(generator), Optional.of(program("brute.py")), Optional.empty(), Optional.empty());
        return new Stress(events::add, toolchain(), Formats.installed())
                .run(
                        Subject.of(program("sol.py")),
                        new StressOptions(seed, count, null, limits(30_000, 0), helpers, OptionalInt.of(jobs)));
    }
}
