package dev.solverkit.packages.polygon;

import dev.solverkit.core.UsageException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.xpath.XPathConstants;
import javax.xml.xpath.XPathExpressionException;
import javax.xml.xpath.XPathFactory;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** A node of an XML document, which is queried with XPath. */
record XmlNode(org.w3c.dom.Node node) {
    static XmlNode parse(byte[] xml, String file) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultInstance();
            // Without a DOCTYPE there are no entities, so the file cannot make us read another.
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            DocumentBuilder builder = factory.newDocumentBuilder();
            builder.setErrorHandler(new DefaultHandler());
            return new XmlNode(builder.parse(new ByteArrayInputStream(xml)));
        } catch (SAXException | IOException | ParserConfigurationException e) {
            String place = e instanceof SAXParseException fault ? ", line " + fault.getLineNumber() : "";
            throw new UsageException(file + place + ": " + e.getMessage());
        }
    }

    List<XmlNode> all(String path) {
        try {
            NodeList found = (NodeList)
                    XPathFactory.newDefaultInstance().newXPath().evaluate(path, node, XPathConstants.NODESET);
            return IntStream.range(0, found.getLength())
                    .mapToObj(found::item)
                    .map(XmlNode::new)
                    .toList();
        } catch (XPathExpressionException e) {
            throw new IllegalArgumentException(path, e);
        }
    }

    /** Returns the text of the first node at a path. As in XPath, a missing node reads as empty. */
    String text(String path) {
        return all(path).stream()
                .map(found -> found.node.getTextContent().strip())
                .findFirst()
                .orElse("");
    }

    /**
     * Returns an attribute of this element, which is far faster than a path. As in the DOM, a missing one reads as
     * empty.
     */
    String attribute(String name) {
        return ((org.w3c.dom.Element) node).getAttribute(name).strip();
    }

    Optional<String> optionalAttribute(String name) {
        return Optional.of(attribute(name)).filter(value -> !value.isEmpty());
    }
}
