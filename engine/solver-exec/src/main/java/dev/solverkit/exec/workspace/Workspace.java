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
import dev.solverkit.exec.program.RunOptions;
import dev.solverkit.exec.program.Toolchain;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The private folder of a program, which is all that it may change. It holds the folder in which the program starts, its temporary
 * folder, and the copies of its user's files, each under the whole path of its original.
 */
public final class Workspace implements Closeable {
    private static final int MAX_SIBLINGS = 1000;

    private final Platform platform;
    private final Path root;
    private final Path ours;
    private final Path builds;
    private final FolderContents layout;
    private final Path start;
    private final Confinement confinement;
    private final NamedPaths named;
    private final ConfinementHints obstacles;
    private final Optional<Path> exchange;

    /** The copies stand for the user's files but for these, which the program may change. */
    private final List<Path> shared;

    /**
     * Plans it. Nothing is laid out before {@link #reset}.
     *
     * @param extra what else the program reads and writes
     */
    public Workspace(ProgramFiles program, RunOptions options, Access extra, Toolchain toolchain, Scratch scratch)
            throws IOException {
        platform = toolchain.platform();
        root = scratch.newFolder();
        ours = scratch.root();
        builds = scratch.builds();
        exchange = options.exchange();
        layout = new FolderContents(root);
        Path home = program.start().orElse(ProgramFiles.currentFolder());
        // The files that we write and read for a case must never be the user's own.
        Set<Path> caseFiles = options.io().files().stream().map(home::resolve).collect(toSet());
        shared = platform.allowedWrites().stream()
                .filter(path -> caseFiles.stream().noneMatch(file -> file.startsWith(path)))
                .toList();
        // Beside the copy of the current folder, an empty one has the same way to what is shared. Each level costs each
        // run a look.
        Path empty = shared.isEmpty() ? root.resolve("start") : copyOf(home).resolveSibling("solverkit-start");
        start = program.start().isPresent() || isShared(home) ? placeOf(home) : empty;

        Set<Path> testFiles = options.testFiles().orElse(Set.of());
        FilesToCopy standIn = new FilesToCopy(program, testFiles, home.startsWith(ours));
        plan(standIn.entries(), home);
        named = new NamedPaths(standIn.used());
        obstacles = new ConfinementHints(named, standIn.hasLeftOut(), toolchain);

        List<Path> writable = new ArrayList<>(List.of(root));
        writable.addAll(exchange.stream().toList());
        writable.addAll(extra.writable());
        Set<Path> hidden = new HashSet<>(testFiles);
        options.testFiles().ifPresent(any -> hidden.add(scratch.root()));
        List<Path> needed = new ArrayList<>(List.of(builds, Path.of(Jvm.JAVA), home));
        needed.addAll(extra.needed());
        needed.addAll(named.existing());
        standIn.used().stream().filter(FileKind::isInstalledTool).forEach(needed::add);
        needed.addAll(ChildEnvironment.paths(platform));
        if (!platform.confines()) {
            Log.debug(Workspace.class, "fallback", "from", "confinement", "to", "a private folder alone");
        }
        confinement = Confinement.of(platform, new Access(writable, hidden, needed, false), MAX_SIBLINGS);
    }

    /** Returns where the program finds one of its user's files. */
    public Path placeOf(Path original) {
        return isShared(original) ? original : copyOf(original);
    }

    /** Returns the folder for what goes to and from the program. No run clears it. */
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
        layout.restore();
        return start;
    }

    /** Returns how to start a process here. */
    public Launch launch(List<String> command, Map<String, String> variables, Path input, Limits limits) {
        return new Launch(
                command,
                start,
                ChildEnvironment.of(platform, temporary(), variables),
                input,
                limits.memoryBytes(),
                confinement);
    }

    /** Returns the names that the last run added to the folder that it started in. */
    public List<String> newFiles() {
        return Stream.of(requireNonNullElse(start.toFile().list(), new String[0]))
                .filter(name -> layout.has(start) && !layout.has(start.resolve(name)))
                .sorted()
                .toList();
    }

    /** Returns what a program printed, with the originals' paths in place of the copies'. A file of a package is left with its own name. */
    public String inUsersTerms(String errors) {
        return errors.replace(root.resolve("copy").toString(), "")
                .replaceAll(Pattern.quote(builds + File.separator) + "\\d+[/\\\\]", "");
    }

    /** Returns how this folder may have made a run go wrong, or an empty string. */
    public Optional<String> advice(String errors) {
        return obstacles.advice(errors);
    }

    /** Returns a file that a compiled program would fail to write, without a word. */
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
        try (confinement) {
            layout.passOnSaved();
            Folders.delete(root);
        }
    }

    private void plan(Set<Path> originals, Path home) {
        layout.add(files(), FolderContents.Kind.KEPT_FOLDER, root);
        layout.add(temporary(), FolderContents.Kind.FOLDER, root);
        if (!isShared(home)) {
            layout.add(start, FolderContents.Kind.FOLDER, root);
        }
        for (Path original : originals) {
            if (!isShared(original)) {
                layout.add(copyOf(original), kindOf(original), original);
            }
        }
        for (Path allowed : shared) {
            if (allowed.getParent() != null && !isShared(allowed.getParent()) && !ours.startsWith(allowed)) {
                layout.add(copyOf(allowed), FolderContents.Kind.LINK, allowed);
                if (allowed.startsWith(home) && !isShared(home)) {
                    layout.add(start.resolve(home.relativize(allowed)), FolderContents.Kind.LINK, allowed);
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

    /** The real path also undoes a difference in case, on a disk that ignores it. */
    private boolean isShared(Path original) {
        return !original.startsWith(ours)
                && shared.stream()
                        .anyMatch(path -> original.startsWith(path)
                                || Folders.real(original).startsWith(path));
    }

    private Path copyOf(Path original) {
        return root.resolve("copy").resolve(requireNonNull(original.getRoot()).relativize(original));
    }
}
