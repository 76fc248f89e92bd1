package dev.solverkit.bundler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.plugin.Catalog;
import dev.solverkit.exec.build.SolverSources;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.lang.java.JavaSource;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.ProgramFinder;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BundlerTest {
    private static final String SOLVER =
            "import dev.solverkit.api.*; import java.io.*;\n@SolverInfo(id = \"a\"%s) %s\n";

    @TempDir
    Path folder;

    @Test
    void everyKindOfNameSurvivesInOneFile() throws IOException {
        write("lib/one/Pair.java", """
                package one;
                import java.util.*;
                /** Kept comment. */
                public record Pair(int a, int b) implements Comparable<Pair> {
                    public Pair { if (a > b) throw new IllegalArgumentException(); }
                    @Override public int a() { return -a; }
                    @Override public int compareTo(Pair o) { return b - o.b; }
                    public static Set<Pair> of(Pair... all) { return new TreeSet<>(List.of(all)); }

                    /** Dropped comment. */
                    public int unusedMethod() { return new UnusedClass().hashCode(); }
                }
                """);
        write("lib/one/UnusedClass.java", "package one; class UnusedClass {}");
        write("lib/two/Pair.java", """
                package two;
                public class Pair<T> {
                    public final T first;
                    public <U extends T> Pair(U first) { this.first = first; }
                    public Pair() { this(null); }
                    public class Inner<V> { public String toString() { return "inner " + first; } }
                    public static class Edge { public static int made; public Edge() { made++; } }
                }
                """);
        write("lib/two/Base.java", """
                package two;
                public abstract class Base {
                    public static final int LIMIT = 3;
                    public static int twice(int x) { return 2 * x; }
                    public int size() { return 7; }
                    public abstract int unusedAbstract();
                    public int direct() { return 0; }
                }
                """);
        write("lib/two/Util.java", """
                package two;
                import static java.util.Collections.max;
                import java.util.*;
                public class Util extends Base implements Sized {
                    public static final int[] TABLE = new int[3];
                    static final List<Integer> LOG = new ArrayList<>();
                    private static final boolean FILLED = fill();
                    private static final boolean ADDED = LOG.add(5);
                    private static final java.util.regex.Pattern UNUSED_FIELD = java.util.regex.Pattern.compile("x");
                    static int p = 1, q = p + 1;
                    static { TABLE[0] = q; }
                    private static boolean fill() { TABLE[2] = 9; return true; }
                    public static int largest() { return max(LOG); }
                    @Override public int unusedAbstract() { return 0; }
                    @Override public int direct() { return 1; }
                }
                """);
        write(
                "lib/two/Sized.java",
                "package two; public interface Sized { int size(); static int zero() { return 0; } }");
        write(
                "lib/two/Color.java",
                "package two; public enum Color { RED(1) { int v() { return 5; } }, BLUE(2); final int n; Color(int n) { this.n = n; } int v() { return n; } public int value() { return v(); } }");
        write(
                "lib/two/Shape.java",
                "package two; public sealed interface Shape { record Dot() implements Shape {} record Box(int side) implements Shape {} }");
        write(
                "lib/two/Op.java",
                "package two; @FunctionalInterface public interface Op { int apply(int x); default String name() { return \"op\"; } }");
        write(
                "lib/two/Never.java",
                "package two; public class Never extends Exception { final int code; Never(int code) { super(\"\"); this.code = code; } public int code() { return code; } }");
        write(
                "lib/two/Node.java",
                "package two; public class Node { public static String who() { return \"library\"; } }");
        write("Set.java", "class Set { static String name = \"own set é\"; }");
        write("Main.java", "\uFEFF" + """
                // By a contestant: x ≤ y.
                import static java.lang.Math.*;
                import static two.Color.*;
                import static two.Sized.zero;
                import static two.Util.twice;
                import static two.Util.LIMIT;
                import java.util.Map.Entry;
                import one.Pair;
                import two.*;
                import two.Pair.Edge;

                public class Main implements Sized {
                    static class Node {}

                    public int size() { return zero(); }

                    static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }

                    public static void main(String[] args) throws Throwable {
                        var   pair = new two.Pair<String>("a");   // odd   spacing
                        Op unapplied = x -> x;
                        Sized sized = new Util();
                        Entry<Integer, Integer> entry = java.util.Map.entry(1, 2);
                        Color color = RED;
                        Shape shape = new Shape.Dot();
                        Object never = null;
                        class Local extends Edge { @Override public String toString() { return "local " + made; } }
                        System.out.println(java.util.List.of(
                                Pair.of(new Pair(1, 5), new Pair(1, 2)), pair.new Inner<Integer>(), new Local(), unapplied.name(),
                                sized.size(), ((Sized) new Main()).size(), new Util().direct(), entry, twice(LIMIT), max(1, 2), Util.largest(),
                                (switch (color) { case RED -> BLUE; case BLUE -> RED; }).value(), color.value(), shape,
                                java.util.Arrays.toString(Util.TABLE), int[].class, int.class, args.length, args.clone().length, Set.name,
                                two.Node.who(), new Node() != null, never instanceof Never n ? n.code() : 0, depth(300_000),
                                new Object() { int own() { return 4; } }.own(), \"""
                                  // no comment
                                \"""));
                    }
                }
                """.replace("\n", "\r\n"));
        write("tests/1.in", "");

        Bundle.Checked bundle = (Bundle.Checked) bundle("Main.java");

        assertThat(bundle.cases()).isOne();
        assertThat(bundle.text())
                .contains(
                        "// By a contestant: x <= y.",
                        "var   pair = new Pair2<String>(\"a\");   // odd   spacing",
                        "Kept comment")
                .doesNotContain("package ", "nused", "UNUSED", "Dropped comment", "\r")
                .containsOnlyOnce("\npublic class")
                .matches("\\p{ASCII}*");
    }

    @Test
    void aSolverLeavesOutWhatSolveDoesNotUseAndStaysSmall() throws IOException {
        write("A.java", SOLVER.formatted(", multiTest = true", """
                @Example(input = "2\\n1 2.5 x\\nsome line\\n2 1 y\\nz", output = "1 2.5 x some line\\n2 1.0 y z")
                public class A implements Verifiable {
                    public void solve(Input in, PrintWriter out) {
                        System.out.println("debugging");
                        out.print(in.nextInt() + " " + in.nextDouble() + " " + in.nextToken() + " " + in.nextLine());
                        in.expectEnd();
                        out.close();
                    }
                    public void bruteForce(Input in, PrintWriter out) { solve(in, out); }
                    public String generate(Choices choices) { return choices.between(0, 2) + " 1 a\\nb"; }
                }"""));
        write("B.java", SOLVER.formatted("", """
                public class B implements Solver {
                    public void solve(Input in, PrintWriter out) {
                        out.println(in.hasNext() + " " + in.nextInt() + in.nextLong() + in.nextDouble() + in.nextToken() + in.nextLine());
                        in.expectEnd();
                    }
                }"""));

        Bundle.Checked several = (Bundle.Checked) bundle("A.java");
        Bundle.Checked allOfInput = (Bundle.Checked) bundle("B.java");

        assertThat(several).returns(1L, Bundle.Checked::cases).returns(200L, Bundle.Checked::generated);
        assertThat(several.text()).doesNotContain("bruteForce", "generate", "Choices", "@SolverInfo", "@Example");
        assertThat(allOfInput.text()).hasSizeLessThan(8000).doesNotContain("setOut", "ShutdownHook");
        assertThat(allOfInput.summary()).contains("not run");
        // Many judges still have Java 8.
        Path file = write("old/Main.java", allOfInput.text());
        assertThat(ToolProvider.getSystemJavaCompiler()
                        .run(null, null, null, "--release", "8", "-Xlint:-options", file.toString()))
                .isZero();
    }

    @Test
    void aResourceOfAnyBytesIsWrittenIntoTheCode() throws IOException {
        write("lib/two/Data.java", """
                package two;
                public class Data {
                    static final String NAME = "data.bin";
                    public int sum() throws Exception { return java.util.Arrays.hashCode(getClass().getResourceAsStream(NAME).readAllBytes()); }
                }
                """);
        byte[] data = new byte[70_000];
        new Random(1).nextBytes(data);
        Files.write(folder.resolve("lib/two/data.bin"), data);
        write("A.java", SOLVER.formatted("", """
                @Example(input = "", output = "%d")
                public class A implements Solver {
                    public void solve(Input in, PrintWriter out) {
                        try { out.println(new two.Data().sum()); } catch (Exception e) { throw new Error(e); }
                    }
                }""".formatted(Arrays.hashCode(data))));

        assertThat((Bundle.Checked) bundle("A.java")).returns(1L, Bundle.Checked::cases);
    }

    @Test
    void aBundleThatDiffersOrASolverThatFailsItsExampleGivesNoText() throws IOException {
        String solver = "@Example(input = \"\", output = \"%s\") public class A implements Solver {"
                + " public void solve(Input in, PrintWriter out) { new Thread(() -> out.println(A.class.getDeclaredFields().length + 2)).start(); } int unused; }";
        write("A.java", SOLVER.formatted("", solver.formatted(3)));
        write("B.java", SOLVER.formatted("", solver.formatted(1)));

        assertThat((Bundle.Failed) bundle("A.java"))
                .returns(true, Bundle.Failed::isCausedByBundling)
                .extracting(Bundle.Failed::message)
                .asString()
                .contains("found \"2\"");
        assertThat((Bundle.Failed) bundle("B.java")).returns(false, Bundle.Failed::isCausedByBundling);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            org.objectweb.asm.Type.getType(int.class)  | org.objectweb.asm.Type: only its class file is here, in asm.jar
            Main.class.getResource("a.txt")            | Main.java:1: cannot put the resource "a.txt"
            Main.class.getResourceAsStream(args[0])    | the resource args[0]
            Main.class.getResourceAsStream("/b.txt")   | the resource b.txt
            """)
    void whatCannotBeInOneFileIsNamed(String statement, String message) throws Exception {
        write("lib/a.txt", "");
        Files.copy(
                Path.of(org.objectweb.asm.Type.class
                        .getProtectionDomain()
                        .getCodeSource()
                        .getLocation()
                        .toURI()),
                folder.resolve("lib/asm.jar"));
        write("Main.java", "public class Main { public static void main(String[] args) { " + statement + "; } }");

        assertThatThrownBy(() -> bundle("Main.java"))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aGameWithAFastMethodIsBundledWithoutItsRules() throws IOException {
        String rules = """
                @Example(input = "3", output = "LOSS")
                public class A extends dev.solverkit.games.GameSolver<Integer> {
                    protected Integer start(Input in) { return in.nextInt(); }
                    public void moves(Integer n, java.util.function.BiConsumer<String, Integer> move) {
                        for (int take = 1; take <= Math.min(2, n); take++) move.accept("take some", n - take);
                    }
                    protected String answer(Outcome outcome) { return outcome.name(); }
                    protected Outcome fastOutcome(Integer n) { return %s; }
                }""";
        write("A.java", SOLVER.formatted("", rules.formatted("n % 3 == 0 ? Outcome.LOSS : Outcome.WIN")));
        write("B.java", SOLVER.formatted("", rules.formatted("super.fastOutcome(n)")));

        assertThat(((Bundle.Checked) bundle("A.java")).text())
                .doesNotContain("take some", "Search")
                .hasSizeLessThan(8000);
        assertThat(((Bundle.Checked) bundle("B.java")).text())
                .contains("take some")
                .doesNotContain("explain")
                .hasSizeLessThan(32_000);
    }

    @Test
    void whatRunsWithoutBeingNamedStillRunsAndARenamedRecordPrintsItsName() throws IOException {
        write("lib/util/Init.java", """
                package util;
                public class Init { public static final Object READY = new Object(); static { System.out.println("init"); } }
                """);
        write(
                "lib/util/Pair.java",
                "package util; public record Pair<T>(T a, double b) { public T a() { return null; } }");
        write("lib/util/Empty.java", "package util; public record Empty() {}");
        write("Main.java", """
                import java.io.*;
                public class Main implements Loud {
                    static final Object LOAD = util.Init.READY;
                    static final Object SET = System.setProperty("set", "yes");
                    static final String HEADER = new java.util.Scanner(System.in).nextLine();

                    public static void main(String[] args) throws Exception {
                        System.out.println(System.getProperty("set") + System.in.read());
                        System.out.println("" + new Pair() + new util.Pair<>("x", 2) + new Empty() + new util.Empty());
                        new ObjectOutputStream(new ByteArrayOutputStream()).writeObject(new Pair());
                    }
                }
                interface Loud { Object SAID = System.out.printf("loud%n"); default void never() {} }
                record Pair() implements Serializable { Object writeReplace() { System.out.println("replaced"); return 1; } }
                record Empty() {}
                """);
        write("tests/1.in", "header\n");

        assertThat(bundle("Main.java"))
                .isInstanceOfSatisfying(
                        Bundle.Checked.class,
                        bundle -> assertThat(bundle.cases()).isOne());
    }

    @Test
    void aSolverEndsWhenItsPoolAndItsTimerHaveNothingLeftToDo() throws IOException {
        write("A.java", SOLVER.formatted("", """
                @Example(input = "", output = "late")
                public class A implements Solver {
                    public void solve(Input in, PrintWriter out) {
                        new java.util.Timer();
                        java.util.concurrent.Executors.newFixedThreadPool(2).submit(() -> {
                            Thread.sleep(100);
                            return out.append("late");
                        });
                    }
                }"""));

        assertThat((Bundle.Checked) bundle("A.java")).returns(1L, Bundle.Checked::cases);
    }

    @Test
    void aLibrarysClassesAreFoundInAnyFolderAndFileButHideNoImport() throws IOException {
        write(
                "lib/2SAT/deep/Sat.java",
                "/* class Gone */ class TwoSat { int n = Helper.N; } class Helper { static int N = 2; }");
        write("lib/sets/Dsu.java", "class Dsu { int n = 3; }");
        write(
                "lib/sets/Demo.java",
                "class Dsu { int n = 0; } abstract class Solver {} class PrintWriter {} class String {}");
        write("A.java", SOLVER.formatted("", """
                @Example(input = "", output = "5")
                public class A implements Solver {
                    public void solve(Input in, PrintWriter out) { out.println(String.valueOf(new TwoSat().n + new Dsu().n + Later.N)); }
                }"""));
        assertThatThrownBy(() -> bundle("A.java")).isInstanceOf(CompileError.Thrown.class);

        write("lib/new/Later.java", "interface Later { int N = 0; }");

        assertThat((Bundle.Checked) bundle("A.java")).returns(1L, Bundle.Checked::cases);
    }

    @EnabledForJreRange(minVersion = 25)
    @ParameterizedTest
    @ValueSource(
            strings = {
                "public class Main { int n = 1; void main() { IO.println(n); } }",
                "class Other { static void main() { IO.println(0); } void main(String[] args) { IO.println(args.length + 1); } }",
                "import module java.sql; int unused; List<P> all = List.of(new P(1)); record P(int n) {} void main() { IO.println(all); }",
                "String name() { return Map.of(1, 2).toString(); } static void main(String[] args) { IO.println(2); }"
            })
    void aShortMainAndACompactSourceAreBundled(String source) throws IOException {
        write("Main.java", source);
        write("tests/1.in", "");

        assertThat(bundle("Main.java"))
                .isInstanceOfSatisfying(
                        Bundle.Checked.class,
                        bundle -> assertThat(bundle.cases()).isOne());
    }

    private Path write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.writeString(folder.resolve(name), text);
    }

    private Bundle bundle(String name) throws IOException {
        Path file = folder.resolve(name);
        List<Path> libraries = List.of(Files.createDirectories(folder.resolve("lib")));
        JavaSource source = JavaSource.of(file, libraries);
        try (SolverSources sources = new SolverSources(Folders.cache());
                Catalog catalog = Catalog.load(List.of(), skipped -> {})) {
            if (JavaSource.isSolver(file)) {
                catalog.add(file, sources.compile(source), skipped -> {});
            }
            Subject subject = catalog.has("a")
                    ? Subject.of(catalog, "a")
                    : Subject.of(
                            new ProgramFinder(Toolchain.on(Platform.current()).languages(), libraries)
                                    .at(file.toString()));
            return new Bundler(Toolchain.on(Platform.current()), Formats.installed())
                    .bundle(subject, SourceLocations.of(source), "Main");
        }
    }
}
