/** Turns Markdown, HTML, LaTeX and pasted text into the sections of a statement. */
@NullMarked
package dev.solverkit.statements.markup;

import org.jspecify.annotations.NullMarked;
