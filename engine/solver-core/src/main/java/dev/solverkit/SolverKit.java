package dev.solverkit;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.Log;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Supported;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.core.judge.Judge;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.judge.TestOptions;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.plugin.Extensions;
import dev.solverkit.core.plugin.Skipped;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.report.Events;
import dev.solverkit.core.report.Listener;
import dev.solverkit.core.resolve.LoadedSolver;
import dev.solverkit.core.resolve.Programs;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.core.stress.Shrink;
import dev.solverkit.core.stress.ShrinkReport;
import dev.solverkit.core.stress.Stress;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Interruption;
import dev.solverkit.exec.program.CompileError;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.CopyOnWriteArrayList;

/**
 * Tests, stresses and shrinks solutions.
 *
 * <pre>{@code
 * try (SolverKit kit = SolverKit.create()) {
 *     TestReport report = kit.test(Path.of("sol.cpp"), Path.of("tests"));
 *     report.failures().forEach(failure -> System.out.println(failure.name() + " " + failure.verdict()));
 * }
 * }</pre>
 *
 * <p>A kit prints nothing, runs solutions only in other processes, and is safe for threads. A wrong solution is a result. A job throws
 * a {@link UsageException} if its files are at fault, and a {@link NoVerdictException} if a program that it relies on fails. If its
 * thread is interrupted, it ends its processes and throws an {@link InterruptedIOException}.
 */
@Supported
public final class SolverKit implements AutoCloseable {
    /** What holds for all the jobs of a kit. */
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

        /** Adds a jar or a solver's source, or a folder of them, with solvers, formats and languages. */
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
            allowedWrites.add(path.toString());
            return this;
        }

        /** Adds a listener. One that throws hears no more, and changes no result. */
        public Options listener(Listener listener) {
            listeners.add(listener);
            return this;
        }

        /** Throws a {@link UsageException} if a plugin cannot be loaded. A kit has no way to warn, and without its format a package would pass for loose files. */
        public SolverKit create() {
            Events events = new Events();
            List<Skipped> skipped = new CopyOnWriteArrayList<>();
            events.add(new Listener.Adapter() {
                @Override
                public void pluginSkipped(Skipped event) {
                    skipped.add(event);
                }
            });
            Services services = new Services(
                    new Services.Configuration(
                            List.copyOf(plugins),
                            List.copyOf(libraries),
                            List.copyOf(allowedWrites),
                            cache,
                            Advisor.SILENT),
                    events);
            try (Solvers solvers = services.newSolvers()) {
                solvers.catalog();
                services.loadExtensions();
                if (!skipped.isEmpty()) {
                    throw new UsageException("cannot load " + skipped.get(0).jar() + ": "
                            + skipped.get(0).reason());
                }
            } catch (RuntimeException e) {
                services.close();
                throw e;
            }
            listeners.forEach(listener -> events.addGuest(
                    listener,
                    fault -> Log.at(
                            System.Logger.Level.WARNING,
                            SolverKit.class,
                            "listener.failed",
                            "reason",
                            Extensions.reason(fault))));
            return new SolverKit(services, services::close);
        }
    }

    private interface Work<R> {
        R on(Subject subject, Programs programs) throws IOException;
    }

    final Services services;
    private final Runnable closing;

    SolverKit(Services services, Runnable closing) {
        this.services = services;
        this.closing = closing;
    }

    /** Returns a kit with the user's cache and languages, and with the formats on the class path. */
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

    /** Judges a solution on the job's tests, or else on its examples and the folder {@code tests} beside it. */
    public TestReport test(Job job) throws IOException {
        Judge judge = new Judge(services.events(), services.toolchain(), services.formats());
        return run(job, (subject, programs) -> {
            TestOptions options = new TestOptions(
                    job.rules(programs),
                    job.helpers(subject, programs).reference(),
                    false,
                    List.of(),
                    OptionalInt.empty(),
                    false,
                    Verdict.AC);
            return job.testsPath().isPresent()
                    ? judge.test(subject, job.testsPath().get(), options)
                    : judge.test(subject, options);
        });
    }

    /** Searches for an input on which the solution fails, and makes it small. With no generator, it derives the inputs from a validator or the tests. */
    public StressReport stress(Job job) throws IOException {
        return run(job, (subject, programs) -> {
            try (Problem problem = problemOf(job)) {
                return new Stress(services.events(), services.toolchain(), services.formats())
                        .run(subject, problem, job.stressOptions(subject, programs));
            }
        });
    }

    /** Makes an input on which the solution fails as small as it can. With no input validator, it guesses what is legal. */
    public ShrinkReport shrink(Job job, Path input) throws IOException {
        return run(job, (subject, programs) -> {
            try (Problem problem = problemOf(job)) {
                Problem given = Problem.stated(job.rules(programs), job.helpers(subject, programs));
                return new Shrink(services.events(), services.toolchain(), services.formats())
                        .run(subject, input, given.orElse(problem));
            }
        });
    }

    /** Lets go of the plugins' jars. Its jobs must have ended. */
    @Override
    public void close() {
        closing.run();
    }

    private Problem problemOf(Job job) throws IOException {
        return job.testsPath().isPresent()
                ? services.formats().read(job.testsPath().get(), services.toolchain())
                : Problem.UNSTATED;
    }

    /** Each job finds its solvers anew, so it sees what has been edited and shares nothing with another thread. */
    private <R> R run(Job job, Work<R> work) throws IOException {
        services.events().requireOutsideListener();
        return Interruption.around(() -> {
            try (Solvers solvers = services.newSolvers();
                    LoadedSolver loaded =
                            job.type().isPresent() ? new LoadedSolver(job.type().get()) : null) {
                Programs programs = new Programs(solvers, services::toolchain);
                return work.on(loaded != null ? loaded.subject() : job.subject(programs), programs);
            } catch (CompileError.Thrown e) {
                throw new NoVerdictException(
                        String.valueOf(e.getMessage()), e.error().compilerOutput());
            }
        });
    }
}
