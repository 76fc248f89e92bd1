package dev.solverkit.runner.command;

import dev.solverkit.api.Input;
import dev.solverkit.api.InputException;
import dev.solverkit.api.TooLargeException;
import dev.solverkit.api.Verifiable;
import dev.solverkit.core.plugin.PluginSolver;
import dev.solverkit.runner.console.ExitCode;
import dev.solverkit.runner.console.Terminal;
import dev.solverkit.runner.host.Answers;
import dev.solverkit.runner.host.Plugins;
import dev.solverkit.runner.host.SolverHost;
import jakarta.inject.Inject;
import java.io.IOException;
import java.io.InputStream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Answer an input.",
        footer = {
            "  solver run powers 10",
            "  solver run dirichlet --input case.txt",
            "  seq 1000000 | solver run powers --each-line"
        })
final class RunCommand implements Action {
    @Mixin
    InputOptions input = new InputOptions();

    @Option(names = "--each-line", description = "Take each line that is not blank as an input of its own.")
    boolean eachLine;

    @Option(names = "--brute-force", description = "Answer by the problem's brute force.")
    boolean bruteForce;

    private final Plugins plugins;
    private final SolverHost host;
    private final Terminal terminal;
    private final Answers answers;
    private boolean silent;

    @Inject
    RunCommand(Plugins plugins, SolverHost host, Terminal terminal) {
        this.plugins = plugins;
        this.host = host;
        this.terminal = terminal;
        answers = new Answers(terminal);
    }

    @Override
    public ExitCode run() throws IOException {
        PluginSolver solver = bruteForce
                ? plugins.find(input.id, Verifiable.class, "has no brute force")
                : plugins.catalog().find(input.id);
        try (InputStream bytes = input.open(terminal)) {
            host.run(solver, input.place(), calls -> {
                if (eachLine) {
                    answerEachLine(calls, Input.of(bytes));
                } else {
                    answer(calls, Input.of(bytes));
                }
                if (silent) {
                    terminal.error(calls.whySilent());
                }
            });
        }
        return ExitCode.OK;
    }

    private void answerEachLine(SolverHost.Calls calls, Input lines) {
        boolean any = false;
        for (long line = 1; lines.hasNextLine(); line++) {
            Input query = Input.of(lines.nextLine());
            if (query.hasNext()) {
                any = true;
                try {
                    answer(calls, query);
                } catch (InputException e) {
                    throw lines.reject(e.reason());
                } catch (TooLargeException e) {
                    throw lines.reject(String.valueOf(e.getMessage()));
                } catch (SolverHost.Crashed e) {
                    throw e.at(input.place() + "line " + line + ": ");
                }
            }
        }
        if (!any) {
            throw lines.reject("expected one input on each line, but there is none");
        }
    }

    private void answer(SolverHost.Calls calls, Input in) {
        calls.call(solver -> {
            if (bruteForce) {
                ((Verifiable) solver).bruteForce(in, answers.out());
            } else {
                solver.solve(in, answers.out());
            }
        });
        silent |= !answers.commit();
    }
}
