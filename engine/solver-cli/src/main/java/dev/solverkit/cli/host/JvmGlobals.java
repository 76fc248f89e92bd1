package dev.solverkit.cli.host;

import java.io.InputStream;
import java.io.PrintStream;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The JVM's global settings that a solver in this JVM replaces, saved so that they can be restored. */
public record JvmGlobals(
        InputStream in,
        PrintStream out,
        PrintStream err,
        Locale locale,
        Locale display,
        Locale format,
        Thread.@Nullable UncaughtExceptionHandler handler) {
    public static JvmGlobals current() {
        return new JvmGlobals(
                System.in,
                System.out,
                System.err,
                Locale.getDefault(),
                Locale.getDefault(Locale.Category.DISPLAY),
                Locale.getDefault(Locale.Category.FORMAT),
                Thread.getDefaultUncaughtExceptionHandler());
    }

    public void restore() {
        System.setIn(in);
        System.setOut(out);
        System.setErr(err);
        Locale.setDefault(locale);
        Locale.setDefault(Locale.Category.DISPLAY, display);
        Locale.setDefault(Locale.Category.FORMAT, format);
        Thread.setDefaultUncaughtExceptionHandler(handler);
    }
}
