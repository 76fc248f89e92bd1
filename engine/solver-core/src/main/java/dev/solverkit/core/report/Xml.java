package dev.solverkit.core.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Text;
import dev.solverkit.core.files.UserFile;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.file.Path;
import java.util.Optional;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes elements, one to a line. Any text is legal: what XML cannot hold is spelled out. */
public final class Xml {
    /** The comment that marks an XML or HTML report as a {@link UserFile}. */
    public static final String MARK = "<!-- Written by SolverKit, which replaces it unless it is edited (%s) -->";

    /** Writes the elements of a document. */
    public interface Body {
        void writeTo(Xml xml) throws XMLStreamException;

        default void print(OutputStream out) throws IOException {
            try {
                XMLStreamWriter writer =
                        XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(new OutputStreamWriter(out, UTF_8));
                writeTo(new Xml(writer));
                writer.writeEndDocument();
                writer.flush();
            } catch (XMLStreamException e) {
                throw e.getCause() instanceof IOException fault ? fault : new IOException(e);
            }
        }
    }

    private final XMLStreamWriter writer;

    private Xml(XMLStreamWriter writer) {
        this.writer = writer;
    }

    /** Returns the file for an XML document. */
    public static UserFile file(Path path) {
        return new UserFile(path, Optional.of("<?xml version=\"1.0\" encoding=\"UTF-8\"?>" + MARK));
    }

    /** Takes the attributes as name, value, name, value. */
    public Xml start(String element, Object... attributes) throws XMLStreamException {
        writer.writeCharacters("\n");
        writer.writeStartElement(element);
        for (int index = 0; index + 1 < attributes.length; index += 2) {
            writer.writeAttribute(attributes[index].toString(), Text.visible(attributes[index + 1].toString()));
        }
        return this;
    }

    public Xml text(String text) throws XMLStreamException {
        writer.writeCharacters(Text.visibleLines(text));
        return this;
    }

    public void end() throws XMLStreamException {
        writer.writeEndElement();
    }
}
