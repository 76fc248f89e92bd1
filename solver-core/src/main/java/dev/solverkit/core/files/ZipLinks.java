package dev.solverkit.core.files;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.zip.ZipException;

/**
 * Tells which entries of a zip are symbolic links, which the JDK does not show. A library that does needs several times
 * the memory for a zip of 100,000 cases. The offsets are those of the zip specification, APPNOTE 4.3.12 to 4.3.16.
 */
final class ZipLinks {
    private static final int ENTRY = 0x02014B50;
    private static final int END = 0x06054B50;
    private static final int END_64_LOCATOR = 0x07064B50;
    private static final int UNIX_TYPE = 0xF000;
    private static final int UNIX_LINK = 0xA000;

    private ZipLinks() {}

    /** Returns their positions among the entries of a zip that the JDK has opened, and so has checked. */
    static BitSet in(Path zip) throws IOException {
        BitSet links = new BitSet();
        try (FileChannel file = FileChannel.open(zip)) {
            InputStream in = new BufferedInputStream(Channels.newInputStream(file.position(directoryStart(file))));
            for (int index = 0; ; index++) {
                ByteBuffer entry = ByteBuffer.wrap(in.readNBytes(46)).order(ByteOrder.LITTLE_ENDIAN);
                if (entry.limit() < 46 || entry.getInt(0) != ENTRY) {
                    return links;
                }
                links.set(index, (entry.getChar(40) & UNIX_TYPE) == UNIX_LINK);
                in.skipNBytes(entry.getChar(28) + entry.getChar(30) + entry.getChar(32));
            }
        }
    }

    /** The directory ends where the last records start, and they give its size. */
    private static long directoryStart(FileChannel file) throws IOException {
        long from = Math.max(0, file.size() - (1 << 16) - 128);
        ByteBuffer tail = ByteBuffer.wrap(
                        Channels.newInputStream(file.position(from)).readAllBytes())
                .order(ByteOrder.LITTLE_ENDIAN);
        for (int end = tail.limit() - 22; end >= 0; end--) {
            if (tail.getInt(end) == END) {
                boolean large = end >= 76 && tail.getInt(end - 20) == END_64_LOCATOR;
                long size = large ? 76 + tail.getLong(end - 36) : Integer.toUnsignedLong(tail.getInt(end + 12));
                return Math.max(0, from + end - size);
            }
        }
        throw new ZipException("it has no directory");
    }
}
