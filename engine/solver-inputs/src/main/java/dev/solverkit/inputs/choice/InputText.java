package dev.solverkit.inputs.choice;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharsetDecoder;

/**
 * Converts between bytes and strings without loss. Bytes are decoded as UTF-8. An invalid byte becomes a lone surrogate
 * from U+DC80 to U+DCFF, which valid UTF-8 never produces, as in Python's {@code surrogateescape}.
 */
public final class InputText {
    private static final int ESCAPE = 0xDC00;

    private InputText() {}

    public static String decode(byte[] bytes) {
        CharsetDecoder decoder = UTF_8.newDecoder();
        ByteBuffer in = ByteBuffer.wrap(bytes);
        CharBuffer out = CharBuffer.allocate(bytes.length);
        while (decoder.decode(in, out, true).isError()) {
            out.put((char) (ESCAPE + Byte.toUnsignedInt(in.get())));
        }
        return out.flip().toString();
    }

    public static byte[] encode(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream(text.length());
        int start = 0;
        for (int at = 0; at < text.length(); at += Character.charCount(text.codePointAt(at))) {
            int escaped = text.charAt(at) - ESCAPE;
            if (escaped >= 0x80 && escaped <= 0xFF) {
                bytes.writeBytes(text.substring(start, at).getBytes(UTF_8));
                bytes.write(escaped);
                start = at + 1;
            }
        }
        bytes.writeBytes(text.substring(start).getBytes(UTF_8));
        return bytes.toByteArray();
    }

    /** Returns well-formed text for display, with U+FFFD in place of the invalid bytes. */
    public static String readable(String text) {
        return new String(encode(text), UTF_8);
    }
}
