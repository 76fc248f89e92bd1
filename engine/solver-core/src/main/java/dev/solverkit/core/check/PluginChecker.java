package dev.solverkit.core.check;

import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.warm.PluginRunner;
import java.io.IOException;
import java.util.List;

/** A problem's own {@code Checker}, in a worker. */
record PluginChecker(PluginRunner worker) implements OutputChecker {
    @Override
    public Ruling check(Content input, Content output, Content answer, CaseRule rule) throws IOException {
        Execution execution = worker.call(List.of(input, output, answer));
        return switch (execution.verdict()) {
            case AC -> Ruling.ACCEPTED;
            case WA -> Ruling.of(Verdict.WA, execution.message(), execution.errors());
            default -> Ruling.failed(Ruling.CHECKER, execution.message(), execution.detail());
        };
    }

    @Override
    public void close() throws IOException {
        worker.close();
    }
}
