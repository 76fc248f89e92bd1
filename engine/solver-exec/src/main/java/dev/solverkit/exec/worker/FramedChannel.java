package dev.solverkit.exec.worker;

import dev.solverkit.exec.data.Content;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;

/** One end of the socket between the host and a worker. It carries frames: a length, then that many bytes. */
public final class FramedChannel {
    /** Room for the input, output and answer of a check, and some more. */
    private static final int MAX_FRAME = 4 * Content.MAX_IN_MEMORY;

    /** Called when a non-blocking channel can make no progress. */
    public interface Wait {
        void until(int readyFor) throws IOException;
    }

    public interface Message {
        void writeTo(DataOutputStream out) throws IOException;
    }

    private final SocketChannel channel;
    private final Wait wait;

    public FramedChannel(SocketChannel channel, Wait wait) {
        this.channel = channel;
        this.wait = wait;
    }

    public void send(Message message) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeInt(0);
        message.writeTo(out);
        ByteBuffer frame = ByteBuffer.wrap(bytes.toByteArray()).putInt(0, bytes.size() - Integer.BYTES);
        while (frame.hasRemaining()) {
            if (channel.write(frame) == 0) {
                wait.until(SelectionKey.OP_WRITE);
            }
        }
    }

    public DataInputStream receive() throws IOException {
        int length = ByteBuffer.wrap(read(Integer.BYTES)).getInt();
        if (length < 0 || length > MAX_FRAME) {
            throw new IOException("a frame of " + length + " bytes");
        }
        return new DataInputStream(new ByteArrayInputStream(read(length)));
    }

    private byte[] read(int length) throws IOException {
        byte[] bytes = new byte[length];
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        while (buffer.hasRemaining()) {
            int count = channel.read(buffer);
            if (count < 0) {
                throw new EOFException();
            }
            if (count == 0) {
                wait.until(SelectionKey.OP_READ);
            }
        }
        return bytes;
    }
}
