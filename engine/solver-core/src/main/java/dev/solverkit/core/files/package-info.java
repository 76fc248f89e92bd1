/** Shows a folder and a zip as the same tree of files. */
@NullMarked
package dev.solverkit.core.files;

import org.jspecify.annotations.NullMarked;
