package dev.solverkit.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.solverkit.api.Input;
import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.exec.lang.java.JavaSource;
import dev.solverkit.runner.log.BareLogback;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Runs the common commands, so that the launcher can archive the classes that they load and start faster from then on.
 * No code of a real plugin runs.
 */
public final class Warmup {
    /** Compiling this source loads the compiler's classes, which takes half of the time of a run after an edit. */
    private static final String SOURCE = """
            import dev.solverkit.api.*;
            import java.util.*;

            @SolverInfo(id = "twice")
            public class Twice implements Solver {
                record Pair(int first, long[] rest) {}

                public void solve(Input in, java.io.PrintWriter out) {
                    List<Pair> pairs = new ArrayList<>(List.of(new Pair(in.nextInt(), new long[] {1})));
                    pairs.sort((one, other) -> one.first() - other.first());
                    for (Pair pair : pairs) {
                        out.println(switch (pair.first()) { case 0 -> "none"; default -> "" + 2 * pair.first(); });
                    }
                }
            }
            """;

    /** Most of the time for reading a statement goes into loading classes, so this statement has many kinds of rule. */
    private static final String STATEMENT = """
            ## Input
            <p>The first line has <i>n</i> and <i>q</i> (2 ≤ <i>n</i> ≤ 10<sup>1</sup>, 1 ≤ <i>q</i> ≤ <i>n</i>).</p>

            The second line has $n$ distinct integers $a_1, a_2, \\ldots, a_n$ ($|a_i| \\le 99$).
            The third line has a string $s$ of length $n$, which consists of the letters `x` and `y`.
            Each of the next $n - 1$ lines has two integers $u_i$ and $v_i$ ($1 \\le u_i, v_i \\le n$, $u_i \\ne v_i$).
            It is guaranteed that the graph is a tree. The next $q$ lines have queries:
            - `1 l r` ($1 \\le l \\le r \\le n$)
            - `2 x` ($0 \\le x \\le 9$)
            ```input
            3 2
            3 1 -4
            xyx
            1 2
            3 2
            1 1 2
            2 7
            ```
            ```output
            3
            ```
            """;

    private static final List<String> SHORT_COMMANDS = List.of("run echo 1");
    private static final List<String> LONG_COMMANDS = List.of(
            "list",
            "list --json",
            "run echo 1 --each-line",
            "table echo N --for N=1..2",
            "run SOURCE 1",
            "run SOURCE 2",
            "test echo --tests CASES",
            "test --program cat --tests CASES",
            "inputs --statement STATEMENT --count 1",
            "stress --program cat --reference echo --statement STATEMENT --count 1");

    private Warmup() {}

    /** Takes a scratch folder, and {@code short} for only the commands that start no process and compile nothing. */
    public static void main(String[] args) throws IOException, ClassNotFoundException {
        BareLogback.select();
        Path folder = Files.createDirectory(Path.of(args[0], args[1]));
        writeJar(folder.resolve("echo.jar"));
        Path source = Files.createDirectory(folder.resolve(".source")).resolve("Twice.java");
        Files.setLastModifiedTime(Files.writeString(source, SOURCE), FileTime.fromMillis(0));
        for (String file : List.of("1.in", "1.out", "2.in", "2.out")) {
            Files.writeString(folder.resolve(file), "1\n");
        }
        Map<String, String> paths = Map.of(
                "CASES",
                folder.toString(),
                "SOURCE",
                source.toString(),
                "STATEMENT",
                Files.writeString(source.resolveSibling("statement.md"), STATEMENT)
                        .toString());
        for (String command : args[1].equals("short") ? SHORT_COMMANDS : LONG_COMMANDS) {
            List<String> words = new ArrayList<>(List.of(command.split(" ")));
            words.replaceAll(word -> paths.getOrDefault(word, word));
            words.addAll(List.of("--plugins", folder.toString()));
            Main.run(System.in, new FileOutputStream(FileDescriptor.out), System.err, words.toArray(String[]::new));
        }
        loadWhatSolversUse();
        // Exiting loads classes too.
        System.exit(0);
    }

    private static void writeJar(Path jar) throws IOException {
        String classFile = Echo.class.getName().replace('.', '/') + ".class";
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar));
                InputStream bytes = requireNonNull(Warmup.class.getResourceAsStream("/" + classFile))) {
            zip.putNextEntry(new ZipEntry(Catalog.SERVICE_FILE));
            zip.write(Echo.class.getName().getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry(classFile));
            bytes.transferTo(zip);
        }
    }

    private static void loadWhatSolversUse() throws IOException, ClassNotFoundException {
        for (Path jar : JavaSource.provided()) {
            try (ZipFile zip = new ZipFile(jar.toFile())) {
                for (ZipEntry entry : Collections.list(zip.entries())) {
                    if (entry.getName().matches("dev/solverkit/[^-]*\\.class")) {
                        Class.forName(entry.getName().replace(".class", "").replace('/', '.'));
                    }
                }
            }
        }
    }

    /** The solver that the warm-up runs. */
    @SolverInfo(id = "echo")
    public static final class Echo implements Solver {
        @Override
        public void solve(Input in, PrintWriter out) {
            out.println(in.nextLong());
        }
    }
}
