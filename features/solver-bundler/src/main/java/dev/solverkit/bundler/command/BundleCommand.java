package dev.solverkit.bundler.command;

import static java.util.Objects.requireNonNullElse;

import dev.solverkit.bundler.Bundle;
import dev.solverkit.bundler.Bundler;
import dev.solverkit.bundler.SourceLocations;
import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.NamesSolver;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.UnusedOptions;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.report.GeneratedSource;
import dev.solverkit.core.resolve.Programs;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.exec.lang.java.JavaSource;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        description = "Write a solver or a program as one file that a judge accepts.",
        footer = {
            "  solver bundle Nim.java --output Main.java",
            "  solver bundle sol.cpp --lib ~/library --output submit.cpp",
            "  solver bundle Main.java --lib ~/library > Submit.java"
        })
final class BundleCommand implements Action {
    private static final Pattern MISSING_PACKAGE = Pattern.compile("error: package (\\S+) does not exist");

    /** The limit of Codeforces, which is the lowest among the common judges. */
    private static final int USUAL_SIZE_LIMIT = 64 << 10;

    @Parameters(
            paramLabel = "SOLVER",
            description = "A C or C++ file, a Java file with a solver or a main method, or an id.")
    @NamesSolver
    String solver;

    @Option(names = "--output", paramLabel = "FILE", description = "Write this file, and not standard output.")
    @Nullable
    Path output;

    @Option(names = "--class", paramLabel = "NAME", description = "The public class. By default it is Main.")
    @Nullable
    String className;

    @Spec
    CommandSpec spec;

    private final Solvers solvers;
    private final Programs programs;
    private final Provider<Bundler> bundler;
    private final Provider<Toolchain> toolchain;
    private final Terminal terminal;

    @Inject
    BundleCommand(
            Solvers solvers,
            Programs programs,
            Provider<Bundler> bundler,
            Provider<Toolchain> toolchain,
            Terminal terminal) {
        this.toolchain = toolchain;
        this.bundler = bundler;
        this.solvers = solvers;
        this.programs = programs;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        GeneratedSource target = output == null ? null : new GeneratedSource(output, Bundler.COMMAND);
        Bundle bundle = bundle();
        if (bundle instanceof Bundle.Failed failed) {
            terminal.error("nothing was written, since " + failed.message());
            terminal.errorDetail(failed.detail());
            return failed.isCausedByBundling() ? ExitCode.NO_VERDICT : ExitCode.SOLVER_FAILED;
        }
        Bundle.Checked checked = (Bundle.Checked) bundle;
        if (target == null) {
            terminal.bytes().write(checked.bytes());
        } else {
            target.write(checked.text());
            terminal.print("Wrote " + output + ": " + checked.summary());
        }
        if (checked.text().length() > USUAL_SIZE_LIMIT) {
            terminal.error("the bundle is larger than the " + Text.size(USUAL_SIZE_LIMIT) + " that some judges take");
        }
        return ExitCode.OK;
    }

    private Bundle bundleWithHeaders() throws IOException {
        if (toolchain.get().languages().of(Path.of(solver)).isEmpty()
                || !(programs.finder().at(solver) instanceof Program.Source source)
                || source.language().words("preprocess").isEmpty()) {
            throw new UsageException(
                    "bundle takes a C, C++ or Java source, or a solver's id, but " + solver + " is none of these");
        }
        UnusedOptions.refuse(spec, "on C or C++", "--class");
        return bundler.get().bundle(source);
    }

    private Bundle bundle() throws IOException {

        boolean isPlain = !solvers.has(solver) && new File(solver).isFile();
        if (isPlain && !solver.endsWith(".java")) {
            return bundleWithHeaders();
        }
        try {
            Subject subject = isPlain ? programs.solver(solver) : Subject.of(solvers.problem(solver));
            Optional<Path> file = subject.program().place();
            SourceLocations locations = file.isPresent()
                    ? SourceLocations.of(JavaSource.of(file.get(), solvers.libraries()))
                    : SourceLocations.of(subject.plugin().orElseThrow().solver(), solvers.libraries());
            return bundler.get().bundle(subject, locations, requireNonNullElse(className, "Main"));
        } catch (CompileError.Thrown e) {
            Matcher missing = MISSING_PACKAGE.matcher(e.error().compilerOutput());
            throw missing.find()
                    ? new UsageException(solver + " uses " + missing.group(1)
                            + ", whose source is not here. Give its folder with --lib")
                    : e;
        }
    }
}
