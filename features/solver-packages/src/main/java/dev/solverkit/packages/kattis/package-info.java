/** Reads the packages of the ICPC, Kattis and DOMjudge. */
@NullMarked
package dev.solverkit.packages.kattis;

import org.jspecify.annotations.NullMarked;
