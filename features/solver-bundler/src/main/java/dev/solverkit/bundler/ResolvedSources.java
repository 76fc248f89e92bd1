package dev.solverkit.bundler;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** The sources that the Java compiler has read, with every name in them resolved. */
final class ResolvedSources {
    final Trees trees;
    final Elements elements;
    final Types types;

    private final List<CompilationUnitTree> units = new ArrayList<>();
    private final Map<Element, TreePath> declarations = new LinkedHashMap<>();

    /** Parses and resolves the task's files and all that they use. */
    ResolvedSources(JavacTask task) {
        trees = Trees.instance(task);
        elements = task.getElements();
        types = task.getTypes();
        task.addTaskListener(new TaskListener() {
            @Override
            public void finished(TaskEvent event) {
                if (event.getKind() == TaskEvent.Kind.PARSE) {
                    units.add(event.getCompilationUnit());
                }
            }
        });
        try {
            task.analyze();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Records where each class and member is declared. The sources must have no errors. */
    void index() {
        TreePathScanner<@Nullable Void, @Nullable Void> scanner = new TreePathScanner<>() {
            @Override
            public @Nullable Void visitClass(ClassTree type, @Nullable Void unused) {
                declarations.put(trees.getElement(getCurrentPath()), getCurrentPath());
                for (TreePath member : members(getCurrentPath())) {
                    if (member.getLeaf() instanceof MethodTree || member.getLeaf() instanceof VariableTree) {
                        declarations.put(trees.getElement(member), member);
                    }
                }
                return super.visitClass(type, null);
            }
        };
        units.forEach(unit -> scanner.scan(unit, null));
    }

    /** Returns the files in the order in which they were read. The user's file is the first. */
    List<CompilationUnitTree> units() {
        return units;
    }

    static List<TreePath> members(TreePath type) {
        return ((ClassTree) type.getLeaf())
                .getMembers().stream().map(member -> new TreePath(type, member)).toList();
    }

    static List<TreePath> topLevel(CompilationUnitTree unit) {
        return unit.getTypeDecls().stream()
                .filter(ClassTree.class::isInstance)
                .map(type -> new TreePath(new TreePath(unit), type))
                .toList();
    }

    boolean isDeclared(Element element) {
        return declarations.containsKey(element);
    }

    TreePath declaration(Element element) {
        return requireNonNull(declarations.get(element));
    }

    /** Returns what a tree declares or refers to, if anything. */
    @Nullable
    Element element(TreePath path) {
        Element element = trees.getElement(path);
        // A static import through a subclass resolves to a copy of the member, which seems to belong to that subclass.
        if (element != null
                && element.getModifiers().contains(Modifier.STATIC)
                && !isDeclared(element)
                && path.getLeaf() instanceof IdentifierTree
                && element.getEnclosingElement() instanceof TypeElement owner) {
            for (Element member : elements.getAllMembers(owner)) {
                if (member.getKind() == element.getKind() && member.toString().equals(element.toString())) {
                    return member;
                }
            }
        }
        return element;
    }

    Element declared(TreePath path) {
        return requireNonNull(trees.getElement(path));
    }

    boolean isFromJdk(Element element) {
        ModuleElement module = elements.getModuleOf(element);
        return module != null && !module.isUnnamed();
    }

    /** Returns a class and everything that it extends or implements. */
    Set<TypeElement> supertypes(TypeMirror type) {
        Set<TypeElement> all = new LinkedHashSet<>();
        if (types.asElement(type) instanceof TypeElement element) {
            all.add(element);
        }
        if (type.getKind() == TypeKind.DECLARED || type.getKind() == TypeKind.INTERSECTION) {
            types.directSupertypes(type).forEach(parent -> all.addAll(supertypes(parent)));
        }
        return all;
    }

    /** Tells whether a tree is in the source text. The compiler adds other trees, such as a default constructor. */
    boolean isWritten(TreePath path) {
        return start(path) >= 0 && end(path) > start(path);
    }

    /**
     * Tells whether this is the implicit class of a compact source file. Such a class is final without a written
     * modifier.
     */
    boolean isImplicit(TreePath type) {
        ModifiersTree modifiers = ((ClassTree) type.getLeaf()).getModifiers();
        return type.getLeaf().getKind() == Tree.Kind.CLASS
                && modifiers.getFlags().contains(Modifier.FINAL)
                && !isWritten(new TreePath(type, modifiers));
    }

    int start(TreePath path) {
        return (int) trees.getSourcePositions().getStartPosition(path.getCompilationUnit(), path.getLeaf());
    }

    int end(TreePath path) {
        return (int) trees.getSourcePositions().getEndPosition(path.getCompilationUnit(), path.getLeaf());
    }

    /** Returns a location for a message, such as {@code Nim.java:12}. */
    String where(TreePath path) {
        CompilationUnitTree unit = path.getCompilationUnit();
        return unit.getSourceFile().getName() + ":" + unit.getLineMap().getLineNumber(start(path));
    }

    static String text(CompilationUnitTree unit) {
        try {
            return unit.getSourceFile().getCharContent(true).toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
