package dev.solverkit.cli;

import dev.solverkit.Job;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.process.ShellWords;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The options that {@code stress}, {@code shrink} and {@code harden} share. */
public final class SearchOptions {

    /** The options that a replay command leaves out. */
    private static final Set<String> OF_THIS_RUN =
            Set.of("--seed", "--count", "--duration", "--save", "--json", "--jobs", "--watch");

    @Parameters(
            arity = "0..1",
            paramLabel = "SOLVER|PACKAGE",
            description =
                    "An id, a source file, a folder of sources, a jar, or a package for all its accepted solutions. With --program, the id of its problem. By default, the source in this folder.")
    @NamesSolver
    String solver = "";

    @Mixin
    InputOptions inputs = new InputOptions();

    @Option(
            names = "--save",
            paramLabel = "DIR",
            description = "Add the inputs that are found to this folder, as tests.")
    @Written
    @Nullable
    Path save;

    @Mixin
    JudgingOptions judging = new JudgingOptions();

    private final GlobalOptions global;
    private final Terminal terminal;
    private final LocalSource localSource;

    @Inject
    SearchOptions(GlobalOptions global, Terminal terminal, LocalSource localSource) {
        this.localSource = localSource;
        this.global = global;
        this.terminal = terminal;
    }

    /** Returns the job that these options describe. */
    public Job job() throws IOException {
        String command = judging.command().name();
        if (solver.isEmpty() && !judging.hasPrograms()) {
            solver = localSource
                    .find(command, judging.helpers())
                    .orElseThrow(() -> new UsageException("name the solution, as in 'solver " + command + " sol.cpp'"));
        }
        // JSON has no header.
        folderSettings().filter(any -> isJson()).ifPresent(terminal::error);
        Job job = solver.isEmpty() ? Job.empty() : Job.of(solver);
        inputs.applyTo(job);
        judging.applyTo(job);
        // The message goes to standard error, so that standard output is the same as that of a replay.
        saveFolder().ifPresent(folder -> job.save(folder, terminal::error));
        return job;
    }

    /** Returns the argument that names the solver or the package. Call {@link #job} first, which finds a missing one. */
    public String solver() {
        return solver;
    }

    public boolean hasInteractor() {
        return judging.hasInteractor();
    }

    public Optional<String> folderSettings() {
        return judging.folderSettings();
    }

    public boolean isJson() {
        return judging.isJson();
    }

    public Optional<Path> saveFolder() {
        return Optional.ofNullable(save);
    }

    /** Returns the command that gives the same result again, with some more words at its end. */
    public String replay(CommandSpec command, String... more) {
        List<String> words = new ArrayList<>(List.of("solver", command.name()));
        if (!solver.isEmpty()) {
            words.add(solver);
        }
        for (OptionSpec option :
                new LinkedHashSet<>(command.commandLine().getParseResult().matchedOptions())) {
            if (!OF_THIS_RUN.contains(option.longestName()) && !option.inherited()) {
                words.add(option.longestName());
                if (option.arity().max() > 0) {
                    words.add(option.originalStringValues()
                            .get(option.originalStringValues().size() - 1));
                }
            }
        }
        words.addAll(global.words());
        words.addAll(List.of(more));
        return ShellWords.join(words);
    }
}
