package dev.solverkit.core.check;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Advisor;
import dev.solverkit.core.Limits;
import dev.solverkit.core.Remedy;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.build.Builder;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.plugin.Task;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.warm.PluginRunner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BiFunction;

/** What the options, a package or a plugin say about how outputs are checked. */
public sealed interface Checking {

    /** Returns the checking that applies if this one takes precedence over the other. */
    default Checking orElse(Checking other) {
        return this;
    }

    /** Tells whether a program decides the verdict, rather than a comparison with the answer. */
    default boolean isByProgram() {
        return this instanceof ByProgram || this instanceof OfPlugin || (this instanceof Own own && !own.isStock());
    }

    /** Describes the checking, for cases that have these rules. */
    String describe(List<CaseRule> rules);

    /** Builds the checker, if it is a program. */
    OutputChecker.Factory prepare(Builder builder, Limits limits, Scratch scratch) throws IOException;

    /** No way of checking is stated. Unless another source states one, tokens are compared. */
    record Unstated() implements Checking {
        @Override
        public Checking orElse(Checking other) {
            return other;
        }

        @Override
        public String describe(List<CaseRule> rules) {
            return Comparing.BY_RULE.describe(rules);
        }

        @Override
        public OutputChecker.Factory prepare(Builder builder, Limits limits, Scratch scratch) {
            return Comparing.BY_RULE.prepare(builder, limits, scratch);
        }
    }

    /** Compares by each case's {@link Comparison}, with these changes. */
    record Comparing(Optional<Spacing> spacing, boolean ignoreCase, OptionalDouble tolerance) implements Checking {
        public static final Comparing BY_RULE = new Comparing(Optional.empty(), false, OptionalDouble.empty());

        public Comparing {
            tolerance.ifPresent(Comparison::checkedTolerance);
        }

        /**
         * A package's own checker is replaced only if the user explicitly asks for tokens, or if it is a stock checker.
         */
        @Override
        public Checking orElse(Checking other) {
            if (other instanceof Own own && !own.isStock() && !spacing.equals(Optional.of(Spacing.TOKENS))) {
                return new Custom(
                        "the package has its own checker, to which these options do not apply", Remedy.DROP_COMPARISON);
            }
            if (other instanceof OfStatement stated) {
                return new OfStatement(
                        this,
                        stated.comparison,
                        stated.severalAnswers.filter(any -> spacing.isEmpty()),
                        stated.mayHaveTolerance && spacing.isEmpty() && tolerance.isEmpty(),
                        spacing.isEmpty() ? stated.guessedAnswers : List.of());
            }
            return other instanceof Custom && !spacing.equals(Optional.of(Spacing.TOKENS)) ? other : this;
        }

        @Override
        public String describe(List<CaseRule> rules) {
            return rules.stream()
                    .map(rule -> applyTo(rule.comparison()).describe())
                    .distinct()
                    .collect(joining("; in other cases "));
        }

        @Override
        public OutputChecker.Factory prepare(Builder builder, Limits limits, Scratch scratch) {
            return () -> (input, output, answer, rule) -> applyTo(rule.comparison())
                    .compareAndAdvise(output, answer, builder.toolchain().advisor());
        }

        private Comparison applyTo(Comparison stated) {
            Comparison comparison = spacing.map(stated::withSpacing).orElse(stated);
            comparison = ignoreCase ? comparison.ignoringCase() : comparison;
            return tolerance.isPresent() ? comparison.within(tolerance.getAsDouble()) : comparison;
        }
    }

    /**
     * Compares as a statement says. A user who chooses between tokens and lines has said that each case has one right output.
     *
     * @param severalAnswers the sentence by which other outputs may be valid too. A difference is then no verdict
     * @param mayHaveTolerance whether the answers have decimals, for which no tolerance was found. A small difference is then no verdict
     * @param guessedAnswers the samples whose end is a guess. An output that is right for an earlier or a later end gets no verdict
     */
    record OfStatement(
            Comparing options,
            Comparison comparison,
            Optional<String> severalAnswers,
            boolean mayHaveTolerance,
            List<GuessedAnswer> guessedAnswers)
            implements Checking {
        private static final double WIDEST_TOLERANCE = 0.01;

        @Override
        public String describe(List<CaseRule> rules) {
            return options.applyTo(comparison).describe()
                    + (severalAnswers.isPresent() ? ", though other answers may be valid" : "");
        }

        @Override
        public OutputChecker.Factory prepare(Builder builder, Limits limits, Scratch scratch) {
            Advisor advisor = builder.toolchain().advisor();
            Comparison stated = options.applyTo(comparison);
            return () -> (input, output, answer, rule) -> {
                Ruling ruling = stated.compareAndAdvise(output, answer, advisor);
                if (ruling.verdict() != Verdict.WA) {
                    return ruling;
                }
                Optional<String> doubt = severalAnswers.map(sentence -> advisor.add(
                        "the statement says \"" + sentence + "\", so a checker is needed", Remedy.GIVE_CHECKER));
                if (doubt.isEmpty()
                        && mayHaveTolerance
                        && stated.within(WIDEST_TOLERANCE)
                                        .compare(output, answer)
                                        .verdict()
                                == Verdict.AC) {
                    doubt = Optional.of(advisor.add(
                            "no tolerance was found in the statement, but it may have one", Remedy.NAME_CHECKER));
                }
                for (GuessedAnswer guess : guessedAnswers) {
                    if (doubt.isEmpty() && guess.mayAllow(output, answer, stated, scratch)) {
                        doubt = Optional.of(
                                "in plain text it is not known where this sample ends. Save the problem's page, and use that as the statement");
                    }
                }
                return doubt.map(why -> Ruling.of(
                                Verdict.JE, "the output differs, but may be valid too: " + ruling.message(), why))
                        .orElse(ruling);
            };
        }
    }

    /** The ways in which a program can be asked about an output. */
    enum Convention {
        TESTLIB(Ruling.CHECKER, TestlibChecker::new),
        KATTIS(Ruling.OUTPUT_VALIDATOR, (runner, files) -> new KattisValidator(runner, files, false, 1)),
        CPH(Ruling.CHECKER, CphChecker::new),
        CMS(Ruling.CHECKER, CmsChecker::new);

        private final String role;

        @SuppressWarnings("ImmutableEnumChecker")
        private final BiFunction<Runner, Path, OutputChecker> checker;

        Convention(String role, BiFunction<Runner, Path, OutputChecker> checker) {
            this.role = role;
            this.checker = checker;
        }

        public Checking of(Program program) {
            return new ByProgram(this, program);
        }
    }

    /** A checker program. It gets the input, the output and the answer as files in a folder of its own. */
    record ByProgram(Convention convention, Program program) implements Checking {
        @Override
        public String describe(List<CaseRule> rules) {
            return convention.role + " " + program.name();
        }

        @Override
        public OutputChecker.Factory prepare(Builder builder, Limits limits, Scratch scratch) throws IOException {
            Build.Built built = builder.build(program).orNoVerdict(convention.role);
            return new OutputChecker.Factory() {
                @Override
                public Optional<Build.Built> program() {
                    return Optional.of(built);
                }

                @Override
                public OutputChecker open() throws IOException {
                    Path files = scratch.newFolder();
                    return convention.checker.apply(
                            built.open(RunOptions.of(limits).exchanging(files, Map.of()), scratch), files);
                }
            };
        }
    }

    /** A plugin that is a {@code Checker}. */
    record OfPlugin(PluginSolver solver) implements Checking {
        @Override
        public String describe(List<CaseRule> rules) {
            return "the checker of " + solver.id();
        }

        @Override
        public OutputChecker.Factory prepare(Builder builder, Limits limits, Scratch scratch) {
            return () -> new PluginChecker(
                    new PluginRunner(solver, Task.CHECK, RunOptions.of(limits), builder.toolchain(), false, scratch));
        }
    }

    /**
     * The checker that a package brings.
     *
     * @param isStock whether the checker is a standard one, which does the same as the cases' own comparisons
     */
    record Own(Checking checking, boolean isStock) implements Checking {
        @Override
        public String describe(List<CaseRule> rules) {
            return checking.describe(rules) + " of the package";
        }

        @Override
        public OutputChecker.Factory prepare(Builder builder, Limits limits, Scratch scratch) throws IOException {
            return checking.prepare(builder, limits, scratch);
        }
    }

    /** The package needs a checker that it does not include, so the user has to name one. */
    record Custom(String reason, Remedy remedy) implements Checking {
        @Override
        public Checking orElse(Checking other) {
            return other instanceof OfPlugin ? other : this;
        }

        @Override
        public String describe(List<CaseRule> rules) {
            return "the package's own checker";
        }

        @Override
        public OutputChecker.Factory prepare(Builder builder, Limits limits, Scratch scratch) {
            throw new UsageException(reason, remedy);
        }
    }
}
