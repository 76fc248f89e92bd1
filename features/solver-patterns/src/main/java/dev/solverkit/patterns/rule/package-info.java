/** What rules are made of, their values, and how a person writes them. */
@NullMarked
package dev.solverkit.patterns.rule;

import org.jspecify.annotations.NullMarked;
