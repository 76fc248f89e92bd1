/** Runs scripts in the language of checktestdata, on an input or backwards. */
@NullMarked
package dev.solverkit.inputs.ctd;

import org.jspecify.annotations.NullMarked;
