/** The rules that can be computed from the answers without a search. */
@NullMarked
package dev.solverkit.patterns.fit;

import org.jspecify.annotations.NullMarked;
