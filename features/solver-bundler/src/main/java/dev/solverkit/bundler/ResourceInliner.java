package dev.solverkit.bundler;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.util.TreePath;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** Replaces each read of a class path resource with the resource's contents. */
final class ResourceInliner {
    private static final int MAX_BYTES = 1 << 20;

    /** A class file cannot hold a string of over 65,535 bytes, and a character may take two. */
    private static final int MAX_LITERAL = 30_000;

    private static final Set<String> READERS =
            Set.of("java.lang.Class", "java.lang.ClassLoader", "java.lang.Module", "java.util.ResourceBundle");

    private final ResolvedSources code;
    private final SourceFinder finder;
    private final BundleNames names;

    ResourceInliner(ResolvedSources code, SourceFinder finder, BundleNames names) {
        this.code = code;
        this.finder = finder;
        this.names = names;
    }

    static boolean isRead(TreePath call, ResolvedSources code) {
        Element method = code.element(call);
        return method != null
                && method.getSimpleName().toString().matches("get(System)?Resource(s|AsStream)?|getBundle")
                && READERS.contains(String.valueOf(method.getEnclosingElement()));
    }

    /**
     * Returns an expression that replaces the call.
     *
     * @throws UsageException if the resource cannot be inlined
     */
    String inline(TreePath call) {
        MethodInvocationTree tree = (MethodInvocationTree) call.getLeaf();
        ExpressionTree argument = tree.getArguments().get(0);
        Optional<String> name = constant(new TreePath(call, argument)).flatMap(given -> fullName(given, call));
        if (name.isEmpty() || !code.declared(call).getSimpleName().toString().endsWith("AsStream")) {
            throw refusal(
                    call, argument.toString(), "Read it with SomeClass.class.getResourceAsStream and a constant name");
        }
        Path file = finder.resource(name.get()).orElseThrow(() -> refusal(call, name.get(), "There is no such file"));
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MAX_BYTES + 1);
            if (bytes.length > MAX_BYTES) {
                throw refusal(call, name.get(), "It is larger than " + Text.size(MAX_BYTES));
            }
            return "((" + named(InputStream.class) + ") new " + named(ByteArrayInputStream.class) + "(" + literal(bytes)
                    + ".getBytes(" + named(StandardCharsets.class) + ".ISO_8859_1)))";
        } catch (IOException e) {
            throw new UsageException("cannot read " + file, e);
        }
    }

    private Optional<String> constant(TreePath expression) {
        Object value = expression.getLeaf() instanceof LiteralTree literal
                ? literal.getValue()
                : code.element(expression) instanceof VariableElement variable ? variable.getConstantValue() : null;
        return value instanceof String text ? Optional.of(text) : Optional.empty();
    }

    /** {@code Class.getResource} looks in the class's own package, unless the name starts with a slash. */
    private Optional<String> fullName(String name, TreePath call) {
        if (!String.valueOf(code.declared(call).getEnclosingElement()).equals(Class.class.getName())) {
            return Optional.of(name).filter(relative -> !relative.startsWith("/"));
        }
        if (name.startsWith("/")) {
            return Optional.of(name.substring(1));
        }
        // The receiver is a Class<X>, or a Class<? extends X> from getClass().
        MemberSelectTree method = (MemberSelectTree) ((MethodInvocationTree) call.getLeaf()).getMethodSelect();
        TypeMirror receiver =
                code.trees.getTypeMirror(new TreePath(new TreePath(call, method), method.getExpression()));
        return Stream.of(receiver)
                .flatMap(type ->
                        type instanceof DeclaredType generic ? generic.getTypeArguments().stream() : Stream.empty())
                .map(type -> code.types.asElement(code.types.erasure(type)))
                .filter(type -> type != null && code.isDeclared(type))
                .map(type -> code.elements
                        .getPackageOf(type)
                        .getQualifiedName()
                        .toString()
                        .replace('.', '/'))
                .map(folder -> folder.isEmpty() ? name : folder + "/" + name)
                .findFirst();
    }

    private String literal(byte[] bytes) {
        StringBuilder text = new StringBuilder("\"");
        for (int at = 0; at < bytes.length; at++) {
            int next = bytes[at] & 0xFF;
            text.append(at > 0 && at % MAX_LITERAL == 0 ? "\", \"" : "");
            if (next == '\n' || next == '"' || next == '\\') {
                text.append('\\').append(next == '\n' ? 'n' : (char) next);
            } else {
                text.append(next >= ' ' && next <= '~' ? Character.toString(next) : String.format("\\%03o", next));
            }
        }
        text.append('"');
        return bytes.length > MAX_LITERAL ? named(String.class) + ".join(\"\", " + text + ")" : text.toString();
    }

    private String named(Class<?> type) {
        return names.of(code.elements.getTypeElement(type.getName()));
    }

    private UsageException refusal(TreePath call, String resource, String reason) {
        return new UsageException(code.where(call) + ": cannot put the resource " + Text.clip(resource, 80)
                + " into the bundle. " + reason);
    }
}
