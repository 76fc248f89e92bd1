package dev.solverkit.bundler;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.VariableElement;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether a field's initialiser may have a side effect, in which case the field must stay even if it is unused.
 */
final class SideEffects extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private static final Set<Tree.Kind> INCREMENTS = Set.of(
            Tree.Kind.PREFIX_INCREMENT,
            Tree.Kind.PREFIX_DECREMENT,
            Tree.Kind.POSTFIX_INCREMENT,
            Tree.Kind.POSTFIX_DECREMENT);

    /** The classes through which the JDK reads input, prints, loads a class or changes a global setting. */
    private static final Pattern GLOBAL_STATE = Pattern.compile(
            "java\\.(lang\\.(System|IO|Runtime|Thread|Class|ClassLoader)|util\\.(Locale|TimeZone)|(io|nio\\.file)\\..*)");

    private final ResolvedSources code;
    private final Element field;
    private boolean found;

    /** How many JDK calls enclose the current tree. Such a call can change only its receiver and its arguments. */
    private int depthInCalls;

    private SideEffects(ResolvedSources code, Element field) {
        this.field = field;
        this.code = code;
    }

    static boolean inInitialiser(TreePath field, ResolvedSources code) {
        SideEffects effects = new SideEffects(code, code.declared(field));
        effects.scan(field, null);
        return effects.found;
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if (tree == null || tree instanceof ModifiersTree) {
            return null;
        }
        if (tree instanceof LambdaExpressionTree || tree instanceof MemberReferenceTree) {
            found |= depthInCalls > 0;
            return null;
        }
        Element element = code.element(new TreePath(getCurrentPath(), tree));
        boolean isCall = tree instanceof MethodInvocationTree || tree instanceof NewClassTree;
        found |= tree instanceof AssignmentTree
                || tree instanceof CompoundAssignmentTree
                || INCREMENTS.contains(tree.getKind())
                || (isCall && (element == null || !code.isFromJdk(element)))
                || (element != null
                        && depthInCalls > 0
                        && GLOBAL_STATE
                                .matcher(String.valueOf(element.getEnclosingElement()))
                                .matches())
                || (element instanceof VariableElement variable && isReadWithEffect(variable));
        depthInCalls += isCall ? 1 : 0;
        super.scan(tree, null);
        depthInCalls -= isCall ? 1 : 0;
        return null;
    }

    /** A call may change the object in a variable, and reading another class's static field initialises that class. */
    private boolean isReadWithEffect(VariableElement variable) {
        return code.isDeclared(variable)
                && variable.getConstantValue() == null
                && (depthInCalls > 0 || !Objects.equals(variable.getEnclosingElement(), field.getEnclosingElement()));
    }
}
