package dev.solverkit.runner;

import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.host.JvmGlobals;
import dev.solverkit.runner.log.BareLogback;
import dev.solverkit.runner.resolve.Home;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;

/** The entry point of the {@code solver} command. */
public final class Main {
    // These properties turn off unused parts of the libraries, which would slow the start. Guice's bytecode generation
    // also makes a new JDK print warnings.
    static {
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        System.setProperty("guice_include_stack_traces", "OFF");

        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    }

    private Main() {}

    // The launcher makes every JDK return no console for redirected streams.
    @SuppressWarnings("SystemConsoleNull")
    public static void main(String[] args) {
        BareLogback.select();
        Home.locate();
        // A batch file cannot test its streams. Java has a console exactly when standard input and output are both a
        // terminal.
        if ("console".equals(System.getProperty("solver.terminals"))) {
            System.setProperty("solver.terminals", System.console() == null ? "" : "01");
        }
        Terminal terminal = new Terminal(
                System.in, new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err));
        System.exit(Cli.run(terminal, args));
    }

    /**
     * Runs one command on these streams, which stay open, and returns its exit code. A command may replace the JVM's
     * standard streams, locale and log, so only one command runs at a time. The JVM's settings are restored afterwards.
     */
    public static synchronized int run(InputStream in, OutputStream out, OutputStream err, String... args) {
        JvmGlobals found = JvmGlobals.current();
        try {
            return Cli.run(new Terminal(in, out, err), args);
        } finally {
            found.restore();
        }
    }
}
