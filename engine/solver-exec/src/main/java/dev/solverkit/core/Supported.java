package dev.solverkit.core;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a type that programs may use, but for its {@link Internal} members. Other public types serve SolverKit alone, and may change. */
@Documented
@Target(ElementType.TYPE)
public @interface Supported {}
