package dev.solverkit.core.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HexFormat;

/** The UTF-8 bytes of one string in a JSON file that has been checked. Jackson would hold it whole, at two bytes a letter. */
final class JsonString extends InputStream {
    private final InputStream in;
    private ByteBuffer pending = ByteBuffer.allocate(0);
    private boolean ended;

    /** Takes the position of its opening quote. */
    JsonString(Path file, long quote) throws IOException {
        in = new BufferedInputStream(
                Channels.newInputStream(FileChannel.open(file).position(quote + 1)));
    }

    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
        int count = 0;
        for (int next; count < length && (next = read()) >= 0; ) {
            into[offset + count++] = (byte) next;
        }
        return count == 0 && length > 0 ? -1 : count;
    }

    @Override
    public int read() throws IOException {
        if (pending.hasRemaining()) {
            return pending.get() & 0xFF;
        }
        int next = ended ? -1 : in.read();
        ended = next < 0 || next == '"';
        if (next != '\\') {
            return ended ? -1 : next;
        }
        int escape = in.read();
        if (escape != 'u') {
            int named = "bfnrt".indexOf(escape);
            return named >= 0 ? "\b\f\n\r\t".charAt(named) : escape;
        }
        StringBuilder text = new StringBuilder().append(unit());
        in.mark(2);
        if (Character.isHighSurrogate(text.charAt(0)) && in.read() == '\\' && in.read() == 'u') {
            text.append(unit());
        } else {
            in.reset();
        }
        pending = UTF_8.encode(text.toString());
        return read();
    }

    private char unit() throws IOException {
        return (char) HexFormat.fromHexDigits(new String(in.readNBytes(4), UTF_8));
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
