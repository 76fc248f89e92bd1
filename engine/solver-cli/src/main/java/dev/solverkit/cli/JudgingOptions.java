package dev.solverkit.cli;

import dev.solverkit.Job;
import dev.solverkit.core.Limits;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.ShellWords;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options of every command that judges one problem. */
public final class JudgingOptions {
    enum Compare {
        TOKENS,
        LINES
    }

    @Option(
            names = "--program",
            paramLabel = "PROGRAM",
            description = "Judge this source file, folder of sources, jar or command.")
    List<String> programs = new ArrayList<>();

    @Option(
            names = "--reference",
            paramLabel = "PROGRAM",
            description = "Take the right answers from this program, such as a brute force.")
    @Nullable
    String reference;

    @Option(names = "--grundy", description = "Take the reference's Grundy values in place of its answers.")
    boolean grundy;

    @Mixin
    TimeLimitOption timeLimit = new TimeLimitOption();

    @Option(
            names = "--memory-limit",
            paramLabel = "256m",
            converter = Units.Size.class,
            description = "The memory for a case.")
    long memoryLimit;

    @Option(
            names = "--files",
            paramLabel = "IN,OUT",
            description = "The program reads and writes these files, and not stdin and stdout.")
    @Nullable
    String files;

    @Option(
            names = "--compare",
            paramLabel = "tokens|lines",
            description = "Whether line breaks matter. By default they do not.")
    @Nullable
    Compare compare;

    @Option(names = "--ignore-case", description = "Take A to Z for a to z.")
    boolean ignoreCase;

    @Option(
            names = "--float-tolerance",
            paramLabel = "1e-6",
            description = "Allow this absolute or relative error in numbers.")
    @Nullable
    Double tolerance;

    @Option(names = "--checker", paramLabel = "PROGRAM", description = "Check outputs with a testlib checker.")
    @Nullable
    String checker;

    @Option(
            names = "--validator",
            paramLabel = "PROGRAM",
            description = "Check outputs with a Kattis output validator.")
    @Nullable
    String validator;

    @Option(
            names = "--interactor",
            paramLabel = "PROGRAM",
            description = "The solution talks to this testlib interactor.")
    @Nullable
    String interactor;

    @Option(
            names = "--debug",
            description = "Build with sanitizers and assertions, and allow the time and memory that they take.")
    boolean debug;

    @Option(
            names = "--flags",
            paramLabel = "TEXT",
            description = "Add this to the command of the solution's compiler, such as '-DLOCAL'.")
    @Nullable
    String flags;

    @Option(names = "--json", description = GlobalOptions.JSON)
    boolean json;

    @Spec(Spec.Target.MIXEE)
    CommandSpec owner;

    public boolean isJson() {
        return json;
    }

    /** Tells whether {@code --program} was given. */
    public boolean hasPrograms() {
        return !programs.isEmpty();
    }

    /** Returns the programs that are not judged, as they were given. */
    public List<String> helpers() {
        Stream<String> given = SettingsFile.ROLES.stream()
                .map(role -> "--" + role)
                .map(command()::findOption)
                .filter(Objects::nonNull)
                .flatMap(option -> option.originalStringValues().stream());
        return Stream.concat(
                        given, FolderSettings.of(command()).stream().flatMap(settings -> settings.helpers().stream()))
                .toList();
    }

    /** Tells whether the solution talks to an interactor that an option names. */
    public boolean hasInteractor() {
        return interactor != null;
    }

    /** Returns what a header says of the folder's settings. */
    public Optional<String> folderSettings() {
        return FolderSettings.of(command()).flatMap(FolderSettings::describe);
    }

    public void applyTo(Job job) {
        programs.forEach(job::program);
        job.workAhead();
        folderSettings().ifPresent(job::settingsFrom);
        job.limits(new Limits(timeLimit.get().toMillis(), memoryLimit, 0));
        Optional.ofNullable(reference).ifPresent(job::reference);
        Optional.ofNullable(checker).ifPresent(job::checker);
        Optional.ofNullable(validator).ifPresent(job::outputValidator);
        Optional.ofNullable(interactor).ifPresent(job::interactor);
        Optional.ofNullable(tolerance).ifPresent(job::tolerance);
        Optional.ofNullable(compare).ifPresent(kind -> job.compareLines(kind == Compare.LINES));
        if (flags != null && !flags.isBlank()) {
            job.compilerFlags(ShellWords.split(flags, Platform.current().os()));
        }
        if (grundy) {
            job.grundyValues();
        }
        if (ignoreCase) {
            job.ignoreCase();
        }
        if (debug) {
            job.debug();
        }
        if (files != null) {
            String[] names = files.split(",", -1);
            if (names.length != 2) {
                throw new UsageException(
                        "--files must be like input.txt,output.txt or stdin,out.txt, but is \"" + files + "\"");
            }
            job.files(names[0].strip(), names[1].strip());
        }
    }

    /** The owner of these options may itself be a mixin. */
    CommandSpec command() {
        return owner.commandLine().getCommandSpec();
    }
}
