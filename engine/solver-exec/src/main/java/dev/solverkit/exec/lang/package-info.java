/** The code that some languages need beyond their lines in {@code languages.properties}. */
@NullMarked
package dev.solverkit.exec.lang;

import org.jspecify.annotations.NullMarked;
