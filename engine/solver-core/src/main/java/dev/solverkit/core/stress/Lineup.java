package dev.solverkit.core.stress;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.judge.BuiltHelper;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.BuiltSolution;
import dev.solverkit.core.judge.Conditions;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.FileIo;
import dev.solverkit.exec.program.Program;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The solutions of a search and what they are checked against, built.
 *
 * @param solutions by their names. Those of a package check each other
 * @param mayBeIllegal whether no validator has seen the inputs, nor a generator made them
 * @param onlyRuns whether outputs are not looked at
 */
record Lineup(
        Map<String, BuiltSolution> solutions,
        Optional<BuiltHelper> reference,
        CaseRule rule,
        Optional<BuiltHelper> explainer,
        boolean mayBeIllegal,
        boolean onlyRuns) {
    private static final long MIN_LEASH_MILLIS = 2000;

    /** Returns the solutions of a package that compile, or else the subject whether it does or not. Notes the others. */
    static Map<String, BuiltSolution> solutions(Material material, BuiltProblem problem, List<String> notes)
            throws IOException {
        Subject subject = material.subject();
        if (!subject.isPackage()) {
            return Map.of(subject.name(), problem.solution(subject.program()));
        }
        Map<String, BuiltSolution> built = new LinkedHashMap<>();
        List<Program> accepted = material.jury().solutions();
        for (Program program : accepted.isEmpty()
                ? material.problem().helpers().reference().stream().toList()
                : accepted) {
            BuiltSolution solution = problem.solution(program);
            if (solution.buildFailure().isPresent()) {
                notes.add("skipped " + program.name() + ": it does not compile");
            } else {
                built.put(program.name(), solution);
            }
        }
        if (built.isEmpty()) {
            throw new NoVerdictException(
                    subject.name() + " has no accepted solution that can be run",
                    String.join(
                            "\n",
                            Stream.concat(material.jury().skipped().stream(), notes.stream())
                                    .toList()));
        }
        return built;
    }

    /** Takes the reference that was named, or else the first accepted solution of a package that is not the subject. */
    static Lineup of(
            Material material,
            Map<String, BuiltSolution> solutions,
            InputGroup group,
            BuiltProblem problem,
            boolean wantsReference,
            List<String> notes)
            throws IOException {
        Helpers helpers = material.problem().helpers();
        Optional<BuiltHelper> reference = Optional.empty();
        boolean isJudged = material.subject().isPackage()
                && helpers.reference()
                        .map(Program::name)
                        .filter(solutions::containsKey)
                        .isPresent();
        if (wantsReference && helpers.reference().isPresent() && !isJudged) {
            reference = Optional.of(problem.reference(helpers.reference().get()));
        } else if (wantsReference
                && !material.subject().isPackage()
                && problem.problem().rules().protocol().equals(Protocol.BATCH)) {
            reference = accepted(material, problem);
            reference.ifPresent(found -> notes.add("the answers are those of " + found.name()));
        }
        Optional<BuiltHelper> explainer = helpers.explainer().isPresent()
                ? Optional.of(problem.helper("explanation", helpers.explainer().get()))
                : Optional.empty();
        return new Lineup(
                solutions, reference, group.rule(), explainer, false, !wantsReference && solutions.size() == 1);
    }

    BuiltSolution first() {
        return solutions.values().iterator().next();
    }

    Conditions conditions() {
        return first().conditions();
    }

    boolean isInteractive() {
        return !conditions().rules().protocol().equals(Protocol.BATCH);
    }

    /** Tells whether an output can be found wrong with no answer to compare it with. */
    boolean hasChecker() {
        return !onlyRuns && conditions().rules().checking().isByProgram();
    }

    boolean checksAnswers() {
        return reference.isPresent() || solutions.size() > 1 || isInteractive() || hasChecker();
    }

    boolean checksItself() {
        return reference.isEmpty() && solutions.size() == 1 && !isInteractive() && hasChecker();
    }

    /** Returns it for inputs that no generator has fitted to the reference, which is therefore not waited for as long. */
    Lineup forDerivedInputs(boolean areValidated) {
        long leash = Math.max(MIN_LEASH_MILLIS, conditions().limits().timeMillis());
        return new Lineup(
                solutions, reference.map(helper -> helper.within(leash)), rule, explainer, !areValidated, onlyRuns);
    }

    /** Returns one in which the reference is only one more solution, so that the others can answer what is too hard for it. */
    Lineup asEquals() {
        Map<String, BuiltSolution> all = new LinkedHashMap<>(solutions);
        reference.ifPresent(helper -> all.put(helper.name(), first().with(helper.built())));
        return with(all, Optional.empty());
    }

    Lineup with(Map<String, BuiltSolution> others, Optional<BuiltHelper> otherReference) {
        return new Lineup(others, otherReference, rule, Optional.empty(), mayBeIllegal, onlyRuns);
    }

    Lineup onlyFirst() {
        return with(Map.of(solutions.keySet().iterator().next(), first()), reference);
    }

    private static Optional<BuiltHelper> accepted(Material material, BuiltProblem problem) throws IOException {
        for (Program program : material.jury().solutions()) {
            if (!isCopy(material.subject().program(), program)
                    && problem.buildSolution(program) instanceof Build.Built built) {
                return Optional.of(problem.helper(
                        "reference",
                        program,
                        built,
                        problem.problem().rules().io().orElse(FileIo.STANDARD)));
            }
        }
        return Optional.empty();
    }

    /** Tells whether two programs are one file with the same bytes. */
    static boolean isCopy(Program one, Program other) throws IOException {
        Optional<byte[]> bytes = bytesOf(one);
        return bytes.isPresent() && Arrays.equals(bytes.get(), bytesOf(other).orElse(null));
    }

    private static Optional<byte[]> bytesOf(Program program) throws IOException {
        if (program instanceof Program.Source source && source.files().named().size() == 1) {
            try (InputStream in =
                    source.files().named().values().iterator().next().open()) {
                return Optional.of(in.readAllBytes());
            }
        }
        Optional<Path> file = program.place().filter(Files::isRegularFile);
        return file.isPresent() ? Optional.of(Files.readAllBytes(file.get())) : Optional.empty();
    }
}
