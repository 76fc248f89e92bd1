/** Reads the packages of Polygon. */
@NullMarked
package dev.solverkit.packages.polygon;

import org.jspecify.annotations.NullMarked;
