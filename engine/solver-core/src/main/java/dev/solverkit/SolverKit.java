package dev.solverkit;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.Internal;
import dev.solverkit.core.Log;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Supported;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.judge.TestReports;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.plugin.Extensions;
import dev.solverkit.core.plugin.Skipped;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.core.search.StressOptions;
import dev.solverkit.core.stress.ShrinkReport;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.core.verify.JarVerifier;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Interruption;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.LanguageDefinition;
import dev.solverkit.exec.program.Languages;
import dev.solverkit.exec.program.Toolchain;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tests, stresses and shrinks solutions. The command line and the Maven goals are built on this class.
 *
 * <pre>{@code
 * try (SolverKit kit = SolverKit.create()) {
 *     TestReport report = kit.test(Path.of("sol.cpp"), Path.of("tests"));
 *     report.failures().forEach(failure -> System.out.println(failure.name() + " " + failure.verdict()));
 * }
 * }</pre>
 *
 * <p>A kit prints nothing, runs solutions only in other processes, and is safe for threads. A wrong solution is a result. A job throws
 * a {@link UsageException} if its files are at fault, and a {@link NoVerdictException} if a program that it relies on fails. If the
 * job's thread is interrupted, the job ends its processes and throws an {@link InterruptedIOException}.
 */
@Supported
public final class SolverKit implements AutoCloseable {
    /** The settings that hold for all the jobs of a kit. */
    @Supported
    public static final class Options {
        private final List<Path> plugins = new ArrayList<>();
        private final List<Path> libraries = new ArrayList<>();
        private final List<String> allowedWrites = new ArrayList<>();
        private final List<Listener> listeners = new ArrayList<>();
        private Optional<Path> cache = Folders.cache();

        private Options() {}

        /** Keeps builds in this folder, and not in the user's cache. SolverKit removes only what it has put there. */
        public Options cache(Path folder) {
            cache = Optional.of(folder.toAbsolutePath());
            return this;
        }

        /** Adds a jar, a solver's source, or a folder of them. A plugin may bring solvers, package formats and languages. */
        public Options plugins(Path place) {
            plugins.add(place);
            return this;
        }

        /** Lets Java sources use the sources in a folder, or a jar. */
        public Options library(Path place) {
            libraries.add(place);
            return this;
        }

        /** Lets programs change a file or a folder. */
        public Options allowWrite(Path path) {
            return allowWrite(path.toString());
        }

        /**
         * Lets programs change a file or a folder. A name that ends with a slash is a folder, even if it does not exist
         * yet.
         */
        public Options allowWrite(String path) {
            allowedWrites.add(path);
            return this;
        }

        /** Adds a listener. A listener that throws gets no further events, and changes no result. */
        public Options listener(Listener listener) {
            listeners.add(listener);
            return this;
        }

        /**
         * Loads the plugins, and returns the kit.
         *
         * @throws UsageException if a plugin cannot be loaded. A library has no way to warn, and without its format a package would
         *     pass for loose files
         */
        public SolverKit create() {
            Events events = new Events();
            List<Skipped> skipped = new CopyOnWriteArrayList<>();
            events.add(new Listener.Adapter() {
                @Override
                public void pluginSkipped(Skipped event) {
                    skipped.add(event);
                }
            });
            SolverKit kit = createForFrontEnd(events, Advisor.SILENT);
            try (Solvers solvers = kit.newSolvers()) {
                solvers.catalog();
                kit.loadExtensions();
                if (!skipped.isEmpty()) {
                    throw new UsageException("cannot load " + skipped.get(0).jar() + ": "
                            + skipped.get(0).reason());
                }
            } catch (RuntimeException e) {
                kit.close();
                throw e;
            }
            listeners.forEach(listener -> events.addIsolated(
                    listener,
                    fault -> Log.at(
                            System.Logger.Level.WARNING,
                            SolverKit.class,
                            "listener.failed",
                            "reason",
                            Extensions.reason(fault))));
            return kit;
        }

        /**
         * Returns a kit that loads each plugin when it is first needed, and reports a broken plugin as a {@link Skipped} event.
         *
         * @param advisor names the front end's own settings in messages
         */
        @Internal
        public SolverKit createForFrontEnd(Events events, Advisor advisor) {
            return new SolverKit(this, events, advisor);
        }
    }

    private interface Work<R> {
        R on(ResolvedJob job) throws IOException;
    }

    private final List<Path> plugins;
    private final List<Path> libraries;
    private final List<String> allowedWrites;
    private final Optional<Path> cache;
    private final Events events;
    private final Advisor advisor;
    private final Extensions extensions;
    private @Nullable Toolchain toolchain;
    private @Nullable Formats formats;

    private SolverKit(Options options, Events events, Advisor advisor) {
        plugins = List.copyOf(options.plugins);
        libraries = List.copyOf(options.libraries);
        allowedWrites = List.copyOf(options.allowedWrites);
        cache = options.cache;
        this.events = events;
        this.advisor = advisor;
        extensions = new Extensions(plugins, events);
    }

    /** Returns a kit with the user's cache and languages, and with the solvers and formats on the class path. */
    public static SolverKit create() {
        return configure().create();
    }

    public static Options configure() {
        return new Options();
    }

    /** Judges a solution on a folder, a zip or a package. */
    public TestReport test(Path solution, Path tests) throws IOException {
        return test(Job.of(solution).tests(tests));
    }

    /** Judges the job's one solution on the job's tests, or else on the solution's examples and the folder {@code tests} beside it. */
    public TestReport test(Job job) throws IOException {
        return run(job, resolved -> new TestJob(job, resolved, this).testOne(resolved.onlySubject()));
    }

    /** Judges all the job's solutions on the same cases. A solution that cannot be built or read stops no other. */
    public TestReports testAll(Job job) throws IOException {
        return testAll(job, subjects -> {});
    }

    /** Like {@link #testAll(Job)}, and passes the solutions to the consumer before judging starts. */
    @Internal
    public TestReports testAll(Job job, Consumer<List<Subject>> beforeJudging) throws IOException {
        return run(job, resolved -> {
            List<Subject> subjects = resolved.subjects();
            beforeJudging.accept(subjects);
            return new TestJob(job, resolved, this).testAll(subjects);
        });
    }

    /**
     * Searches for an input on which the solution fails, and makes that input small. With no generator, the inputs are derived from
     * a validator or from the tests.
     */
    public StressReport stress(Job job) throws IOException {
        return run(job, resolved -> new SearchJob(job, resolved, this).stress());
    }

    /** Makes an input on which the solution fails as small as possible. With no input validator, what is legal is guessed. */
    public ShrinkReport shrink(Job job, Path input) throws IOException {
        return run(job, resolved -> new SearchJob(job, resolved, this).shrink(input));
    }

    /** Closes the plugins' jars. The kit's jobs must have ended. */
    @Override
    public void close() {
        extensions.close();
    }

    // The rest serves front ends and features.

    /** Runs every check on a solver's jar, as {@link JarVerifier#verify} describes. */
    @Internal
    public boolean verifyJar(Path jar, List<Path> dependencies, Path cases, long seed, long count) throws IOException {
        return new JarVerifier(events, toolchain(), formats())
                .verify(jar, dependencies, cases, StressOptions.of(seed, count));
    }

    /** Finds the programs and the problem that a job names. */
    @Internal
    public ResolvedJob resolve(Job job) {
        return new ResolvedJob(job, this);
    }

    /** Tells whether a text is the path of a problem package. */
    @Internal
    public boolean isPackage(String text) {
        return new File(text).exists() && formats().isPackage(text);
    }

    @Internal
    public Solvers newSolvers() {
        return new Solvers(plugins, libraries, cache, events);
    }

    @Internal
    public Events events() {
        return events;
    }

    @Internal
    public Extensions extensions() {
        return extensions;
    }

    /** The toolchain is made on first use, since a command that only calls a solver needs none. */
    @Internal
    public synchronized Toolchain toolchain() {
        if (toolchain == null) {
            toolchain = new Toolchain(Platform.current().allowing(allowedWrites), cache, advisor, this::addLanguages);
        }
        return toolchain;
    }

    @Internal
    public synchronized Formats formats() {
        if (formats == null) {
            formats = new Formats(extensions);
        }
        return formats;
    }

    /** Loads the formats and the plugins' languages now, and not on first use. */
    @Internal
    public void loadExtensions() {
        formats();
        if (extensions.hasPlugins()) {
            toolchain().languages();
        }
    }

    private void addLanguages(Languages languages) {
        extensions.offer(LanguageDefinition.class, provider -> {
            LanguageDefinition definition = provider.get();
            languages.add(definition);
            extensions.use("language", definition.id(), provider.type());
        });
    }

    private <R> R run(Job job, Work<R> work) throws IOException {
        events.requireOutsideListener();
        return Interruption.throwIfInterruptedDuring(() -> {
            try (ResolvedJob resolved = resolve(job)) {
                return work.on(resolved);
            }
        });
    }
}
