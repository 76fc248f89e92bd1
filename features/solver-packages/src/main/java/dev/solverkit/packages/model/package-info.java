/** What a package holds, whatever its format. */
@NullMarked
package dev.solverkit.packages.model;

import org.jspecify.annotations.NullMarked;
