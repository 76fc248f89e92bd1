/** The Maven goals. No plugin code runs in Maven's JVM, and nothing here calls SLF4J, of which Maven has its own. */
@NullMarked
package dev.solverkit.maven;

import org.jspecify.annotations.NullMarked;
