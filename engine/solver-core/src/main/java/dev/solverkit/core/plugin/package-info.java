/** Finds the solvers and the extensions in jars and folders. */
@NullMarked
package dev.solverkit.core.plugin;

import org.jspecify.annotations.NullMarked;
