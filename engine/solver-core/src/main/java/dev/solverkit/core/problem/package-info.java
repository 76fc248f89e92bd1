/** What a program is judged by: cases, rules and helpers. */
@NullMarked
package dev.solverkit.core.problem;

import org.jspecify.annotations.NullMarked;
