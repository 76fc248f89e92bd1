package dev.solverkit.bundler;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.solverkit.api.SolverInfo;
import dev.solverkit.core.UsageException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/** The classes and members that running some code can need, or that the compiler needs to accept those. */
final class Reachability {
    /** The JDK calls these methods by name, though they override nothing. */
    private static final Set<String> SERIALISING = Set.of("readObject", "writeObject", "readResolve", "writeReplace");

    private final Code code;
    private final SourceFinder finder;
    private final Set<Element> kept = new LinkedHashSet<>();
    /** Methods of abstract classes that are kept, but that no call so far can end up in. */
    private final Set<Element> hollow = new HashSet<>();

    private final Deque<TreePath> unread = new ArrayDeque<>();
    private final List<TreePath> mentions = new ArrayList<>();

    /** Throws a {@link UsageException} if it leads to a class without source. */
    Reachability(Code code, SourceFinder finder, List<Element> roots) {
        this.code = code;
        this.finder = finder;
        roots.forEach(this::keep);
        while (!unread.isEmpty()) {
            while (!unread.isEmpty()) {
                new Reader().scan(unread.remove(), null);
            }
            classes().forEach(this::keepOverriders);
            if (unread.isEmpty()) {
                classes().forEach(this::keepOneConstructor);
            }
        }
    }

    boolean keeps(Element element) {
        return kept.contains(element);
    }

    /** Returns the methods of which only the declaration is needed, since every class that can exist overrides them. */
    Set<Element> hollow() {
        return hollow;
    }

    List<TypeElement> classes() {
        return List.copyOf(ElementFilter.typesIn(kept));
    }

    /** Returns the names, the annotations, the declarations of variables and the reads of resources in what is kept. */
    List<TreePath> mentions() {
        return mentions;
    }

    /** Tells whether a method still overrides another once the rest is gone. */
    boolean overridesAny(ExecutableElement method) {
        TypeElement owner = (TypeElement) requireNonNull(method.getEnclosingElement());
        return overridesAny(method, owner, methodsOf(owner));
    }

    /** Tells whether an annotation means nothing on a judge: it describes the solver, or is only for other tools. */
    boolean isForeign(TreePath annotation) {
        Element type =
                code.declared(new TreePath(annotation, ((AnnotationTree) annotation.getLeaf()).getAnnotationType()));
        return code.isDeclared(type)
                ? type.toString().startsWith(SolverInfo.class.getPackageName() + ".")
                : !code.isFromJdk(type);
    }

    private void keep(Element element) {
        if (!code.isDeclared(element)) {
            if (element instanceof TypeElement type
                    && !code.isFromJdk(type)
                    && type.getEnclosingElement() instanceof PackageElement) {
                throw finder.withoutSource(code.elements.getBinaryName(type).toString());
            } else if (element.getEnclosingElement() instanceof TypeElement owner && !isBuiltIn(owner)) {
                keep(owner);
            }
        } else if (kept.add(element)) {
            TreePath declaration = code.declaration(element);
            if (element.getEnclosingElement() instanceof TypeElement owner) {
                keep(owner);
            }
            if (element instanceof TypeElement type) {
                keepClass(type, declaration);
            } else if (isReplaceable(element) && declaration.getLeaf() instanceof MethodTree method) {
                hollow.add(element);
                Stream.of(
                                List.of(method.getModifiers(), method.getReturnType()),
                                method.getTypeParameters(),
                                method.getParameters(),
                                method.getThrows())
                        .flatMap(List::stream)
                        .forEach(part -> unread.add(new TreePath(declaration, part)));
            } else {
                unread.add(declaration);
            }
            if (element instanceof VariableElement) {
                keepDeclaredTogether(declaration);
            }
        }
    }

    private static boolean isReplaceable(Element element) {
        Element owner = requireNonNull(element.getEnclosingElement());
        return element.getKind() == ElementKind.METHOD
                && owner.getKind() == ElementKind.CLASS
                && owner.getModifiers().contains(Modifier.ABSTRACT)
                && Collections.disjoint(
                        element.getModifiers(),
                        Set.of(Modifier.STATIC, Modifier.PRIVATE, Modifier.ABSTRACT, Modifier.FINAL));
    }

    private void keepBody(Element method) {
        if (hollow.remove(method)) {
            unread.add(code.declaration(method));
        }
    }

    /** Tells whether it is what the compiler makes the owner of {@code int.class}, or of an array's length. */
    private static boolean isBuiltIn(TypeElement type) {
        return !(type.getEnclosingElement() instanceof PackageElement
                        || type.getEnclosingElement() instanceof TypeElement)
                || type.asType().getKind() != TypeKind.DECLARED;
    }

    private void keepClass(TypeElement type, TreePath declaration) {
        ClassTree tree = (ClassTree) declaration.getLeaf();
        Stream.<List<? extends Tree>>of(
                        List.of(tree.getModifiers()),
                        tree.getTypeParameters(),
                        Stream.ofNullable(tree.getExtendsClause()).toList(),
                        tree.getImplementsClause(),
                        tree.getPermitsClause())
                .flatMap(List::stream)
                .forEach(part -> unread.add(new TreePath(declaration, part)));
        type.getPermittedSubclasses().forEach(subclass -> keep(code.types.asElement(subclass)));
        for (TreePath member : Code.members(declaration)) {
            if (member.getLeaf() instanceof BlockTree) {
                unread.add(member);
            } else if (!(member.getLeaf() instanceof ClassTree) && isUsedUnnamed(type, member)) {
                keep(code.declared(member));
            }
        }
    }

    /** Tells whether a member has an effect though no code names it. */
    private boolean isUsedUnnamed(TypeElement type, TreePath member) {
        Element element = code.declared(member);
        boolean isRecord = type.getKind() == ElementKind.RECORD;
        return switch (element.getKind()) {
            case FIELD ->
                (isRecord && !element.getModifiers().contains(Modifier.STATIC)) || Effects.inInitialiser(member, code);
            case CONSTRUCTOR -> isRecord || !code.isWritten(member);
            case METHOD ->
                type.getKind() == ElementKind.ANNOTATION_TYPE
                        || SERIALISING.contains(element.getSimpleName().toString())
                        || (element.getModifiers().contains(Modifier.DEFAULT)
                                && hasFieldWithEffects(member.getParentPath()))
                        || type.getRecordComponents().stream().anyMatch(part -> element.equals(part.getAccessor()));
            default -> true;
        };
    }

    /** An interface is initialised with a class that implements it only as long as it has a default method. */
    private boolean hasFieldWithEffects(TreePath type) {
        return Code.members(type).stream()
                .anyMatch(member -> member.getLeaf() instanceof VariableTree && Effects.inInitialiser(member, code));
    }

    /** The fields of {@code int a, b;} share their text. */
    private void keepDeclaredTogether(TreePath field) {
        for (TreePath other : Code.members(field.getParentPath())) {
            if (other.getLeaf() instanceof VariableTree && code.start(other) == code.start(field)) {
                keep(code.declared(other));
            }
        }
    }

    /** A call may end up in any method that overrides the one it names, and the JDK may call any of its own. */
    private void keepOverriders(TypeElement type) {
        List<ExecutableElement> methods = methodsOf(type);
        for (ExecutableElement method : methods) {
            if (code.isDeclared(method) && !keeps(method) && overridesAny(method, type, methods)) {
                keep(method);
            }
            if (hollow.contains(method)
                    && !type.getModifiers().contains(Modifier.ABSTRACT)
                    && methods.stream().noneMatch(other -> code.elements.overrides(other, method, type))) {
                keepBody(method);
            }
        }
    }

    private boolean overridesAny(ExecutableElement method, TypeElement in, List<ExecutableElement> others) {
        return others.stream()
                .anyMatch(other -> other.getSimpleName().equals(method.getSimpleName())
                        && (keeps(other) || !code.isDeclared(other))
                        && code.elements.overrides(method, other, in));
    }

    private List<ExecutableElement> methodsOf(TypeElement type) {
        return code.lineage(type.asType()).stream()
                .flatMap(owner -> ElementFilter.methodsIn(owner.getEnclosedElements()).stream())
                .toList();
    }

    /** A class that is never created still needs one, if a default constructor would not compile. */
    private void keepOneConstructor(TypeElement type) {
        List<ExecutableElement> constructors = ElementFilter.constructorsIn(type.getEnclosedElements());
        boolean hasFinalField = ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                .anyMatch(field -> keeps(field)
                        && field.getModifiers().contains(Modifier.FINAL)
                        && !field.getModifiers().contains(Modifier.STATIC));
        if (!constructors.isEmpty()
                && constructors.stream().noneMatch(this::keeps)
                && (hasFinalField || !type.getSuperclass().toString().equals(Object.class.getName()))) {
            keep(constructors.get(0));
        }
    }

    /** Keeps what one declaration names. */
    private final class Reader extends TreePathScanner<@Nullable Void, @Nullable Void> {
        @Override
        public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
            keep(code.declared(getCurrentPath()));
            return null;
        }

        @Override
        public @Nullable Void visitAnnotation(AnnotationTree tree, @Nullable Void unused) {
            mentions.add(getCurrentPath());
            return isForeign(getCurrentPath()) ? null : super.visitAnnotation(tree, null);
        }

        @Override
        public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
            mentions.add(getCurrentPath());
            return super.visitVariable(tree, null);
        }

        @Override
        public @Nullable Void visitTypeParameter(TypeParameterTree tree, @Nullable Void unused) {
            mentions.add(getCurrentPath());
            return super.visitTypeParameter(tree, null);
        }

        @Override
        public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, @Nullable Void unused) {
            if (Resources.isRead(getCurrentPath(), code)) {
                mentions.add(getCurrentPath());
                return null;
            }
            return super.visitMethodInvocation(tree, null);
        }

        @Override
        public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
            mentions.add(getCurrentPath());
            keepTarget();
            return null;
        }

        @Override
        public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
            mentions.add(getCurrentPath());
            keepTarget();
            keepBodyIfOfSuper(tree.getExpression());
            return super.visitMemberSelect(tree, null);
        }

        @Override
        public @Nullable Void visitNewClass(NewClassTree tree, @Nullable Void unused) {
            keepTarget();
            return super.visitNewClass(tree, null);
        }

        @Override
        public @Nullable Void visitMemberReference(MemberReferenceTree tree, @Nullable Void unused) {
            keepTarget();
            keepImplemented();
            keepBodyIfOfSuper(tree.getQualifierExpression());
            return super.visitMemberReference(tree, null);
        }

        @Override
        public @Nullable Void visitLambdaExpression(LambdaExpressionTree tree, @Nullable Void unused) {
            keepImplemented();
            return super.visitLambdaExpression(tree, null);
        }

        private void keepBodyIfOfSuper(ExpressionTree receiver) {
            if ((receiver instanceof IdentifierTree || receiver instanceof MemberSelectTree)
                    && receiver.toString().matches("(.*\\.)?super")) {
                keepBody(code.declared(getCurrentPath()));
            }
        }

        private void keepTarget() {
            Element target = code.element(getCurrentPath());
            if (target != null) {
                keep(target);
            }
        }

        /** Without its one abstract method, an interface would take no lambda. */
        private void keepImplemented() {
            for (TypeElement type : code.lineage(code.trees.getTypeMirror(getCurrentPath()))) {
                type.getEnclosedElements().stream()
                        .filter(member -> member.getKind() == ElementKind.METHOD
                                && member.getModifiers().contains(Modifier.ABSTRACT))
                        .forEach(Reachability.this::keep);
            }
        }
    }
}
