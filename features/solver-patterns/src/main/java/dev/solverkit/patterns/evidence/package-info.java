/** The answers, and when a rule that fits them can be believed. */
@NullMarked
package dev.solverkit.patterns.evidence;

import org.jspecify.annotations.NullMarked;
