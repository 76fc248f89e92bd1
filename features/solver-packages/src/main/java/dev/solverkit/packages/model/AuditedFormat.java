package dev.solverkit.packages.model;

import dev.solverkit.core.layout.PackageFormat;
import java.io.IOException;

/** A format whose packages say what is expected of their own programs. */
public interface AuditedFormat extends PackageFormat {
    /** Reads all that an audit needs. The result owns the tree. */
    Contents contents(PackageFiles files) throws IOException;
}
