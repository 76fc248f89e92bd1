/** What people look at in an array or a string. */
@NullMarked
package dev.solverkit.patterns.arrays;

import org.jspecify.annotations.NullMarked;
