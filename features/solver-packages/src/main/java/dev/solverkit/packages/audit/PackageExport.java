package dev.solverkit.packages.audit;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.layout.PackageFormat;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.WholeFile;
import dev.solverkit.packages.model.AuditedFormat;
import dev.solverkit.packages.model.Finding;
import dev.solverkit.packages.model.PackageContents;
import dev.solverkit.packages.model.PackageFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/**
 * Writes a package that has passed its audit to a new zip or folder, whole or not at all. Equal packages give equal bytes.
 */
record PackageExport(AuditedFormat.Exporter exporter, Path target) {
    /** A zip has local times, so this is the same in every time zone. */
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 12, 0);

    /** Throws a {@link UsageException} if the format cannot be exported. */
    static PackageExport of(PackageFormat format, Path target) {
        return new PackageExport(
                exporterOf(format)
                        .orElseThrow(() -> new UsageException(
                                "only a Kattis or DOMjudge package can be exported, and this one has "
                                        + String.join(" or ", format.descriptors()))),
                target);
    }

    static Optional<AuditedFormat.Exporter> exporterOf(PackageFormat format) {
        return format instanceof AuditedFormat audited ? audited.exporter() : Optional.empty();
    }

    /** Returns the report of the export. It has passed only if the package was written. */
    AuditReport write(PackageFiles files, PackageContents contents, AuditReport audit) throws IOException {
        AuditReport report = audit.inExport();
        if (!report.passed()) {
            return report;
        }
        AuditedFormat.Export export = exporter.of(
                files,
                contents,
                Duration.ofMillis(report.timeLimit().orElseThrow().millis()));
        boolean isZip = target.toString().matches("(?is).*\\.(zip|kpp)");
        try {
            Folders.createParent(target);
            WholeFile.write(target, unfinished -> {
                if (isZip) {
                    writeZip(export.files(), unfinished);
                } else {
                    writeFolder(export.files(), unfinished);
                }
            });
        } catch (IOException e) {
            return report.afterSaving(
                    0,
                    List.of(Finding.of(
                            Finding.Kind.SKIPPED, target.toString(), "it cannot be written: " + Text.reason(e))));
        }
        return report.afterSaving(0, export.warnings());
    }

    /** DOMjudge looks for the files at the top of the zip. */
    private static void writeZip(Map<String, ByteSource> files, Path zip) throws IOException {
        try (ZipArchiveOutputStream out = new ZipArchiveOutputStream(zip)) {
            for (Map.Entry<String, ByteSource> file : files.entrySet()) {
                ZipArchiveEntry entry = new ZipArchiveEntry(file.getKey());
                entry.setTime(
                        ENTRY_TIME.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
                entry.setUnixMode(
                        UnixStat.FILE_FLAG | (isScript(file) ? UnixStat.DEFAULT_DIR_PERM : UnixStat.DEFAULT_FILE_PERM));
                out.putArchiveEntry(entry);
                try (InputStream in = file.getValue().open()) {
                    in.transferTo(out);
                }
                out.closeArchiveEntry();
            }
        }
    }

    private static void writeFolder(Map<String, ByteSource> files, Path folder) throws IOException {
        for (Map.Entry<String, ByteSource> file : files.entrySet()) {
            Path place = folder.resolve(file.getKey());
            Folders.createParent(place);
            // Files.copy of the original would keep its permissions, which may be those of the private cache.
            try (InputStream in = file.getValue().open()) {
                Files.copy(in, place);
            }
            place.toFile().setExecutable(isScript(file), false);
        }
    }

    /** The source's own permissions are not used, since a zip or a checkout on Windows has none. */
    private static boolean isScript(Map.Entry<String, ByteSource> file) throws IOException {
        try (InputStream in = file.getValue().open()) {
            return !file.getKey().startsWith("data/")
                    && (file.getKey().matches(".*/(build|run)")
                            || Text.decode(in.readNBytes(2)).equals("#!"));
        }
    }
}
