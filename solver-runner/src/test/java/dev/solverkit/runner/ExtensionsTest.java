package dev.solverkit.runner;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.solverkit.SolverKit;
import dev.solverkit.testing.Jar;
import dev.solverkit.testing.Result;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ExtensionsTest extends InProcess {
    private static final String IMPORTS = """
            import dev.solverkit.cli.*; import dev.solverkit.core.judge.*; import dev.solverkit.core.layout.*;
            import dev.solverkit.core.report.*; import dev.solverkit.exec.program.*; import java.util.*; import picocli.CommandLine.Command; import picocli.CommandLine.Option;
            """;
    private static final String FEATURE = "dev.solverkit.cli.Feature";
    private static final String FORMAT = "dev.solverkit.core.layout.PackageFormat";
    private static final String LANGUAGE = "dev.solverkit.exec.program.LanguageDefinition";

    @Test
    void aCommandIsInTheHelpAndInCompletionAndIsInstalledOnlyWhenItIsNamed() throws Exception {
        command(
                "hello",
                "java.nio.file.Path.of(\"" + folder + "/installed\").toFile().mkdir();",
                "",
                "terminal.print(\"hi \" + name); return ExitCode.OK;");

        solver("run powers 10 --plugins p").assertPrinted("Vasya\n");
        assertThat(folder.resolve("installed")).doesNotExist();
        solver("--plugins p hello --name Ada").assertPrinted("hi Ada\n");
        assertThat(solver("--help --plugins p").assertExit(0).out()).contains("More:\n  hello       Greets.");
        assertThat(solver("completion --plugins p").assertExit(0).out()).contains("_picocli_solver_hello", "--name");
        assertThat(solver("list --json --plugins p")
                        .assertExit(0)
                        .json()
                        .path("extensions")
                        .toString())
                .isEqualTo("[{\"kind\":\"command\",\"name\":\"hello\",\"jar\":\"p/a.jar\"}]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            test  |                                       |                                    | there already is a command test
            Hi    |                                       |                                    | a command's name must be like
            hello | if (true) throw new Error("no");      |                                    | java.lang.Error: no
            hello | addCommand("other", Run.class);       |                                    | but its @Commands names [hello]
            hello | if (true) throw new NoSuchMethodError("later()"); |                        | another version of SolverKit
            hello |                                       | @jakarta.inject.Inject Runnable r; | No implementation for
            hello |                                       | @Option(names = "--help") int h;   | there already is an option --help
            hello |                                       | { if (true) throw new Error("x"); } | java.lang.Error: x
            """)
    void aBadCommandCostsOneWarning(String name, String configuring, String members, String warning) throws Exception {
        command(name, requireNonNullElse(configuring, ""), requireNonNullElse(members, ""), "return ExitCode.OK;");

        assertOneWarning(warning);
    }

    @Test
    void aBrokenCommandThatIsNamedIsNotTakenForATypo() throws Exception {
        command("hello", "if (true) throw new Error();", "", "return ExitCode.OK;");

        Result result = solver("hello --plugins p");

        assertThat(result.exit()).isEqualTo(2);
        assertThat(result.err()).containsSubsequence("skipped p/a.jar", "the command hello could not be loaded");
    }

    @Test
    void anAddOnGivesACommandAnOptionUnlessThatClashes() throws Exception {
        String source = """
     public class A extends Feature {
         protected void configure() { addOn(Echo.class); }
         static class Echo implements AddOn {
             @Option(names = "%s") boolean on;
             @jakarta.inject.Inject Terminal terminal;
             public Set<String> commands() { return Set.of("list"); }
             public ExitCode around(Action command) throws java.io.IOException { terminal.print("on " + on); return command.run(); }
         }
     }
     """;
        jar(FEATURE, source.formatted("--loud")).writeTo(folder.resolve("q/a.jar"));
        jar(FEATURE, source.formatted("--json")).writeTo(folder.resolve("p/a.jar"));

        assertThat(solver("list --loud --plugins q").assertExit(0).out()).startsWith("on true\nID");
        assertOneWarning("there already is an option --json");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "IllegalStateException(\"oops\")",
                "java.io.UncheckedIOException(new java.io.IOException(\"oops\"))"
            })
    void aCommandThatThrowsIsNamedAndBlamesNoSolver(String fault) throws Exception {
        command("hello", "", "", "throw new " + fault + ";");

        Result result = solver("hello --plugins p");

        assertThat(result.exit()).isEqualTo(3);
        assertThat(result.err())
                .startsWith("solver: the command hello of p/a.jar ")
                .contains("oops");
    }

    @Test
    void aServiceFileThatNamesNoClassCostsOneWarning() throws Exception {
        new Jar().with("META-INF/services/" + FEATURE, "Absent").writeTo(folder.resolve("p/a.jar"));

        assertOneWarning("Absent not found");
    }

    @Test
    void aJarForALaterVersionCostsOneWarning() throws Exception {
        assumeTrue(SolverKit.class.getPackage().getImplementationVersion() != null, "only a jar has a version");
        language("ed", ".ed")
                .with("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nSolverKit-Version: 0.10.0\n")
                .writeTo(folder.resolve("p/a.jar"));

        assertOneWarning("it was built for SolverKit 0.10.0");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "throw new StackOverflowError();",
                "report.cases().clear();",
                "try { kit.test(dev.solverkit.Job.of(\"powers\")); } catch (java.io.IOException e) {}"
            })
    void aListenerThatThrowsChangesNoVerdictAndIsStillClosed(String body) throws Exception {
        jar(FEATURE, """
                public class A extends Feature {
                    protected void configure() { addListener(Ear.class); }
                    static class Ear extends Listener.Adapter implements AutoCloseable {
                        @jakarta.inject.Inject Terminal terminal;
                        @jakarta.inject.Inject dev.solverkit.SolverKit kit;
                        public void testFinished(TestReport report) { %s }
                        public void close() { terminal.out().close(); terminal.print("closed"); }
                    }
                }
                """.formatted(body)).writeTo(folder.resolve("p/a.jar"));
        pair("tests/1", "1", "1");

        Result result = solver("test --program cat --program cat --tests tests --plugins p");

        assertThat(result.exit()).isZero();
        assertThat(result.out()).contains("passed: 1 AC").endsWith("closed\n");
        assertThat(result.err()).startsWith("solver: skipped p/a.jar: ").hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource({
        "cpp, .other, has the id or an ending of C++",
        "mine, .py, has the id or an ending of Python",
        "mine, '', needs the keys endings and run"
    })
    void aLanguageThatClashesCostsOneWarning(String id, String ending, String warning) throws Exception {
        language(id, ending).writeTo(folder.resolve("p/a.jar"));

        assertOneWarning(warning);
    }

    @Test
    void aFormatThatClashesCostsOneWarning() throws Exception {
        format("problem.yaml", "");

        assertOneWarning("another format already reads problem.yaml");
    }

    @ParameterizedTest
    @ValueSource(strings = {"task", "task.zip"})
    void aFormatAndALanguageWorkInTestStressAndVerify(String task) throws Exception {
        language("shell", ".shl").writeTo(folder.resolve("p/b.jar"));
        format("task.cfg", """
                d.tolerance(Double.parseDouble(d.text("task.cfg"))); d.timeLimit(java.time.Duration.ofSeconds(7)); d.memoryLimitMegabytes(99);
                d.files().stream().filter(f -> f.endsWith(".q")).forEach(f -> d.addCase(f, f.replace(".q", ".r")));
                d.generator("gen.shl"); d.reference("right.shl"); d.inputValidator("legal.shl");
                """);
        write("task/task.cfg", "\uFEFF0.01\r\n");
        write("task/cases/a.q", "1");
        write("task/cases/a.r", "1");
        write("task/gen.shl", "echo $1");
        write("task/right.shl", "cat");
        write("task/legal.shl", "read n; [ \"$n\" -gt 0 ]");
        write("near.shl", "read n; echo $n.001");
        write("wrong.shl", "read n; echo $((n % 3))");
        shell("jar cMf task.zip task").assertExit(0);
        String options = " --plugins p --tests " + task;

        assertThat(solver("test near.shl" + options).assertExit(0).out())
                .contains("1 case; limits 7 s, 99 MB", "within 0.01");
        solver("stress near.shl --count 5" + options).assertExit(0);
        assertThat(solver("stress wrong.shl" + options).assertExit(1).out()).contains("input:    3");
        solver("stress task/right.shl" + options).assertRefused("is the package's own reference");
        assertThat(solver("verify --plugins p " + task).assertExit(0).out())
                .contains("right.shl", "not run: gen.shl", "passed");
    }

    @Test
    void verifyFindsAWrongAnswerInADroppedFormat() throws Exception {
        format("task.cfg", "d.reference(\"right.py\"); d.checker(\"check.py\");");
        write("task/task.cfg", "");
        write("task/right.py", "print(input())");
        write("task/check.py", "import sys; sys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())");
        pair("task/cases/1", "1", "2");

        assertThat(solver("verify task --plugins p").assertExit(1).out()).contains("check.py", "right.py: WA on 1");
    }

    @Test
    void aGeneratorInAZipIsSteeredAndAnAnswerStaysInItsPackage() throws Exception {
        format("task.cfg", "d.generator(\"gen.py\"); d.addCase(\"cases/1.in\", d.text(\"task.cfg\"));");
        write("task/task.cfg", "cases/1.out");
        write("task/gen.py", "import random; print(random.randint(1, 3))");
        pair("task/cases/1", "1", "1");
        shell("jar cMf task.zip task").assertExit(0);
        write("task/task.cfg", "cases/../../1.out");
        write("sol.py", "print(input())");

        assertThat(solver("stress sol.py --reference cat --tests task.zip --count 3 --plugins p")
                        .assertExit(0)
                        .out())
                .contains("passed: 3 cases")
                .doesNotContain("not steered");
        solver("test sol.py --tests task --plugins p").assertRefused("leads out of the package");
        write("task/task.cfg", "cases/1.out");
        solver("inputs --tests task --save task/cases --plugins p").assertRefused("would not read a new test");
    }

    @Test
    void aFormatThatThrowsGivesNoVerdict() throws Exception {
        format("task.cfg", "Integer.parseInt(d.text(\"task.cfg\"));");
        write("task/task.cfg", "soon");
        pair("task/cases/1", "1", "1");

        for (String command : List.of("test --program cat --tests task", "verify task")) {
            Result result = solver(command + " --plugins p");
            assertThat(result.exit()).isNotZero();
            assertThat(result.out() + result.err()).contains("the format A cannot read the package", "soon");
        }
    }

    @Test
    void aJarWithOnlyExtensionsIsNotVerified() throws Exception {
        language("ed", ".ed").writeTo(folder.resolve("a.jar"));

        assertThat(solver("verify a.jar").assertExit(1).out()).contains("no solver to check");
    }

    private void assertOneWarning(String words) throws Exception {
        Result result = solver("list --plugins p");

        assertThat(result.err())
                .startsWith("solver: skipped p/a.jar: ")
                .contains(words)
                .doesNotContain("Guice/")
                .hasLineCount(1);
        assertThat(result.out()).contains("powers").doesNotContain("EXTENSION");
        assertThat(result.exit()).isZero();
    }

    private void command(String name, String configuring, String members, String running) throws IOException {
        jar(FEATURE, """
                @Commands("%s") public class A extends Feature {
                    protected void configure() { addCommand("%1$s", Run.class); %s }
                    @Command(description = "Greets.") static class Run implements Action {
                        @Option(names = "--name") String name;
                        @jakarta.inject.Inject Terminal terminal;
                        %s
                        public ExitCode run() { %s }
                    }
                }
                """.formatted(name, configuring, members, running)).writeTo(folder.resolve("p/a.jar"));
    }

    private void format(String descriptor, String describing) throws IOException {
        jar(
                        FORMAT,
                        "public class A extends SimpleFormat { public A() { super(\"%s\", \"cases\"); } protected void describe(Description d) throws java.io.IOException { %s } }"
                                .formatted(descriptor, describing))
                .writeTo(folder.resolve("p/a.jar"));
    }

    private static Jar language(String id, String ending) throws IOException {
        return jar(LANGUAGE, """
                public class A implements LanguageDefinition {
                    public String id() { return "%s"; }
                    public Map<String, String> values() { return Map.of("endings", "%s", "run", "sh {source}"); }
                }
                """.formatted(id, ending));
    }

    private static Jar jar(String service, String source) throws IOException {
        return new Jar().compile("A", IMPORTS + source).with("META-INF/services/" + service, "A");
    }
}
