/** End-to-end tests. They use the built distribution, real jars and real Maven, as a person would. */
@NullMarked
package dev.solverkit.it;

import org.jspecify.annotations.NullMarked;
