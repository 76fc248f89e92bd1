package dev.solverkit.guess;

import static java.util.Objects.requireNonNull;

import dev.solverkit.Job;
import dev.solverkit.ResolvedJob;
import dev.solverkit.SolverKit;
import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.Json;
import dev.solverkit.cli.Progress;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.Units;
import dev.solverkit.cli.UnusedOptions;
import dev.solverkit.cli.Written;
import dev.solverkit.cli.scaffold.SourceFile;
import dev.solverkit.cli.table.Sweep;
import dev.solverkit.cli.table.SweepOptions;
import dev.solverkit.cli.table.Table;
import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.report.GeneratedSource;
import dev.solverkit.core.resolve.Programs;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.core.search.InputSampler;
import dev.solverkit.core.stress.CounterexampleText;
import dev.solverkit.exec.process.ShellWords;
import dev.solverkit.exec.program.Program;
import dev.solverkit.patterns.Conjecture;
import dev.solverkit.patterns.Guess;
import dev.solverkit.patterns.Guesser;
import dev.solverkit.patterns.Observation;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        description = "Find a simple rule that gives the answers of a brute force.",
        footer = {
            "  solver guess Rules.java N K --for N=0..60 --for K=1..12",
            "  solver guess octal 0.77 N --for N=0..300 --grundy",
            "  solver guess brute.py --generator gen.py --java Formula.java"
        })
final class GuessCommand implements Action {
    /** What {@code --json} prints. */
    record Guessed(
            @Nullable String rule, int checked, int heldBack, List<Observation> exceptions, List<String> notes) {}

    static final String NAME = "guess";
    private static final int AMPLE_INPUTS = 120;

    /** A search with this budget usually ends by itself before its duration is over. */
    private static final long STEPS_PER_MILLISECOND = 50_000;

    @Mixin
    SweepOptions options = new SweepOptions();

    @Mixin
    SourceOptions source = new SourceOptions();

    @Option(
            names = "--modulo",
            paramLabel = "PRIME",
            description = "The answers are modulo this prime, which lies between 10^7 and 2^31.")
    @Nullable
    Long modulus;

    @Option(
            names = "--duration",
            paramLabel = "10s",
            converter = Units.Time.class,
            description = "Give up after about this long. By default the search takes a fixed number of steps.")
    @Nullable
    Duration duration;

    @Option(names = "--java", paramLabel = "FILE", description = "Also write the rule as a solver.")
    @Written
    @Nullable
    Path java;

    @Option(names = "--json", description = GlobalOptions.JSON)
    boolean json;

    @Spec
    CommandSpec spec;

    private final Solvers solvers;
    private final Programs programs;
    private final SolverKit kit;
    private final GlobalOptions global;
    private final Sweep sweep;
    private final Terminal terminal;

    @Inject
    GuessCommand(
            Solvers solvers, Programs programs, SolverKit kit, GlobalOptions global, Sweep sweep, Terminal terminal) {
        this.solvers = solvers;
        this.programs = programs;
        this.kit = kit;
        this.global = global;
        this.sweep = sweep;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        if (options.isGiven()) {
            UnusedOptions.refuse(
                    spec,
                    "on a table",
                    "--generator",
                    "--input-validator",
                    "--bounds",
                    "--statement",
                    "--tests",
                    "--count",
                    "--seed");
        } else if (options.grundy) {
            throw new UsageException("--grundy needs a table, as in N --for N=0..100");
        }
        if (java != null) {
            SourceFile.requireGoodName(java);
        }
        Guesser guesser = guesser();
        Optional<GeneratedSource> target = Optional.ofNullable(java).map(file -> new GeneratedSource(file, NAME));
        if (options.isGiven()) {
            Table table = options.table();
            sweep.fill(table, options, true).ifPresent(reason -> {
                throw new UsageException(reason);
            });
            return guess(
                    new TableAnswers(
                            table,
                            options.grundy,
                            solvers.has(options.solver)
                                    && solvers.solver(options.solver).multiTest()),
                    guesser,
                    target);
        }
        Program program = programs.answering(options.solver);
        Subject subject = program instanceof Program.Plugin ? programs.solver(options.solver) : Subject.of(program);
        Job job = Job.empty();
        source.inputs.applyTo(job);
        source.making.applyTo(job);
        try (ResolvedJob resolved = kit.resolve(job);
                InputSampler sampler = resolved.sampler(subject, InputSampler.Size.SMALL);
                BruteForce bruteForce = new BruteForce(program, Optional.ofNullable(duration), kit.toolchain())) {
            sampler.notes().forEach(terminal::error);
            return guess(new GeneratedAnswers(sampler, bruteForce, source, terminal), guesser, target);
        }
    }

    private ExitCode guess(AnswerSource answers, Guesser guesser, Optional<GeneratedSource> target) throws IOException {
        Guess guess = answers.guess(guesser);
        terminal.clearStatus();
        if (guess instanceof Guess.TooFew few) {
            throw new UsageException(Text.count(few.inputs(), "answer") + " cannot tell a rule from chance. Try "
                    + answers.more((double) AMPLE_INPUTS / Math.max(1, few.inputs())));
        } else if (guess instanceof Guess.NoResidue outOfRange) {
            throw new UsageException(
                    "--modulo does not fit, since the answer " + CounterexampleText.quoted(outOfRange.answer())
                            + " is not a number from 0 to " + (requireNonNull(modulus) - 1));
        } else if (guess instanceof Guess.NoRule none) {
            if (json) {
                Json.print(new Guessed(null, 0, 0, List.of(), List.of()), terminal);
            }
            throw noRule(none, answers);
        }
        Conjecture rule = (Conjecture) guess;
        List<String> lines = new ArrayList<>(List.of(rule.rule()));
        lines.addAll(answers.describe(rule));
        if (rule.mayLackAModulus()) {
            lines.add("No answer is large enough to show a modulus. If the problem has one, pass it as --modulo.");
        }
        if (java != null) {
            target.orElseThrow().write(GeneratedSource.marked(NAME, answers.solver(java, rule)));
            lines.addAll(nextSteps(java, answers));
        }
        if (json) {
            Json.print(
                    new Guessed(
                            rule.rule(),
                            rule.checked(),
                            rule.heldBack(),
                            rule.exceptions(),
                            lines.subList(1, lines.size())),
                    terminal);
        } else {
            lines.forEach(terminal::print);
        }
        return ExitCode.OK;
    }

    private Guesser guesser() {
        long start = System.nanoTime();
        long steps = duration == null
                ? Guesser.DEFAULT_BUDGET
                : STEPS_PER_MILLISECOND * Math.min(duration.toMillis(), Integer.MAX_VALUE);
        Guesser guesser = new Guesser(steps, share -> {
            if (duration != null && Duration.ofNanos(System.nanoTime() - start).compareTo(duration) > 0) {
                throw new NoVerdictException(
                        "no rule was found within " + Text.time(duration.toMillis()) + ". Give it a longer --duration");
            }
            terminal.status(Progress.bar(share, "looking for a rule"));
        });
        try {
            return modulus == null ? guesser : guesser.modulo(modulus);
        } catch (IllegalArgumentException e) {
            throw new UsageException("--modulo " + e.getMessage());
        }
    }

    private List<String> nextSteps(Path file, AnswerSource answers) {
        List<String> stress =
                new ArrayList<>(List.of("solver", "stress", file.toString(), "--reference", options.solver));
        stress.addAll(answers.stressOptions());
        stress.addAll(global.words());
        return List.of(
                "Wrote " + file + ". Check it on more inputs, and then make the file to submit:",
                "  " + ShellWords.join(stress),
                "  " + SourceFile.bundling(file));
    }

    private static NoVerdictException noRule(Guess.NoRule none, AnswerSource answers) {
        List<String> detail = new ArrayList<>(List.of("Tried: "
                + (none.tried().isEmpty() ? "the same answer for all" : String.join("; ", none.tried())) + "."));
        none.refuted()
                .ifPresent(rule ->
                        detail.add("This fits the smaller inputs, but not the larger: " + Text.clip(rule, 200)));
        detail.add(
                none.mayNeedMore()
                        ? "More inputs may show a rule. Try " + answers.more(4) + "."
                        : "There were enough inputs for a rule of those kinds.");
        detail.addAll(answers.advice());
        return new NoVerdictException(
                "no simple rule fits the " + none.inputs() + " answers", String.join("\n", detail));
    }
}
