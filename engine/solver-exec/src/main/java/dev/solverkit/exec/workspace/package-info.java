/** The private folder of a program, and the copies of the user's files in it. */
@NullMarked
package dev.solverkit.exec.workspace;

import org.jspecify.annotations.NullMarked;
