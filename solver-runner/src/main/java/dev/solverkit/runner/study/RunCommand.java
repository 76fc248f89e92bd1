package dev.solverkit.runner.study;

import dev.solverkit.api.Input;
import dev.solverkit.api.InputException;
import dev.solverkit.api.Solver;
import dev.solverkit.api.TooLargeException;
import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.FolderSettings;
import dev.solverkit.cli.SolverCrashed;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.host.InputSeries;
import dev.solverkit.cli.host.ProgramHost;
import dev.solverkit.cli.host.SolverHost;
import dev.solverkit.cli.table.SweepOptions;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.resolve.Programs;
import dev.solverkit.exec.plugin.TestsFormat;
import dev.solverkit.exec.program.Program;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        description = "Answer an input.",
        footer = {
            "  solver run powers 10",
            "  solver run Nim.java --input case.txt",
            "  solver run sol.cpp 3 1 2 3",
            "  seq 1000000 | solver run powers --each-line"
        })
final class RunCommand implements Action {
    @Mixin
    OneInput input = new OneInput();

    @Option(names = "--each-line", description = "Take each line that is not blank as an input of its own.")
    boolean eachLine;

    @Option(names = "--brute-force", description = "Answer by the problem's brute force.")
    boolean bruteForce;

    @Option(names = "--grundy", description = SweepOptions.GRUNDY)
    boolean grundy;

    private final Programs programs;
    private final SolverHost host;
    private final Provider<ProgramHost> processes;
    private final Terminal terminal;
    private final AnswerWriter answers;
    private boolean silent;

    @Inject
    RunCommand(Programs programs, SolverHost host, Provider<ProgramHost> processes, Terminal terminal) {
        this.processes = processes;

        this.programs = programs;
        this.host = host;
        this.terminal = terminal;
        answers = new AnswerWriter(terminal);
    }

    @Override
    public ExitCode run() throws IOException {
        if (bruteForce && grundy) {
            throw new UsageException("choose one of --brute-force and --grundy");
        }
        Program program = bruteForce
                ? programs.bruteForce(input.id)
                : grundy ? programs.impartial(input.id) : programs.answering(input.id);
        if (program.isInDocument() && !program.name().equals(input.id)) {
            terminal.error("running the block at " + program.name());
        }
        try (InputStream bytes = input.open(terminal)) {
            if (program instanceof Program.Plugin plugin) {
                host.run(
                        plugin.solver(),
                        input.place(),
                        calls -> answerAll(calls, TestsFormat.of(plugin.solver().multiTest()), bytes));
            } else if (eachLine) {
                answerEachLine(program, bytes);
            } else {
                boolean isLive = input.isStandardInput()
                        && (terminal.isTerminal(0)
                                || program.place()
                                        .filter(FolderSettings::isInteractive)
                                        .isPresent());
                processes.get().run(program, bytes, isLive);
            }
        }
        return ExitCode.OK;
    }

    private void answerAll(SolverHost.Calls calls, TestsFormat format, InputStream bytes) {
        if (eachLine) {
            InputSeries series = calls.series();
            forEachLine(Input.of(bytes), line -> {
                series.answer((solver, out) -> answer(solver, format, Input.of(line), out), answers.out());
                silent |= !answers.commit();
            });
        } else {
            calls.call(solver -> answer(solver, format, Input.of(bytes), answers.out()));
            silent = !answers.commit();
        }
        if (silent) {
            terminal.error(calls.whySilent());
        }
    }

    private void answer(Solver solver, TestsFormat format, Input in, PrintWriter out) {
        if (bruteForce) {
            format.bruteForce(solver, in, out);
        } else if (grundy) {
            format.printGrundyValues(solver, in, out);
        } else {
            format.solve(solver, in, out);
        }
    }

    private void answerEachLine(Program program, InputStream bytes) throws IOException {
        try {
            processes
                    .get()
                    .run(
                            program,
                            answerer -> forEachLine(Input.of(bytes), line -> {
                                answers.out().print(answerer.answer(line));
                                answers.commit();
                            }));
        } catch (InputException | TooLargeException e) {
            throw new UsageException(input.place() + e.getMessage());
        }
    }

    private void forEachLine(Input lines, Consumer<String> answer) {
        boolean any = false;
        for (long number = 1; lines.hasNextLine(); number++) {
            String line = lines.nextLine();
            // A line that starts with a letter or a digit is not blank, which saves parsing it twice.
            if ((!line.isEmpty() && Character.isLetterOrDigit(line.charAt(0)))
                    || Input.of(line).hasNext()) {
                any = true;
                try {
                    answer.accept(line);
                } catch (InputException e) {
                    throw lines.reject(e.reason());
                } catch (TooLargeException e) {
                    throw lines.reject(String.valueOf(e.getMessage()));
                } catch (SolverCrashed e) {
                    throw e.at(input.place() + "line " + number + ": ");
                }
            }
        }
        if (!any) {
            throw lines.reject("expected one input on each line, but there is none");
        }
    }
}
