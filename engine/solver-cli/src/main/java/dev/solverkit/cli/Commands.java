package dev.solverkit.cli;

import dev.solverkit.core.Supported;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Names the commands of a {@link Feature}, so that a run can tell whether it needs the feature without running any of
 * its code.
 */
@Supported
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Commands {
    String CHECK = "Check a solution or a problem";
    String STUDY = "Study a game";
    String WRITE = "Write and submit a solver";

    String[] value();

    /** Returns the heading under which the help lists the commands. */
    String group() default "More";

    /** Tells whether the commands report on the other features, which then have to be installed too. */
    boolean needsAll() default false;
}
