package dev.solverkit.runner;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a solver that runs in this JVM is given in place of the JVM's own. */
record Globals(
        InputStream in,
        PrintStream out,
        PrintStream err,
        Locale locale,
        Locale display,
        Locale format,
        Thread.@Nullable UncaughtExceptionHandler handler) {
    static Globals current() {
        return new Globals(
                System.in,
                System.out,
                System.err,
                Locale.getDefault(),
                Locale.getDefault(Locale.Category.DISPLAY),
                Locale.getDefault(Locale.Category.FORMAT),
                Thread.getDefaultUncaughtExceptionHandler());
    }

    void restore() {
        System.setIn(in);
        System.setOut(out);
        System.setErr(err);
        Locale.setDefault(locale);
        Locale.setDefault(Locale.Category.DISPLAY, display);
        Locale.setDefault(Locale.Category.FORMAT, format);
        Thread.setDefaultUncaughtExceptionHandler(handler);
    }
}
