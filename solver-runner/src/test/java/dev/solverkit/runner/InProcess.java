package dev.solverkit.runner;

import dev.solverkit.testing.CommandTest;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Runs commands through {@link Main#run}, with the four problems loaded as plugins. */
abstract class InProcess extends CommandTest {
    static final Path TARGET = Path.of(URI.create(InProcess.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toString()))
            .getParent();
    static final Path CHECKOUT = TARGET.getParent().getParent();

    @Override
    protected int run(InputStream in, OutputStream out, OutputStream err, List<String> args) {
        return Main.run(
                in,
                out,
                err,
                Stream.concat(args.stream(), Stream.of("--plugins", Problems.FOLDER.toString()))
                        .toArray(String[]::new));
    }
}
