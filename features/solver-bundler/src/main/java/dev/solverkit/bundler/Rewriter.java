package dev.solverkit.bundler;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.util.TreePath;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/**
 * Turns each source file into a part of the bundle: it removes the package, the imports and the unreachable code, and
 * applies the new names.
 */
final class Rewriter {
    private final ResolvedSources code;
    private final Reachability reachable;
    private final BundleNames names;
    private final References references;
    private final ResourceInliner resources;
    private final Map<CompilationUnitTree, List<TreePath>> mentions;

    Rewriter(ResolvedSources code, Reachability reachable, BundleNames names, SourceFinder finder) {
        this.code = code;
        this.reachable = reachable;
        this.names = names;
        references = new References(code);
        references.findHidden(reachable, names);
        resources = new ResourceInliner(code, finder, names);
        mentions = reachable.mentions().stream().collect(groupingBy(TreePath::getCompilationUnit));
    }

    /**
     * Returns the rewritten text, or none if nothing in the file is kept. Classes in earlier files keep their names.
     */
    Optional<String> rewrite(CompilationUnitTree unit) {
        if (ResolvedSources.topLevel(unit).stream().map(code::declared).noneMatch(reachable::keeps)) {
            return Optional.empty();
        }
        TextEdits edits = new TextEdits(ResolvedSources.text(unit));
        Stream.concat(Stream.ofNullable(unit.getPackage()), unit.getImports().stream())
                .map(line -> new TreePath(new TreePath(unit), line))
                .forEach(line -> edits.delete(code.start(line), code.end(line)));
        deleteUnreached(ResolvedSources.topLevel(unit), edits);
        for (TypeElement type : reachable.classes()) {
            TreePath declaration = code.declaration(type);
            if (declaration.getCompilationUnit().equals(unit)) {
                deleteUnreached(ResolvedSources.members(declaration), edits);
                if (type.getNestingKind() == NestingKind.TOP_LEVEL && !code.isImplicit(declaration)) {
                    redeclare(type, declaration, edits);
                    keepPrintedName(type, declaration, edits);
                }
            }
        }
        for (Element method : reachable.bodiless()) {
            TreePath declaration = code.declaration(method);
            if (declaration.getCompilationUnit().equals(unit)) {
                TreePath body = new TreePath(declaration, ((MethodTree) declaration.getLeaf()).getBody());
                edits.replace(code.start(body), code.end(body), "{ throw null; /* always overridden */ }");
            }
        }
        if (unit.equals(code.units().get(0))) {
            forwardMain(unit, edits);
        }
        // Simple names go first, since they have the better claim to stay simple.
        mentions.getOrDefault(unit, List.of()).stream()
                .filter(code::isWritten)
                .sorted(Comparator.comparing(mention -> !(mention.getLeaf() instanceof IdentifierTree)))
                .forEach(mention -> rewrite(mention, edits));
        TreePath first = ResolvedSources.topLevel(unit).get(0);
        return Optional.of(
                code.isImplicit(first)
                        ? "final class " + names.of((TypeElement) code.declared(first)) + " {\n" + edits.result()
                                + "}\n"
                        : edits.result());
    }

    /**
     * Gives the first class a main method, since before Java 22 {@code java Main.java} starts the first class in the
     * file.
     */
    private void forwardMain(CompilationUnitTree unit, TextEdits edits) {
        TreePath first = ResolvedSources.topLevel(unit).stream()
                .filter(type -> reachable.keeps(code.declared(type)))
                .findFirst()
                .orElseThrow();
        Element type = code.declared(first);
        if (type.getKind() == ElementKind.CLASS
                && code.elements.getAllMembers((TypeElement) type).stream()
                        .noneMatch(member -> reachable.keeps(member)
                                && member.getSimpleName().contentEquals("main"))) {
            String string = names.of(code.elements.getTypeElement(String.class.getName()));
            edits.replace(
                    code.end(first) - 1,
                    code.end(first),
                    "\n    public static void main(" + string + "[] args) { " + names.mainClass()
                            + ".main(args); }\n}");
        }
    }

    private void deleteUnreached(List<TreePath> declarations, TextEdits edits) {
        for (TreePath declaration : declarations) {
            if (!(declaration.getLeaf() instanceof BlockTree) && !reachable.keeps(code.declared(declaration))) {
                edits.deleteDeclaration(code.start(declaration), code.end(declaration));
            }
        }
    }

    /**
     * Removes {@code public}, since a file has only one public class, and applies the class's new name to it and its
     * constructors.
     */
    private void redeclare(TypeElement type, TreePath declaration, TextEdits edits) {
        if (type.getModifiers().contains(Modifier.PUBLIC)) {
            edits.replaceWord(code.start(declaration), "public", "");
        }
        String name = type.getSimpleName().toString();
        edits.replaceWord(
                afterModifiers(declaration, ((ClassTree) declaration.getLeaf()).getModifiers()), name, names.of(type));
        for (ExecutableElement constructor : ElementFilter.constructorsIn(type.getEnclosedElements())) {
            if (reachable.keeps(constructor) && code.isWritten(code.declaration(constructor))) {
                TreePath method = code.declaration(constructor);
                MethodTree tree = (MethodTree) method.getLeaf();
                int from = tree.getTypeParameters().stream()
                        .mapToInt(parameter -> code.end(new TreePath(method, parameter)))
                        .max()
                        .orElse(afterModifiers(method, tree.getModifiers()));
                edits.replaceWord(from, name, names.of(type));
            }
        }
    }

    /** Adds a {@code toString} to a renamed record, since the generated one would print the new name. */
    private void keepPrintedName(TypeElement type, TreePath declaration, TextEdits edits) {
        if (type.getKind() == ElementKind.RECORD
                && !type.getSimpleName().contentEquals(names.of(type))
                && ResolvedSources.members(declaration).stream()
                        .noneMatch(member -> member.getLeaf() instanceof MethodTree
                                && code.declared(member).toString().equals("toString()"))) {
            String parts = type.getRecordComponents().stream()
                    .map(part -> "%1$s=\" + this.%1$s + \"".formatted(part.getSimpleName()))
                    .collect(joining(", "));
            String string = names.of(code.elements.getTypeElement(String.class.getName()));
            edits.replace(
                    code.end(declaration) - 1,
                    code.end(declaration),
                    "\n    public %s toString() { return \"%s[%s]\"; }\n}"
                            .formatted(string, type.getSimpleName(), parts));
        }
    }

    private int afterModifiers(TreePath declaration, ModifiersTree modifiers) {
        return Math.max(code.start(declaration), code.end(new TreePath(declaration, modifiers)));
    }

    private void rewrite(TreePath mention, TextEdits edits) {
        int start = code.start(mention);
        int end = code.end(mention);
        if (mention.getLeaf() instanceof AnnotationTree) {
            if (reachable.isIrrelevant(mention) || noLongerHolds(mention)) {
                edits.delete(start, end);
            }
        } else if (mention.getLeaf() instanceof MethodInvocationTree) {
            edits.replace(start, end, resources.inline(mention));
        } else {
            references
                    .target(mention)
                    .ifPresent(target -> edits.replace(
                            start, end, target instanceof TypeElement type ? names.of(type) : names.ofStatic(target)));
        }
    }

    private boolean noLongerHolds(TreePath annotation) {
        String type = String.valueOf(code.trees.getTypeMirror(annotation));
        if (type.equals(Override.class.getName())) {
            return code.declared(annotation.getParentPath().getParentPath()) instanceof ExecutableElement method
                    && !reachable.overridesAny(method);
        }
        return type.equals(FunctionalInterface.class.getName())
                && code.declared(annotation.getParentPath().getParentPath()).getEnclosedElements().stream()
                        .noneMatch(member ->
                                reachable.keeps(member) && member.getModifiers().contains(Modifier.ABSTRACT));
    }
}
