package dev.solverkit.exec.plugin;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Text;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * An exception that a solver threw, prepared for a report.
 *
 * @param type the class of the exception
 * @param summary the exception in one line
 * @param trace the solver's own stack frames and the causes, shortened
 */
public record Crash(String type, String summary, String trace) {
    /** The advice for a plugin that lacks a class. */
    public static final String WHERE_LIBRARIES_GO =
            "Bundle that library into the solver's jar, or put both jars in one subfolder of plugins/";

    private static final int MAX_FRAMES = 10;
    private static final int MAX_CAUSES = 3;
    private static final Pattern HOST = Pattern.compile("dev\\.solverkit\\.(core|exec|inputs|cli|runner|guess)\\..*");

    public static Crash of(Throwable thrown) {
        StringBuilder trace = new StringBuilder();
        Throwable next = thrown;
        for (int causes = 0; next != null && causes <= MAX_CAUSES; causes++, next = next.getCause()) {
            if (causes > 0) {
                trace.append("caused by ").append(summary(next)).append('\n');
            }
            List<StackTraceElement> own = Arrays.stream(next.getStackTrace())
                    .takeWhile(frame -> !HOST.matcher(frame.getClassName()).matches())
                    .filter(frame -> !frame.getClassName().matches("(jdk\\.internal|java\\.lang\\.reflect)\\..*"))
                    .toList();
            own.stream()
                    .limit(MAX_FRAMES)
                    .forEach(frame -> trace.append("at ").append(frame).append('\n'));
            if (own.size() > MAX_FRAMES) {
                trace.append("...\n");
            }
        }
        Throwable cause = thrown.getCause();
        boolean isStatic = thrown instanceof ExceptionInInitializerError && cause != null;
        return new Crash(
                (isStatic ? requireNonNull(cause) : thrown).getClass().getName(),
                isStatic ? summary(requireNonNull(cause)) + " (in a static block)" : summary(thrown),
                trace.toString());
    }

    private static String summary(Throwable thrown) {
        boolean lacksClass =
                thrown instanceof NoClassDefFoundError && thrown.getCause() instanceof ClassNotFoundException;
        return Text.clip(thrown.toString(), 300) + (lacksClass ? ". " + WHERE_LIBRARIES_GO : "");
    }
}
