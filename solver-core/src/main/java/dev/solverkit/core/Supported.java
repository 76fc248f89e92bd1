package dev.solverkit.core;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a type of the core that programs may use, as the manual does. The core's other public types serve SolverKit alone, and may change. */
@Documented
@Target(ElementType.TYPE)
public @interface Supported {}
