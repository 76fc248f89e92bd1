package dev.solverkit.packages.model;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.parallel.ParallelMap;
import dev.solverkit.core.problem.PackageRules;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.data.CachePart;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.data.Store;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Identity;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.RunPurpose;
import dev.solverkit.exec.program.Runner;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Generates the test files that a package lacks, and caches them. It never writes into the package. Thread-safe.
 *
 * <p>Each file is cached under the {@link Identity} of the program that generated it. The files of a program with no
 * identity last for one run.
 */
public final class GeneratedFiles implements Closeable {

    private static final Limits LIMITS = new Limits(60_000, 2048 * Limits.MEGABYTE, 1024 * Limits.MEGABYTE);

    /** A program does not compile, or failed on one case. */
    public static final class Failed extends IOException {
        private final String detail;
        private final String errors;

        private Failed(String message, String detail) {
            this(message, detail, detail);
        }

        /** The detail is the program's own errors, followed by any hints. */
        private Failed(String message, String errors, String detail) {
            super(message);
            this.errors = errors;
            this.detail = detail;
        }

        /** Returns the message with the program's most telling line: the first error of a compiler, or the end of a traceback. */
        public String inOneLine() {
            return getMessage()
                    + errors.lines()
                            .reduce((first, last) -> first.contains("error") ? first : last)
                            .map(line -> ": " + line)
                            .orElse("");
        }

        public String detail() {
            return detail;
        }
    }

    /** A built program, and its identity if it has one. */
    private record BuiltProgram(PackageProgram source, Build build, Optional<Identity> identity) {
        Build.Built built() throws Failed {
            if (build instanceof CompileError error) {
                throw new Failed(source.name() + " does not compile", error.compilerOutput());
            }
            return build.orNoVerdict("the package's");
        }
    }

    /** Runs a program, puts its files into a store, and returns them by their endings. */
    private interface Generation {
        Map<String, Path> run(Store store) throws IOException;
    }

    private final PackageFiles files;
    private final Rules rules;
    private final Map<PackageProgram, BuiltProgram> builtPrograms = new HashMap<>();
    private final Set<PackageProgram> programsRun = ConcurrentHashMap.newKeySet();

    /** The files of each run that has been asked for, by their endings. Each map is also the lock of its run. */
    private final Map<String, Map<String, Path>> runs = new ConcurrentHashMap<>();

    private @Nullable BuiltProblem builtProblem;
    private Optional<Store> cache = Optional.empty();

    /** Takes the rules by which a solution is built and run to generate answers. */
    public GeneratedFiles(PackageFiles files, Optional<FileIo> io, PackageRules ofPackage, Protocol protocol) {
        this.files = files;
        rules = Rules.of(Limits.UNSET, new Checking.Unstated(), io)
                .with(protocol)
                .with(ofPackage.withoutJudging());
    }

    /** Applies a task to each item, on all cores. */
    public <T, R> List<R> each(List<T> items, ParallelMap.Task<T, R> task) throws IOException {
        try (ParallelMap pool = new ParallelMap(Conditions.defaultJobs(LIMITS, true))) {
            return pool.map(items, task);
        }
    }

    /** Returns a new file that holds the text. */
    public Path text(String text) throws IOException {
        return Files.writeString(builtProblem().scratch().newFolder().resolve("text"), text);
    }

    /**
     * Runs a generator, unless its result is cached, and returns its files by their endings.
     *
     * @param output the name of the file to which the generator may write the input
     * @param mayPrint whether standard output is the input if there is no such file
     * @param beside the names of other files that the generator may write, by their endings
     */
    public Map<String, Path> generate(
            PackageProgram generator,
            List<String> arguments,
            Optional<String> output,
            boolean mayPrint,
            Map<String, String> beside)
            throws IOException {
        BuiltProgram program = build(generator, false);
        return cached(program, arguments, List.of(output.orElse("stdout"), mayPrint, new TreeMap<>(beside)), store -> {
            try (Runner runner =
                    program.built().open(RunOptions.of(LIMITS), builtProblem().scratch())) {
                Content printed = outputOf(runner.run(Content.EMPTY, arguments), generator);
                Map<String, Content> made = new HashMap<>();
                beside.forEach(
                        (ending, file) -> runner.writtenFile(file).ifPresent(content -> made.put(ending, content)));
                made.put(
                        "in",
                        output.flatMap(file -> runner.writtenFile(file))
                                .or(() -> Optional.of(printed).filter(any -> mayPrint))
                                .orElseThrow(() ->
                                        new Failed(generator.name() + " did not write " + output.orElseThrow(), "")));
                return putAll(made, store);
            }
        });
    }

    /**
     * Returns a file with a solution's output for an input. In an interactive problem, that is what the interactor
     * writes to its output file.
     */
    public Path answer(PackageProgram solution, TestFile input, CaseRule rule) throws IOException {
        BuiltProgram program = build(solution, true);
        List<Object> conditions = List.of(Fingerprint.of(List.of(input.source())), input.verbatim(), rule, rules.io());
        return requireNonNull(cached(program, rule.arguments(), conditions, store -> {
                    Path spare = builtProblem().scratch().newFolder().resolve("input");
                    try (Grader grader = builtProblem().newGrader(program.built(), LIMITS, RunPurpose.suite(1))) {
                        return putAll(Map.of("ans", solve(solution, grader, input.load(spare), rule)), store);
                    } finally {
                        Files.deleteIfExists(spare);
                    }
                })
                .get("ans"));
    }

    /** Returns the programs that had to run, because their files were not cached. */
    public List<PackageProgram> programsRun() {
        return programsRun.stream()
                .sorted(Comparator.comparing(PackageProgram::name))
                .toList();
    }

    /** Returns a suite that also owns the generated files, and hides them from solutions. */
    public Suite attachTo(Suite suite) {
        return new Suite(
                suite.cases(),
                () -> Stream.concat(
                                suite.onDisk().get().stream(),
                                Stream.ofNullable(builtProblem)
                                        .map(own -> own.scratch().root()))
                        .collect(Collectors.toSet()),
                () -> {
                    try {
                        suite.files().close();
                    } finally {
                        close();
                    }
                });
    }

    @Override
    public synchronized void close() {
        if (builtProblem != null) {
            builtProblem.close();
        }
    }

    /** Returns the files of one run by their endings. They are generated unless the cache has them all undamaged. */
    private Map<String, Path> cached(
            BuiltProgram program, List<String> arguments, List<Object> conditions, Generation generation)
            throws IOException {
        String name =
                Fingerprint.ofValues(program.source().name(), Fingerprint.ofValues(arguments.toArray()), conditions);
        Store store = program.identity()
                .filter(any -> Identity.covers(arguments))
                .flatMap(identity -> cache.map(tests -> tests.inner(identity.key())))
                .orElse(CachePart.TESTS.in(builtProblem().scratch().root()));
        Map<String, Path> made = runs.computeIfAbsent(name, first -> new TreeMap<>());
        synchronized (made) {
            if (made.isEmpty() && (files.isFresh || !findAll(store, name, made))) {
                programsRun.add(program.source());
                Map<String, Path> fresh = generation.run(store);
                List<String> names = fresh.values().stream()
                        .map(file -> String.valueOf(file.getFileName()))
                        .toList();
                store.put(name, list -> Files.write(list, names));
                made.putAll(fresh);
            }
            return made;
        }
    }

    /**
     * Names each file after its contents, so that an interrupted run cannot pair its input with another run's answer.
     */
    private static Map<String, Path> putAll(Map<String, Content> byEnding, Store store) throws IOException {
        Map<String, Path> files = new TreeMap<>();
        for (Map.Entry<String, Content> file : byEnding.entrySet()) {
            String name = Fingerprint.of(List.of(file.getValue()::open)) + "." + file.getKey();
            files.put(file.getKey(), store.put(name, file.getValue()::copyTo));
        }
        return files;
    }

    /** Adds the cached files of a run to the map, and tells whether their list and all the files are undamaged. */
    private static boolean findAll(Store store, String name, Map<String, Path> found) throws IOException {
        Optional<Path> list = store.find(name);
        for (String listed : list.isPresent() ? Files.readAllLines(list.get()) : List.<String>of()) {
            Optional<Path> file = store.find(listed);
            if (file.isEmpty()) {
                found.clear();
                return false;
            }
            found.put(listed.substring(listed.indexOf('.') + 1), file.get());
        }
        return list.isPresent();
    }

    private Content solve(PackageProgram solution, Grader grader, Content input, CaseRule rule) throws IOException {
        if (rules.protocol().equals(Protocol.BATCH)) {
            return outputOf(grader.run(input, rule.arguments()), solution);
        }
        Grader.Graded graded = grader.runAndGrade("", input, Content.EMPTY, rule);
        if (graded.result().verdict() != Verdict.AC) {
            throw new Failed(
                    solution.name() + " gets " + graded.result().verdict(),
                    graded.result().message());
        }
        return graded.execution().output();
    }

    private static Content outputOf(Execution execution, PackageProgram program) throws Failed {
        if (execution.failed()) {
            throw new Failed(program.name() + " " + execution.message(), execution.errors(), execution.detail());
        }
        return execution.output();
    }

    /** A solution's answers also depend on the interactor, so that is part of its identity. */
    private synchronized BuiltProgram build(PackageProgram source, boolean isSolution) throws IOException {
        if (!builtPrograms.containsKey(source)) {
            Program program = source.runnable().orElseThrow();
            Build build = isSolution
                    ? builtProblem().buildSolution(program)
                    : builtProblem().builder().build(program);
            Optional<Identity> identity = build instanceof Build.Built built ? built.identity() : Optional.empty();
            for (Build.Built interactor : isSolution ? builtProblem().judgingPrograms() : List.<Build.Built>of()) {
                Optional<Identity> other = interactor.identity();
                identity = identity.flatMap(own -> other.flatMap(judge -> own.with(List.of(judge.key()))));
            }
            builtPrograms.put(source, new BuiltProgram(source, build, identity));
        }
        return requireNonNull(builtPrograms.get(source));
    }

    private synchronized BuiltProblem builtProblem() throws IOException {
        if (builtProblem == null) {
            cache = files.toolchain.cache().map(CachePart.TESTS::in).flatMap(Store::open);
            builtProblem = new BuiltProblem(Problem.of(Suite.EMPTY, rules), files.toolchain);
        }
        return builtProblem;
    }
}
