package dev.solverkit.exec.worker;

import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;

/**
 * The worker's message. Only this makes a call a success: a worker that just ends has failed.
 *
 * @param verdict {@code AC} if the call returned
 * @param thrown the class of the exception that ended it, or an empty string
 * @param errors what it printed for debugging, and its stack trace
 * @param hint why the output is empty, if that is known
 * @param isUnfit whether the call has left something, such as a thread, that makes the worker unfit for another case
 * @param exitCode that of a fork. In a JVM it is 0 if the call returned, {@link #TOO_LARGE} if the input was beyond it, {@link #ILLEGAL_INPUT} if it rejected the input, and else -1
 * @param cpuNanos that a fork used, or 0
 * @param peakBytes that a fork used, or 0
 */
public record Reply(
        Verdict verdict,
        String message,
        String thrown,
        Content output,
        String errors,
        String hint,
        boolean isUnfit,
        int exitCode,
        long cpuNanos,
        long peakBytes)
        implements Link.Message {
    public static final int TOO_LARGE = -2;
    public static final int ILLEGAL_INPUT = -3;

    private static final int MAX_TEXT = 16_000;

    @Override
    public void writeTo(DataOutputStream out) throws IOException {
        out.writeUTF(verdict.name());
        out.writeUTF(Text.clip(message, MAX_TEXT));
        out.writeUTF(thrown);
        output.writeTo(out);
        out.writeUTF(Text.clip(errors, MAX_TEXT));
        out.writeUTF(hint);
        out.writeBoolean(isUnfit);
        out.writeInt(exitCode);
        out.writeLong(cpuNanos);
        out.writeLong(peakBytes);
    }

    public static Reply readFrom(DataInputStream in) throws IOException {
        return new Reply(
                Verdict.valueOf(in.readUTF()),
                in.readUTF(),
                in.readUTF(),
                Content.readFrom(in),
                in.readUTF(),
                in.readUTF(),
                in.readBoolean(),
                in.readInt(),
                in.readLong(),
                in.readLong());
    }
}
