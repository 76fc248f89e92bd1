package dev.solverkit.runner;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.solverkit.api.Input;
import dev.solverkit.api.Solver;
import dev.solverkit.api.SolverInfo;
import dev.solverkit.core.plugin.Catalog;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/**
 * Goes through the common commands, so that the launcher can archive the classes that they load and start faster from
 * then on. It runs no code of any real plugin.
 */
public final class Warmup {
    /** Compiling it loads the compiler's classes, which is half of the time that a run takes after an edit. */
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

    private Warmup() {}

    /** Takes a scratch folder. */
    public static void main(String[] args) throws IOException {
        Path jar = Path.of(args[0], "warmup.jar");
        String classFile = Echo.class.getName().replace('.', '/') + ".class";
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar));
                InputStream bytes = requireNonNull(Warmup.class.getResourceAsStream("/" + classFile))) {
            zip.putNextEntry(new ZipEntry(Catalog.SERVICE_FILE));
            zip.write(Echo.class.getName().getBytes(UTF_8));
            zip.putNextEntry(new ZipEntry(classFile));
            bytes.transferTo(zip);
        }
        Path source = Files.createDirectory(Path.of(args[0], ".source")).resolve("Twice.java");
        Files.setLastModifiedTime(Files.writeString(source, SOURCE), FileTime.fromMillis(0));
        Map<String, String> paths = Map.of("CASES", args[0], "SOURCE", source.toString());
        for (String file : List.of("1.in", "1.out", "2.in", "2.out")) {
            Files.writeString(Path.of(args[0], file), "1\n");
        }
        for (String command : List.of(
                "list",
                "list --json",
                "run echo 1",
                "run echo 1 --each-line",
                "table echo N --for N=1..2",
                "run SOURCE 1",
                "run SOURCE 2",
                "test echo",
                "test echo --tests CASES",
                "test --program cat --tests CASES")) {
            List<String> words = new ArrayList<>(List.of(command.split(" ")));
            words.replaceAll(word -> paths.getOrDefault(word, word));
            words.addAll(List.of("--plugins", args[0]));
            Main.run(System.in, new FileOutputStream(FileDescriptor.out), System.err, words.toArray(String[]::new));
        }
        // Ending loads classes too.
        System.exit(0);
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
