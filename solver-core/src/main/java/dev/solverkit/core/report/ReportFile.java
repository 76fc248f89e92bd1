package dev.solverkit.core.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.Folders;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A file that we are asked to write. It replaces only an earlier report, never a file that a user made. */
public final class ReportFile {
    /** A report holds this in a comment near its start. */
    public static final String MARK = " Written by SolverKit, which may replace it. ";

    /** Writes the elements of a document. */
    public interface Body {
        void writeTo(Xml xml) throws XMLStreamException;
    }

    /** Writes any text. */
    public interface Printing {
        void writeTo(Writer out) throws IOException;
    }

    private final Path file;
    private final String mark;

    /** Fails at once if the file is in the way, before any work is done for it. */
    public ReportFile(Path file) {
        this(file, MARK);
    }

    /** The same, for a format that has no comments. Takes what its reports have near their start instead. */
    public ReportFile(Path file, String mark) {
        this.file = file;
        this.mark = mark;
        requireReplaceable();
    }

    private void requireReplaceable() {
        if (Files.isRegularFile(file) || Files.isDirectory(file)) {
            try (InputStream in = Files.newInputStream(file)) {
                String start = new String(in.readNBytes(200), UTF_8);
                if (!start.isEmpty() && !start.contains(mark)) {
                    throw new UsageException(
                            file + " exists, and SolverKit did not write it. Remove it, or name another file");
                }
            } catch (IOException e) {
                throw new UsageException("cannot write " + file, e);
            }
        }
    }

    public void write(Body body) {
        print(out -> {
            try {
                XMLStreamWriter writer = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(out);
                writer.writeStartDocument("UTF-8", "1.0");
                writer.writeComment(MARK);
                body.writeTo(new Xml(writer));
                writer.writeEndDocument();
                writer.flush();
            } catch (XMLStreamException e) {
                throw e.getCause() instanceof IOException fault ? fault : new IOException(e);
            }
        });
    }

    public void print(Printing text) {
        requireReplaceable();
        try {
            Folders.createParent(file);
            try (Writer out = Files.newBufferedWriter(file)) {
                text.writeTo(out);
            }
        } catch (IOException e) {
            throw new UsageException("cannot write " + file, e);
        }
    }
}
