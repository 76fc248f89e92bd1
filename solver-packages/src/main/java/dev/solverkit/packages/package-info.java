/**
 * Reads Kattis, DOMjudge and Polygon packages as problems, which the core finds with {@code ServiceLoader}, and audits them.
 * {@link dev.solverkit.packages.Audit} is the way in.
 */
@NullMarked
package dev.solverkit.packages;

import org.jspecify.annotations.NullMarked;
