package dev.solverkit.cli;

import dev.solverkit.core.Text;
import dev.solverkit.exec.data.BulkOutput;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Standard output that remembers a failed write, which {@code System.out} would swallow. */
final class StandardOutput extends BulkOutput {
    private final OutputStream out;
    private volatile @Nullable IOException failure;

    StandardOutput(OutputStream out) {
        this.out = out;
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        try {
            if (failure == null) {
                out.write(bytes, offset, length);
            }
        } catch (IOException e) {
            failure = e;
        }
    }

    boolean isLost() {
        return failure != null;
    }

    /** Returns why a write has failed. A closed pipe does not count. */
    Optional<String> fault() {
        return failure == null || isPipe() ? Optional.empty() : Optional.of(Text.reason(failure));
    }

    /**
     * Recognises a pipe by its lack of a position, since the system's message for a closed pipe depends on the user's
     * language.
     */
    private boolean isPipe() {
        try {
            return out instanceof FileOutputStream file && file.getChannel().position() < 0;
        } catch (IOException e) {
            return true;
        }
    }
}
