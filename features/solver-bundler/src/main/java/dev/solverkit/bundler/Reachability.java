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

/**
 * Finds the classes and members that a bundle must keep: those that the code can use at run time, and those that the
 * compiler needs to accept them.
 *
 * <p>It follows every name from the roots. A call may reach any override of the method that it names, so those are kept
 * too.
 */
final class Reachability {
    /** The JDK calls these methods by name, though they override nothing. */
    private static final Set<String> SERIALISING = Set.of("readObject", "writeObject", "readResolve", "writeReplace");

    private final ResolvedSources code;
    private final SourceFinder finder;
    private final Set<Element> kept = new LinkedHashSet<>();
    /** The kept methods of abstract classes whose bodies no call can reach so far. */
    private final Set<Element> bodiless = new HashSet<>();

    private final Deque<TreePath> unscanned = new ArrayDeque<>();
    private final List<TreePath> mentions = new ArrayList<>();

    /** Throws a {@link UsageException} if the roots lead to a class without source. */
    Reachability(ResolvedSources code, SourceFinder finder, List<Element> roots) {
        this.code = code;
        this.finder = finder;
        roots.forEach(this::keep);
        while (!unscanned.isEmpty()) {
            while (!unscanned.isEmpty()) {
                new NameScanner().scan(unscanned.remove(), null);
            }
            classes().forEach(this::keepOverriders);
            if (unscanned.isEmpty()) {
                classes().forEach(this::keepOneConstructor);
            }
        }
    }

    boolean keeps(Element element) {
        return kept.contains(element);
    }

    /** Returns the methods whose bodies are not needed, since every concrete class overrides them. */
    Set<Element> bodiless() {
        return bodiless;
    }

    List<TypeElement> classes() {
        return List.copyOf(ElementFilter.typesIn(kept));
    }

    /** Returns the names, annotations, variable declarations and resource reads in the kept code. */
    List<TreePath> mentions() {
        return mentions;
    }

    /** Tells whether a method still overrides another once the unused code is gone. */
    boolean overridesAny(ExecutableElement method) {
        TypeElement owner = (TypeElement) requireNonNull(method.getEnclosingElement());
        return overridesAny(method, owner, methodsOf(owner));
    }

    /**
     * Tells whether an annotation means nothing on a judge, because it describes the solver or is only for other tools.
     */
    boolean isIrrelevant(TreePath annotation) {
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
                bodiless.add(element);
                Stream.of(
                                List.of(method.getModifiers(), method.getReturnType()),
                                method.getTypeParameters(),
                                method.getParameters(),
                                method.getThrows())
                        .flatMap(List::stream)
                        .forEach(part -> unscanned.add(new TreePath(declaration, part)));
            } else {
                unscanned.add(declaration);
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
        if (bodiless.remove(method)) {
            unscanned.add(code.declaration(method));
        }
    }

    /**
     * Tells whether this is the pseudo-class that the compiler makes the owner of {@code int.class} or of an array's
     * length.
     */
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
                .forEach(part -> unscanned.add(new TreePath(declaration, part)));
        type.getPermittedSubclasses().forEach(subclass -> keep(code.types.asElement(subclass)));
        for (TreePath member : ResolvedSources.members(declaration)) {
            if (member.getLeaf() instanceof BlockTree) {
                unscanned.add(member);
            } else if (!(member.getLeaf() instanceof ClassTree) && isImplicitlyUsed(type, member)) {
                keep(code.declared(member));
            }
        }
    }

    /** Tells whether a member has an effect even though no code names it. */
    private boolean isImplicitlyUsed(TypeElement type, TreePath member) {
        Element element = code.declared(member);
        boolean isRecord = type.getKind() == ElementKind.RECORD;
        return switch (element.getKind()) {
            case FIELD ->
                (isRecord && !element.getModifiers().contains(Modifier.STATIC))
                        || SideEffects.inInitialiser(member, code);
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

    /**
     * An interface is initialised along with an implementing class only if it has a default method, so that method must
     * stay.
     */
    private boolean hasFieldWithEffects(TreePath type) {
        return ResolvedSources.members(type).stream()
                .anyMatch(
                        member -> member.getLeaf() instanceof VariableTree && SideEffects.inInitialiser(member, code));
    }

    /** The fields of {@code int a, b;} share one declaration, so both stay. */
    private void keepDeclaredTogether(TreePath field) {
        for (TreePath other : ResolvedSources.members(field.getParentPath())) {
            if (other.getLeaf() instanceof VariableTree && code.start(other) == code.start(field)) {
                keep(code.declared(other));
            }
        }
    }

    /**
     * A call may reach any method that overrides the one it names, and the JDK may call any override of its own
     * methods.
     */
    private void keepOverriders(TypeElement type) {
        List<ExecutableElement> methods = methodsOf(type);
        for (ExecutableElement method : methods) {
            if (code.isDeclared(method) && !keeps(method) && overridesAny(method, type, methods)) {
                keep(method);
            }
            if (bodiless.contains(method)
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
        return code.supertypes(type.asType()).stream()
                .flatMap(owner -> ElementFilter.methodsIn(owner.getEnclosedElements()).stream())
                .toList();
    }

    /**
     * A class that is never instantiated still needs one of its constructors, if a default constructor would not
     * compile.
     */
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

    /** Keeps everything that one declaration names. */
    private final class NameScanner extends TreePathScanner<@Nullable Void, @Nullable Void> {
        @Override
        public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
            keep(code.declared(getCurrentPath()));
            return null;
        }

        @Override
        public @Nullable Void visitAnnotation(AnnotationTree tree, @Nullable Void unused) {
            mentions.add(getCurrentPath());
            return isIrrelevant(getCurrentPath()) ? null : super.visitAnnotation(tree, null);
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
            if (ResourceInliner.isRead(getCurrentPath(), code)) {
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

        /** Keeps the abstract method that a lambda implements, without which the interface would not be functional. */
        private void keepImplemented() {
            for (TypeElement type : code.supertypes(code.trees.getTypeMirror(getCurrentPath()))) {
                type.getEnclosedElements().stream()
                        .filter(member -> member.getKind() == ElementKind.METHOD
                                && member.getModifiers().contains(Modifier.ABSTRACT))
                        .forEach(Reachability.this::keep);
            }
        }
    }
}
