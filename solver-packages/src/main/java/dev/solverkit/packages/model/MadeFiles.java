package dev.solverkit.packages.model;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.judge.HiddenCache;
import dev.solverkit.core.judge.ThreadPool;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.data.Store;
import dev.solverkit.exec.data.WholeFile;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Purpose;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.Runner;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Makes the test files that a package lacks, and keeps them in the cache. It never writes into the package. Each file is named after what has made it, so
 * an edit of one solution leaves the others as they are. Safe for threads.
 */
public final class MadeFiles implements Closeable {
    private static final long CACHE_BYTES = 4096 * Limits.MEGABYTE;
    private static final int PACKAGES_KEPT = 32;
    private static final Limits MAKING = new Limits(60_000, 2048 * Limits.MEGABYTE, 1024 * Limits.MEGABYTE);

    /** A program does not compile, or has failed on one case. */
    public static final class Failed extends IOException {
        private final String detail;

        private Failed(String message, String detail) {
            super(message);
            this.detail = detail;
        }

        public String detail() {
            return detail;
        }
    }

    private final PackageFiles files;
    private final Predicate<String> isCommon;
    private final Rules rules;
    private final Map<PackageProgram, Build> built = new LinkedHashMap<>();
    /** Whether each file has been asked for. That is also its lock. */
    private final Map<String, AtomicBoolean> uses = new ConcurrentHashMap<>();

    private @Nullable BuiltProblem builtProblem;
    private @Nullable Path folder;

    /**
     * Takes the rules by which a solution is built and run.
     *
     * @param isCommon picks the package's files on which all that is made depends. A change to one starts a new folder
     */
    public MadeFiles(
            PackageFiles files,
            Predicate<String> isCommon,
            Optional<FileIo> io,
            Map<String, ByteSource> included,
            Protocol protocol) {
        this.files = files;
        this.isCommon = isCommon;
        rules = new Rules(
                Limits.UNSET,
                Optional.empty(),
                new Checking.Unstated(),
                Limits.UNSET,
                io,
                included,
                protocol,
                Optional.empty());
    }

    /** Does something for each item, on all cores. */
    public <T, R> List<R> each(List<T> items, ThreadPool.Task<T, R> task) throws IOException {
        try (ThreadPool pool = new ThreadPool(Conditions.defaultJobs(MAKING, true))) {
            return pool.map(items, task);
        }
    }

    /** Returns a file with a text. */
    public Path text(String text) throws IOException {
        return kept(Fingerprint.ofValues(text), file -> Files.writeString(file, text));
    }

    /**
     * Returns a generator's files, by their endings. It has to be among the common files.
     *
     * @param output the name of a file that holds the input if it writes that
     * @param mayPrint whether the input is otherwise what it prints
     * @param beside the names of further files that it may write, by their endings
     */
    public Map<String, Path> generate(
            PackageProgram generator,
            List<String> arguments,
            String output,
            boolean mayPrint,
            Map<String, String> beside)
            throws IOException {
        // A generator can see its own name, so two with the same code may differ.
        String key = Fingerprint.ofValues(
                        generator.name(), generator.fingerprint(), Fingerprint.ofValues(arguments.toArray()), output)
                + ".";
        Map<String, Path> made = new TreeMap<>();
        made.put("in", kept(key + "in", file -> {
            try (Runner runner = build(generator, false)
                    .open(RunOptions.of(MAKING), builtProblem().scratch())) {
                Content printed = ended(runner.run(Content.EMPTY, arguments), generator);
                for (Map.Entry<String, String> other : beside.entrySet()) {
                    Optional<Content> written = written(runner, other.getValue());
                    if (written.isPresent()) {
                        kept(key + other.getKey(), written.get()::copyTo);
                    }
                }
                Optional<Content> input =
                        written(runner, output).or(() -> Optional.of(printed).filter(any -> mayPrint));
                input.orElseThrow(() -> new Failed(generator.name() + " did not write " + output, ""))
                        .copyTo(file);
            }
        }));
        for (String ending : beside.keySet()) {
            Optional.of(folder().resolve(key + ending)).filter(Files::exists).ifPresent(file -> made.put(ending, file));
        }
        return made;
    }

    /** Returns what a solution prints on an input. The answer of a dialogue is what the interactor writes down. */
    public Path answer(PackageProgram solution, TestFile input, CaseRule rule) throws IOException {
        return kept(
                Fingerprint.ofValues(solution.fingerprint(), Fingerprint.of(List.of(input.source())), rule), file -> {
                    Path spare = builtProblem().scratch().newFolder().resolve("input");
                    try (Grader grader = builtProblem().newGrader(build(solution, true), MAKING, Purpose.suite(1))) {
                        if (rules.protocol().equals(Protocol.BATCH)) {
                            ended(grader.run(input.load(spare), rule.arguments()), solution)
                                    .copyTo(file);
                            return;
                        }
                        Grader.Graded graded = grader.runAndGrade("", input.load(spare), Content.EMPTY, rule);
                        if (graded.result().verdict() != Verdict.AC) {
                            throw new Failed(
                                    solution.name() + " gets " + graded.result().verdict(),
                                    graded.result().message());
                        }
                        graded.execution().output().copyTo(file);
                    } finally {
                        Files.deleteIfExists(spare);
                    }
                });
    }

    /** Returns the programs that had to run. */
    public synchronized List<PackageProgram> programsRun() {
        return built.keySet().stream()
                .sorted(Comparator.comparing(PackageProgram::name))
                .toList();
    }

    /** Returns a suite that also owns these files, and hides them from solutions. */
    public Suite keptBy(Suite suite) {
        return new Suite(
                suite.cases(),
                () -> Stream.concat(suite.onDisk().get().stream(), Stream.ofNullable(folder))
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

    private Path kept(String name, WholeFile.Contents contents) throws IOException {
        Path file = folder().resolve(name);
        AtomicBoolean isKnown = uses.computeIfAbsent(name, first -> new AtomicBoolean());
        synchronized (isKnown) {
            boolean isFirstUse = !isKnown.getAndSet(true);
            if (!Files.exists(file) || (files.isFresh && isFirstUse)) {
                WholeFile.write(file, contents, StandardCopyOption.ATOMIC_MOVE);
            }
        }
        return file;
    }

    /** A link could lead to a file that we may read and the generator may not. */
    private static Optional<Content> written(Runner runner, String name) {
        return runner.folder()
                .map(own -> own.resolve(name))
                .filter(file -> Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))
                .map(Content::ofFile);
    }

    private static Content ended(Execution execution, PackageProgram program) throws Failed {
        if (execution.failed()) {
            throw new Failed(program.name() + " " + execution.message(), execution.detail());
        }
        return execution.output();
    }

    private synchronized Build.Built build(PackageProgram part, boolean isSolution) throws IOException {
        if (!built.containsKey(part)) {
            Program program = part.program().orElseThrow();
            built.put(
                    part,
                    isSolution
                            ? builtProblem().buildSolution(program)
                            : builtProblem().builder().build(program));
        }
        Build build = requireNonNull(built.get(part));
        if (build instanceof CompileError error) {
            throw new Failed(part.name() + " does not compile", error.compilerOutput());
        }
        return build.orNoVerdict("the package's");
    }

    private synchronized BuiltProblem builtProblem() throws IOException {
        if (builtProblem == null) {
            builtProblem = new BuiltProblem(Problem.of(Suite.EMPTY, rules), files.toolchain);
        }
        return builtProblem;
    }

    private synchronized Path folder() throws IOException {
        if (folder == null) {
            String name = Fingerprint.ofNamed(files.below("").stream()
                    .filter(isCommon)
                    .filter(files::canRead)
                    .collect(Collectors.toMap(file -> file, files::source)));
            Optional<Path> cache = HiddenCache.TESTS
                    .in(files.toolchain)
                    .filter(all -> all.toFile().mkdirs() || Files.isWritable(all));
            folder = cache.isPresent()
                    ? new Store(cache.get(), CACHE_BYTES, CACHE_BYTES / PACKAGES_KEPT).openFolder(name)
                    : builtProblem().scratch().newFolder();
        }
        return folder;
    }
}
