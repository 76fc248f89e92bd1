package dev.solverkit.exec.worker;

import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.program.Execution;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Optional;

/**
 * A worker's answer to a {@link Request}. Only a reply makes a call a success: a worker that just exits has failed.
 * {@code host.py} and {@code forks.c} write the same bytes.
 *
 * @param outcome {@code AC} if the call returned. The exit code is that of a fork. In a JVM it is 0 if the call
 *     returned, {@link #TOO_LARGE} or {@link #ILLEGAL_INPUT} if the solver refused the input, and otherwise -1
 * @param diagnostics the solver's debugging output and stack trace, and why its output is empty
 * @param needsNewWorker whether the call left something behind, such as a thread, so that the worker must not run another case
 * @param forkUsage what the call used, if it ran in a fork
 */
public record Reply(
        Execution.Outcome outcome,
        Content output,
        Execution.Diagnostics diagnostics,
        boolean needsNewWorker,
        Optional<ForkUsage> forkUsage)
        implements FramedChannel.Message {
    public static final int TOO_LARGE = -2;
    public static final int ILLEGAL_INPUT = -3;

    private static final int MAX_TEXT = 16_000;

    public record ForkUsage(long cpuNanos, long peakBytes) {}

    /** On the wire, a missing text is empty and a missing usage is 0. */
    @Override
    public void writeTo(DataOutputStream out) throws IOException {
        out.writeUTF(outcome.verdict().name());
        out.writeUTF(Text.clip(outcome.message(), MAX_TEXT));
        out.writeUTF(outcome.cause().map(Execution.Cause::name).orElse(""));
        output.writeTo(out);
        out.writeUTF(Text.clip(diagnostics.errors(), MAX_TEXT));
        out.writeUTF(diagnostics.hint().orElse(""));
        out.writeBoolean(needsNewWorker);
        out.writeInt(outcome.exitCode());
        out.writeLong(forkUsage.map(ForkUsage::cpuNanos).orElse(0L));
        out.writeLong(forkUsage.map(ForkUsage::peakBytes).orElse(0L));
    }

    public static Reply readFrom(DataInputStream in) throws IOException {
        Verdict verdict = Verdict.valueOf(in.readUTF());
        String message = in.readUTF();
        Optional<Execution.Cause> cause = readOptional(in).map(Execution.Cause::thrown);
        Content output = Content.readFrom(in);
        Execution.Diagnostics diagnostics = new Execution.Diagnostics(in.readUTF(), readOptional(in), Optional.empty());
        boolean needsNewWorker = in.readBoolean();
        Execution.Outcome outcome = new Execution.Outcome(verdict, message, cause, in.readInt());
        ForkUsage usage = new ForkUsage(in.readLong(), in.readLong());
        return new Reply(
                outcome,
                output,
                diagnostics,
                needsNewWorker,
                usage.peakBytes > 0 ? Optional.of(usage) : Optional.empty());
    }

    private static Optional<String> readOptional(DataInputStream in) throws IOException {
        return Optional.of(in.readUTF()).filter(text -> !text.isEmpty());
    }
}
