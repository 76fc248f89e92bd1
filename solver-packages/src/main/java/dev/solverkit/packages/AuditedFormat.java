package dev.solverkit.packages;

import dev.solverkit.core.layout.PackageFormat;
import java.io.IOException;

/** A format whose packages say what is expected of their own programs. */
abstract sealed class AuditedFormat implements PackageFormat permits KattisFormat, PolygonFormat {
    /** Reads all that an audit needs. The result owns the tree. */
    abstract Contents contents(PackageFiles files) throws IOException;
}
