/** The search for short expressions and conditions. */
@NullMarked
package dev.solverkit.patterns.search;

import org.jspecify.annotations.NullMarked;
