package dev.solverkit.runner;

import com.google.inject.Guice;
import com.google.inject.Injector;
import dev.solverkit.runner.console.Terminal;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;

/** The entry point of the {@code solver} command. */
public final class Main {
    // These turn off what we do not use. It would slow the start, and Guice's bytecode makes a new JDK print warnings.
    static {
        System.setProperty("guice_bytecode_gen_option", "DISABLED");
        System.setProperty("guice_include_stack_traces", "OFF");
        System.setProperty("picocli.disable.closures", "true");
        System.setProperty("picocli.converters.excludes", "java.(sql|time).*");
    }

    private Main() {}

    public static void main(String[] args) {
        System.exit(run(
                System.in, new FileOutputStream(FileDescriptor.out), new FileOutputStream(FileDescriptor.err), args));
    }

    /** Runs one command on these streams, which it does not close, and returns its exit code. */
    public static int run(InputStream in, OutputStream out, OutputStream err, String... args) {
        HeadStart headStart = new HeadStart();
        Injector injector;
        try (headStart) {
            injector = Guice.createInjector(new RunnerModule(new Terminal(in, out, err)));
        }
        return new Cli(injector).run(args);
    }
}
