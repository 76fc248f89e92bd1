package dev.solverkit.packages.model;

import dev.solverkit.core.layout.PackageFormat;
import dev.solverkit.exec.data.ByteSource;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;

/**
 * A package format that also says what is expected of the package's own programs, so that {@code verify} can check
 * them.
 */
public interface AuditedFormat extends PackageFormat {
    /** Reads everything that an audit needs. The result owns the file tree. */
    PackageContents contents(PackageFiles files) throws IOException;

    /** Returns how a package is written out for a judge, if this format can be exported. */
    default Optional<Exporter> exporter() {
        return Optional.empty();
    }

    /** Selects the files of a package that has passed its audit. */
    interface Exporter {
        Export of(PackageFiles files, PackageContents contents, Duration timeLimit) throws IOException;
    }

    /**
     * A package that stands alone.
     *
     * @param files by their paths in the package
     * @param warnings what a judge would not take over
     */
    record Export(SortedMap<String, ByteSource> files, List<Finding> warnings) {}
}
