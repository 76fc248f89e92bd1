package dev.solverkit.packages.audit;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.UserFile;
import dev.solverkit.core.layout.PackageFormat;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Cleanup;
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
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.UnixStat;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/**
 * Writes a package that has passed its audit to a new zip or folder, whole or not at all. Equal packages give equal bytes.
 */
record PackageExport(AuditedFormat.Exporter exporter, Path target) {
    /** A zip has local times, so this is the same in every time zone. */
    private static final LocalDateTime ENTRY_TIME = LocalDateTime.of(2000, 1, 1, 12, 0);

    /** Throws a {@link UsageException} if the format cannot be exported or the target cannot be used, before any work is done for it. */
    static PackageExport of(PackageFormat format, Path source, Path target) {
        UserFile.requireNew(target);
        Path existing = Folders.real(Stream.iterate(target.toAbsolutePath(), Objects::nonNull, Path::getParent)
                .filter(Files::exists)
                .findFirst()
                .orElse(target));
        if (existing.startsWith(Folders.real(source))) {
            throw new UsageException(
                    target + " is inside the package, which an export never changes. Name a place outside it");
        } else if (target.toString().matches("(?is).*\\.(tar|t?gz|xz|bz2|7z|rar)")) {
            throw new UsageException("an export is a zip or a folder, and cannot be " + target);
        } else if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw new UsageException(
                    "cannot write " + target + ", since " + existing + " is no folder that you may write to");
        }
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
        String name = String.valueOf(target.getFileName());
        String id = name.replaceFirst("(?i)\\.(zip|kpp)$", "");
        try {
            Folders.createParent(target);
            WholeFile.write(target, unfinished -> writeTo(unfinished, export.files(), !id.equals(name)));
        } catch (IOException e) {
            return report.adding(List.of(
                    Finding.of(Finding.Kind.SKIPPED, target.toString(), "it cannot be written: " + Text.reason(e))));
        }
        return report.adding(export.warnings())
                .adding(
                        id.matches("[a-z0-9]+")
                                ? List.of()
                                : List.of(
                                        Finding.warning(
                                                name,
                                                "Kattis takes this name for the problem's id, which may have only a to z and digits")));
    }

    // The cleanup only has to be open.
    @SuppressWarnings("try")
    private static void writeTo(Path unfinished, Map<String, ByteSource> files, boolean isZip) throws IOException {
        try (Cleanup onCtrlC = Cleanup.onCtrlC(() -> deleteIfPossible(unfinished))) {
            if (isZip) {
                writeZip(files, unfinished);
            } else {
                writeFolder(files, unfinished);
            }
        }
    }

    private static void deleteIfPossible(Path unfinished) {
        try {
            Folders.delete(unfinished);
        } catch (IOException e) {
            // The JVM is ending, and nothing more can be done.
        }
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
        return !file.getKey().startsWith("data/")
                && (file.getKey().matches(".*/(build|run)")
                        || Text.decode(file.getValue().start(2)).equals("#!"));
    }
}
