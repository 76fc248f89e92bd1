package dev.solverkit.exec.workspace;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toSet;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Log;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.jvm.Jvm;
import dev.solverkit.exec.process.Access;
import dev.solverkit.exec.process.Confinement;
import dev.solverkit.exec.process.Launch;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.Spawner;
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.Toolchain;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The private folder of a program, which is all that the program may change.
 *
 * <p>It holds the working folder, a temporary folder, and copies of the user's files. Each copy lies under the full
 * path of its original, so relative paths between them still work.
 */
public final class Workspace implements Closeable {
    private static final int MAX_SIBLINGS = 1000;

    private final Platform platform;
    private final Path root;
    private final Path scratchRoot;
    private final Path builds;
    private final FolderContents contents;
    private final Path start;
    private final Spawner spawner;

    private final NamedPaths named;
    private final ConfinementHints hints;
    private final Optional<Path> exchange;

    /** The whole environment for each set of added variables, since making one takes a tenth of a short run. */
    private final Map<Map<String, String>, Platform> environments = new HashMap<>();

    /** The user's files that the program may change. It uses these directly, and copies of all others. */
    private final List<Path> shared;

    /**
     * Plans the folder. Nothing is created in it before {@link #reset}.
     *
     * @param extra what else the program may read and write
     */
    public Workspace(ProgramFiles program, RunOptions options, Access extra, Toolchain toolchain, Scratch scratch)
            throws IOException {
        platform = toolchain.platform();
        root = scratch.newFolder();
        scratchRoot = scratch.root();
        builds = scratch.builds();
        exchange = options.exchange();
        contents = new FolderContents(root);
        Path home = program.start().orElse(ProgramFiles.currentFolder());
        // The files that we write and read for a case must never be the user's own.
        Set<Path> caseFiles = options.io().files().stream().map(home::resolve).collect(toSet());
        shared = platform.allowedWrites().stream()
                .filter(path -> caseFiles.stream().noneMatch(file -> file.startsWith(path)))
                .toList();
        // An empty working folder lies beside the copy of the current one if anything is shared, so that relative paths
        // reach the shared files. Otherwise it lies at the top, since each run has to check each level.
        Path empty = shared.isEmpty() ? root.resolve("start") : copyOf(home).resolveSibling("solverkit-start");
        start = program.start().isPresent() || isShared(home) ? placeOf(home) : empty;

        Set<Path> testFiles = options.testFiles().orElse(Set.of());
        FilesToCopy copies = new FilesToCopy(program, testFiles, home.startsWith(scratchRoot));
        plan(copies.entries(), home);
        named = new NamedPaths(copies.used());
        hints = new ConfinementHints(named, copies.hasLeftOut(), toolchain);

        List<Path> writable = new ArrayList<>(List.of(root));
        writable.addAll(exchange.stream().toList());
        writable.addAll(extra.writable());
        Set<Path> hidden = new HashSet<>(testFiles);
        options.testFiles().ifPresent(any -> hidden.add(scratch.root()));
        List<Path> needed = new ArrayList<>(List.of(builds, Path.of(Jvm.JAVA), home));
        needed.addAll(extra.needed());
        needed.addAll(named.existing());
        copies.used().stream().filter(FileKind::isInstalledTool).forEach(needed::add);
        needed.addAll(ChildEnvironment.paths(platform));
        if (!platform.confines()) {
            Log.fallback(Workspace.class, "confinement", "a private folder alone");
        }
        spawner = new Spawner(Confinement.of(platform, new Access(writable, hidden, needed, false), MAX_SIBLINGS));
    }

    /** Returns the path at which the program finds one of the user's files. */
    public Path placeOf(Path original) {
        return isShared(original) ? original : copyOf(original);
    }

    /** Returns the folder for the files that pass between us and the program. It is not cleared between runs. */
    public Path files() {
        return root.resolve("files");
    }

    public Path start() {
        return start;
    }

    public Path temporary() {
        return root.resolve("tmp");
    }

    /** Undoes what the last run did, and returns the folder to start in. */
    public Path reset() throws IOException {
        contents.restore();
        return start;
    }

    /** Returns how to start a process here. */
    public Launch launch(List<String> command, Map<String, String> variables, Optional<Path> input, Limits limits) {
        return new Launch(
                command,
                start,
                environments.computeIfAbsent(variables, added -> ChildEnvironment.of(platform, temporary(), added)),
                input,
                limits.memoryBytes(),
                spawner);
    }

    /** Tells whether the last run created or removed a file in its working folder. */
    public boolean isWorkingFolderChanged() {
        return contents.has(start) && !contents.isUnchanged(start);
    }

    /** Returns the names of the files that the last run created in its working folder. */
    public List<String> newFiles() {
        return Stream.of(requireNonNullElse(start.toFile().list(), new String[0]))
                .filter(name -> contents.has(start) && !contents.has(start.resolve(name)))
                .sorted()
                .toList();
    }

    /**
     * Rewrites a program's messages to name the user's files in place of the copies. A package's file keeps only its
     * own name.
     */
    public String withOriginalPaths(String errors) {
        return errors.isEmpty()
                ? errors
                : errors.replace(root.resolve("copy").toString(), "")
                        .replaceAll(Pattern.quote(builds + File.separator) + "\\d+[/\\\\]", "");
    }

    /** Returns how confinement may have caused these errors. */
    public Optional<String> advice(String errors) {
        return hints.advice(errors);
    }

    /** Returns a file that a compiled program would silently fail to write. */
    public Optional<String> deniedWrite(Path executable) {
        return platform.confines()
                ? named.deniedWrite(
                        executable,
                        Stream.concat(platform.allowedWrites().stream(), exchange.stream())
                                .toList())
                : Optional.empty();
    }

    @Override
    public void close() throws IOException {
        try (spawner) {
            contents.copyBackSaved();
            Folders.delete(root);
        }
    }

    private void plan(Set<Path> originals, Path home) {
        contents.add(files(), FolderContents.Kind.KEPT_FOLDER, root);
        contents.add(temporary(), FolderContents.Kind.FOLDER, root);
        if (!isShared(home)) {
            contents.add(start, FolderContents.Kind.FOLDER, root);
        }
        for (Path original : originals) {
            if (!isShared(original)) {
                contents.add(copyOf(original), kindOf(original), original);
            }
        }
        for (Path allowed : shared) {
            if (allowed.getParent() != null && !isShared(allowed.getParent()) && !scratchRoot.startsWith(allowed)) {
                contents.add(copyOf(allowed), FolderContents.Kind.LINK, allowed);
                if (allowed.startsWith(home) && !isShared(home)) {
                    contents.add(start.resolve(home.relativize(allowed)), FolderContents.Kind.LINK, allowed);
                }
            }
        }
    }

    private FolderContents.Kind kindOf(Path original) {
        if (Files.isDirectory(original)) {
            return FolderContents.Kind.FOLDER;
        }
        return platform.os() != Platform.Os.WINDOWS && FileKind.isInstalledTool(original)
                ? FolderContents.Kind.FORWARD
                : FolderContents.Kind.COPY;
    }

    /** The real path also removes a difference in case, on a disk that ignores case. */
    private boolean isShared(Path original) {
        return !original.startsWith(scratchRoot)
                && shared.stream()
                        .anyMatch(path -> original.startsWith(path)
                                || Folders.real(original).startsWith(path));
    }

    private Path copyOf(Path original) {
        return root.resolve("copy").resolve(requireNonNull(original.getRoot()).relativize(original));
    }
}
