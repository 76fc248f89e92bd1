package dev.solverkit.runner.study;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.solverkit.api.Checker;
import dev.solverkit.api.Explainable;
import dev.solverkit.api.Explanation;
import dev.solverkit.api.Input;
import dev.solverkit.api.Outcome;
import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.Json;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.host.SolverHost;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.resolve.Solvers;
import dev.solverkit.exec.plugin.Invocation;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.plugin.TestsFormat;
import jakarta.inject.Inject;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Say who wins, why, and how.",
        footer = {"  solver explain dirichlet 2 2 10", "  solver explain powers 1000000000 --json"})
final class ExplainCommand implements Action {
    /** What {@code --json} prints. */
    record Explained(
            String answer,
            @Nullable Outcome outcome,
            List<String> winningMoves,
            List<String> reasoning,

            @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable
            String problemAnswer) {}

    private static final int MAX_MOVES_SHOWN = 20;
    private static final int MAX_COMPARED_INPUT = 256 << 20;

    @Mixin
    OneInput input = new OneInput();

    @Option(names = "--json", description = GlobalOptions.JSON)
    boolean json;

    private final Solvers solvers;
    private final SolverHost host;
    private final Terminal terminal;

    @Inject
    ExplainCommand(Solvers solvers, SolverHost host, Terminal terminal) {
        this.solvers = solvers;
        this.host = host;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        PluginSolver solver = solvers.solver(input.id);
        PluginSolver explainer = solvers.find(input.id, Explainable.class, "cannot explain its answers");
        Explanation explanation;
        Optional<String> dissent = Optional.empty();
        try (InputStream stream = input.open(terminal)) {
            // A game's rules explain, but its fast method answers, and the two may disagree.
            if (solver.equals(explainer) && !solver.hasFormula()) {
                explanation = explain(explainer, stream);
            } else {
                byte[] bytes = stream.readNBytes(MAX_COMPARED_INPUT);
                if (stream.read() >= 0) {
                    throw new UsageException(
                            "the input may hold " + Text.size(MAX_COMPARED_INPUT) + " here, but is larger");
                }
                explanation = explain(explainer, new ByteArrayInputStream(bytes));
                Optional<String> own = answer(solver, bytes);
                if (own.isPresent() && !isRight(own.get(), explanation.answer(), explainer, bytes)) {
                    dissent = own;
                }
            }
        }
        if (json) {
            Json.print(
                    new Explained(
                            dissent.orElse(explanation.answer()),
                            explanation.outcome(),
                            explanation.winningMoves(),
                            explanation.reasoning(),
                            dissent.isPresent() ? explanation.answer() : null),
                    terminal);
        } else {
            ("Answer: " + dissent.orElse(explanation.answer())).lines().forEach(terminal::print);
            if (dissent.isPresent()) {
                ("The rules of " + explainer.id() + " disagree. Their answer is: " + explanation.answer())
                        .lines()
                        .forEach(terminal::print);
            }
            printReasons(explanation);
        }
        return dissent.isPresent() ? ExitCode.SOLVER_FAILED : ExitCode.OK;
    }

    private Explanation explain(PluginSolver explainer, InputStream bytes) throws IOException {
        List<Explanation> result = new ArrayList<>();
        host.run(
                explainer,
                input.place(),
                calls -> calls.call(solver -> result.add(((Explainable) solver).explain(Input.of(bytes)))));
        return result.get(0);
    }

    /** Returns the answer of a variant or of a fast method, or none if the input is beyond its method. */
    private Optional<String> answer(PluginSolver variant, byte[] bytes) throws IOException {
        StringWriter answer = new StringWriter();
        try {
            host.run(
                    variant,
                    "",
                    calls -> calls.call(solver ->
                            solver.solve(Input.of(new ByteArrayInputStream(bytes)), Invocation.answerWriter(answer))));
            return Optional.of(answer.toString().strip());
        } catch (UsageException e) {
            terminal.error(variant.id() + " refuses this input, so only the rules answer: " + e.getMessage());
            return Optional.empty();
        }
    }

    private boolean isRight(String output, String answer, PluginSolver problem, byte[] bytes) throws IOException {
        if (!problem.is(Checker.class)) {
            return Arrays.equals(output.split("\\s+"), answer.strip().split("\\s+"));
        }
        try {
            host.run(
                    problem,
                    "",
                    calls -> calls.call(solver -> TestsFormat.ONE_TEST.check(
                            solver, Input.of(new ByteArrayInputStream(bytes)), Input.of(output), Input.of(answer))));
            return true;
        } catch (UsageException e) {
            return false;
        }
    }

    private void printReasons(Explanation explanation) {
        Outcome outcome = explanation.outcome();
        if (outcome != null) {
            terminal.print(
                    switch (outcome) {
                        case WIN -> "The first player wins.";
                        case LOSS -> "The first player loses.";
                        case DRAW -> "Neither player can force a win.";
                    });
        }
        List<String> moves = explanation.winningMoves();
        if (!moves.isEmpty()) {
            terminal.print("Winning moves: " + Text.some(moves, MAX_MOVES_SHOWN));
        }
        terminal.print("");
        explanation.reasoning().forEach(terminal::print);
    }
}
