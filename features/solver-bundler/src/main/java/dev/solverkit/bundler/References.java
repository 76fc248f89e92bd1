package dev.solverkit.bundler;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.Name;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;

/** Finds the names that depend on a package or an import, and so must be rewritten in a bundle. */
final class References {
    private final ResolvedSources code;

    References(ResolvedSources code) {
        this.code = code;
    }

    /** Returns the class or static member that such a name refers to, or none for any other tree. */
    Optional<Element> target(TreePath path) {
        Element element = code.isWritten(path) ? code.element(path) : null;
        if (element == null) {
            return Optional.empty();
        }
        boolean isTopLevel = element instanceof TypeElement type && type.getNestingKind() == NestingKind.TOP_LEVEL;
        boolean depends = path.getLeaf() instanceof MemberSelectTree
                ? isTopLevel && code.isDeclared(element)
                : path.getLeaf() instanceof IdentifierTree && (isTopLevel || isImportedMember(element, path));
        return depends ? Optional.of(element) : Optional.empty();
    }

    /**
     * Records in {@code names} each class that a variable or an inner class would shadow, at a place that did not use
     * the class's simple name before.
     */
    void findHidden(Reachability reachable, BundleNames names) {
        Set<Name> inner = new HashSet<>();
        for (TypeElement type : reachable.classes()) {
            code.elements.getAllMembers(type).stream()
                    .filter(member -> !(member instanceof ExecutableElement))
                    .forEach(member -> inner.add(member.getSimpleName()));
            if (type.getNestingKind() == NestingKind.LOCAL) {
                inner.add(type.getSimpleName());
            }
        }
        for (TreePath mention : reachable.mentions()) {
            if (mention.getLeaf() instanceof VariableTree variable) {
                inner.add(variable.getName());
            } else if (mention.getLeaf() instanceof TypeParameterTree parameter) {
                inner.add(parameter.getName());
            }
        }
        for (TreePath mention : reachable.mentions()) {
            target(mention).ifPresent(element -> {
                Element top = element;
                while (top.getEnclosingElement() instanceof TypeElement outer) {
                    top = outer;
                }
                if ((mention.getLeaf() instanceof MemberSelectTree || !top.equals(element))
                        && inner.contains(top.getSimpleName())) {
                    names.hide((TypeElement) top);
                }
            });
        }
    }

    private boolean isImportedMember(Element element, TreePath path) {
        if (!(element.getEnclosingElement() instanceof TypeElement owner)
                || !(element instanceof TypeElement || element.getModifiers().contains(Modifier.STATIC))
                || mustBeSimple(element, path)) {
            return false;
        }
        boolean inheritable = !(owner.getKind().isInterface() && element instanceof ExecutableElement);
        for (TreePath inner = path; inner.getParentPath() != null; inner = inner.getParentPath()) {
            if (inner.getParentPath().getLeaf() instanceof ClassTree around
                    && around.getMembers().contains(inner.getLeaf())) {
                Element type = code.declared(inner.getParentPath());
                if (type.equals(owner)
                        || (inheritable && code.supertypes(type.asType()).contains(owner))) {
                    return false;
                }
            }
        }
        return true;
    }

    /**
     * The constant in {@code case RED} and the class in {@code outer.new Inner()} are resolved through another type,
     * and cannot be qualified.
     */
    private static boolean mustBeSimple(Element element, TreePath path) {
        TreePath name = path.getParentPath().getLeaf() instanceof ParameterizedTypeTree generic
                        && generic.getType().equals(path.getLeaf())
                ? path.getParentPath()
                : path;
        Tree parent = name.getParentPath().getLeaf();
        boolean isLabel = parent instanceof CaseTree branch
                ? branch.getExpressions().contains(name.getLeaf())
                : parent.getKind().name().equals("CONSTANT_CASE_LABEL");
        return (isLabel && element.getKind() == ElementKind.ENUM_CONSTANT)
                || (parent instanceof NewClassTree creation
                        && creation.getEnclosingExpression() != null
                        && creation.getIdentifier().equals(name.getLeaf()));
    }
}
