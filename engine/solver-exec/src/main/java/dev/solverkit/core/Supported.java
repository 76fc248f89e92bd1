package dev.solverkit.core;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/**
 * Marks a type that other programs may use, except for its {@link Internal} members. Any other public type may change.
 */
@Documented
@Target(ElementType.TYPE)
public @interface Supported {}
