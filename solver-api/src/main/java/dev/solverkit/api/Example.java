package dev.solverkit.api;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Repeatable;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** A sample of the problem, written on its solver's class. {@code solver test} runs it, with the solver's other examples. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
@Repeatable(Example.All.class)
public @interface Example {
    /** The input, as the judge gives it. */
    String input();

    /** A correct output. */
    String output();

    /** Holds the examples of a class that has several. */
    @Documented
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.TYPE)
    @interface All {
        /** The examples, in source order. */
        Example[] value();
    }
}
