/** Reads the tasks of CMS, the Contest Management System, in the layout that its documentation calls the Italian format. */
@NullMarked
package dev.solverkit.packages.cms;

import org.jspecify.annotations.NullMarked;
