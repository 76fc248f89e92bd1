package dev.solverkit.core.problem;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.HexFormat;

/** Undoes what editors add to a text file, so that a program in any language reads it as it would a clean one. */
final class CleanText {
    private CleanText() {}

    static void copy(InputStream in, OutputStream out) throws IOException {
        byte[] buffer = new byte[8192];
        int count = in.readNBytes(buffer, 0, 3);
        String start = HexFormat.of().formatHex(buffer, 0, count);
        if (start.startsWith("fffe") || start.startsWith("feff")) {
            throw new IOException("it is UTF-16. Save it as UTF-8");
        }
        int previous = '\n';
        for (count = start.equals("efbbbf") ? 0 : count; count >= 0; count = in.read(buffer)) {
            int kept = 0;
            for (int at = 0; at < count; at++) {
                byte next = buffer[at];
                if (next != '\n' || previous != '\r') {
                    buffer[kept++] = next == '\r' ? (byte) '\n' : next;
                }
                previous = next;
            }
            out.write(buffer, 0, kept);
        }
        if (previous != '\n' && previous != '\r') {
            out.write('\n');
        }
    }
}
