/** The page that a jury can mail. */
@NullMarked
package dev.solverkit.reports.html;

import org.jspecify.annotations.NullMarked;
