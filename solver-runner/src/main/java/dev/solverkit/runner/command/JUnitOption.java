package dev.solverkit.runner.command;

import dev.solverkit.core.report.JUnitXml;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that {@code test} and {@code verify} share. */
final class JUnitOption {
    @Option(names = "--junit-xml", paramLabel = "FILE", description = "Also write the results for a CI server.")
    @Nullable
    Path file;

    /** Returns an empty report, or null if none was asked for. */
    @Nullable
    JUnitXml open() {
        return file == null ? null : JUnitXml.to(file);
    }
}
