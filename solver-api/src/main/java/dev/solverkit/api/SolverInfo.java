package dev.solverkit.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Describes a {@link Solver}. It is an annotation so that solvers can be listed without running any of their code:
 * contest code often sieves for seconds in a static block.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface SolverInfo {
    /**
     * The name on the command line: letters, digits, {@code -}, {@code _} and {@code .}, starting with a letter or a
     * digit.
     *
     * <p>An id of the form {@code problem/name} is a <em>variant</em>: another method for the same problem, from any
     * jar. It is judged by the examples, generator, brute force and checker of {@code problem}.
     */
    String id();

    /** The problem's name, for people. */
    String title() default "";

    /** The input's format in one line, such as {@code "a b n"}. */
    String input() default "";

    /** A link to the statement. */
    String source() default "";

    /** The CPU time that a case may take. 0 means 2 s for a problem, and the problem's limit for a variant. */
    long timeLimitMillis() default 0;

    /** The heap that a case may use. 0 means 256 MB for a problem, and the problem's limit for a variant. */
    int memoryLimitMegabytes() default 0;

    /**
     * Whether an input is a count followed by that many tests. Each method of the class then handles one test. As on a
     * judge, one instance solves all the tests of an input. A variant inherits this setting from its problem.
     */
    boolean multiTest() default false;
}
