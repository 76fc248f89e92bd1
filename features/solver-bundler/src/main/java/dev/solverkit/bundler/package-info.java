/**
 * Turns a solver and the source that it uses into one file. {@link dev.solverkit.bundler.Bundler} is the way in. It works on the
 * JDK compiler's resolved trees, and changes the text only where it must.
 */
@NullMarked
package dev.solverkit.bundler;

import org.jspecify.annotations.NullMarked;
