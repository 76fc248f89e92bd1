/** Makes inputs on which the right solutions agree, and confirms in real processes that a program fails on one. */
@NullMarked
package dev.solverkit.harden.proof;

import org.jspecify.annotations.NullMarked;
