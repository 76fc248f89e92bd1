package dev.solverkit.packages.model;

import dev.solverkit.core.layout.PackageFormat;
import java.io.IOException;

/**
 * A package format that also says what is expected of the package's own programs, so that {@code verify} can check
 * them.
 */
public interface AuditedFormat extends PackageFormat {
    /** Reads everything that an audit needs. The result owns the file tree. */
    PackageContents contents(PackageFiles files) throws IOException;
}
