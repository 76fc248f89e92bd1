/** The rules that can be worked out from the answers, with no search. */
@NullMarked
package dev.solverkit.patterns.fit;

import org.jspecify.annotations.NullMarked;
