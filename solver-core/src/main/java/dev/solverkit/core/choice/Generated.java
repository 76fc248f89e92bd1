package dev.solverkit.core.choice;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.data.Content;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** An input, and the draws that made it. */
public record Generated(String input, List<Long> draws) {
    public void writeTo(OutputStream target) throws IOException {
        DataOutputStream out = new DataOutputStream(new BufferedOutputStream(target, 512));
        out.writeInt(draws.size());
        for (long draw : draws) {
            out.writeLong(draw);
        }
        out.write(input.getBytes(UTF_8));
        out.flush();
    }

    public static Generated decode(Content encoded) throws IOException {
        try (InputStream in = encoded.open()) {
            ByteBuffer bytes = ByteBuffer.wrap(in.readAllBytes());
            List<Long> draws = new ArrayList<>();
            for (int left = bytes.getInt(); left > 0; left--) {
                draws.add(bytes.getLong());
            }
            return new Generated(UTF_8.decode(bytes).toString(), draws);
        }
    }
}
