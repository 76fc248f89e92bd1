/** Reads a source as tokens, and writes changed copies of it. It builds and runs nothing. */
@NullMarked
package dev.solverkit.harden.code;

import org.jspecify.annotations.NullMarked;
