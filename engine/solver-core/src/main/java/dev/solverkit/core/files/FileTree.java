package dev.solverkit.core.files;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Folders;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * The files of a folder or a zip, by names such as {@code data/1.in}. A zip is read in place, so no name in it ever
 * becomes a path on disk.
 */
public final class FileTree implements Closeable {

    private static final int MAX_FILES = 1_000_000;
    private static final int MAX_SETTINGS_BYTES = 32 << 20;

    /** Matches the files that archivers, file managers and Python leave behind, which are not listed. */
    private static final Pattern LITTER = Pattern.compile("(^|/)(__MACOSX|__pycache__(/|$)|\\.(?!\\./|timelimit$))");

    private final Path root;
    private final @Nullable ZipFile zip;
    private final NavigableSet<String> names = new TreeSet<>();

    /** The name of an entry in the zip, where it differs from the name in this tree. */
    private final Map<String, String> spellings = new HashMap<>();

    /** Why a name cannot be read, as with a link that leads nowhere. */
    private final Map<String, String> refusals = new HashMap<>();

    /** The files outside the tree that were added under a name. */
    private final Map<String, Path> added = new HashMap<>();

    private final Map<String, String> aliases = new HashMap<>();

    private final Set<Path> testFiles = new HashSet<>();

    private FileTree(Path root, @Nullable ZipFile zip) {
        this.root = root;
        this.zip = zip;
    }

    /** Opens a zip, or a folder down to the given depth. */
    public static FileTree open(Path path, int depth) {
        try {
            if (Files.isDirectory(path)) {
                return new FileTree(path, null).addFolder(depth);
            }
            // IBM437 is the zip format's default for names that are not marked as UTF-8, and it decodes any bytes.
            ZipFile zip = new ZipFile(path.toFile(), Charset.forName("IBM437"));
            try {
                return new FileTree(path, zip).addEntries(zip);
            } catch (UsageException | IOException e) {
                zip.close();
                throw e;
            }
        } catch (ZipException e) {
            throw new UsageException("cannot read " + path + " as a zip", e);
        } catch (IOException e) {
            throw new UsageException(
                    "cannot read " + (e instanceof FileSystemException fault ? fault.getFile() : path), e);
        }
    }

    public NavigableSet<String> names() {
        return names;
    }

    public boolean has(String name) {
        return names.contains(name);
    }

    /** Tells whether any file lies below a folder, whose name ends with a slash. */
    public boolean hasFolder(String folder) {
        String next = names.ceiling(folder);
        return next != null && next.startsWith(folder);
    }

    /** Returns the names of the files below a folder, whose name ends with a slash. */
    public NavigableSet<String> namesIn(String folder) {
        return names.subSet(folder, true, folder + Character.MAX_VALUE, false);
    }

    /** Tells whether a name is a link that is broken or leads out of the tree. */
    public boolean leaves(String name) {
        return refusal(name).isPresent()
                || (zip == null && !Folders.real(root.resolve(name)).startsWith(Folders.real(root)));
    }

    public boolean isZip() {
        return zip != null;
    }

    /** Tells whether a name was added to the tree, and so is not in its folder or zip. */
    public boolean isAdded(String name) {
        return added.containsKey(name) || aliases.containsKey(name);
    }

    /** Lists a file from outside the tree under a name. Nothing is written. */
    public void add(String name, Path file) {
        names.add(name);
        added.put(name, file);
    }

    /** Adds another name for a file. */
    public void alias(String name, String of) {
        names.add(name);
        aliases.put(name, original(of));
    }

    /** Replaces a file, or a folder and all its files, by one file that cannot be read. */
    public void refuse(String name, String reason) {
        namesIn(name + "/").clear();
        names.add(name);
        refusals.put(name, reason);
    }

    /** Returns why a name cannot be read, if that is known. */
    public Optional<String> refusal(String name) {
        return Optional.ofNullable(refusals.get(original(name)));
    }

    /** Returns a value that is the same for a file and for every link to it. */
    public String target(String name) throws IOException {
        // Two added files with the same contents may be one file in the cache, and yet neither is a link.
        Optional<Path> file = path(name).filter(any -> !added.containsKey(original(name)));
        return file.isPresent() ? file.get().toRealPath().toString() : spelling(name);
    }

    /** Returns where a file is, unless it is in a zip. */
    public Optional<Path> path(String name) {
        String own = original(name);
        return Optional.ofNullable(added.get(own))
                .or(() -> zip == null ? Optional.of(root.resolve(own)) : Optional.empty());
    }

    public ByteSource source(String name) {
        return () -> {
            Optional<String> refusal = refusal(name);
            if (refusal.isPresent()) {
                throw new IOException(refusal.get());
            }
            Optional<Path> file = path(name);
            return file.isPresent()
                    ? Files.newInputStream(file.get())
                    : requireNonNull(zip).getInputStream(entry(name));
        };
    }

    /** Returns the bytes in a file, which are none if it cannot be read. */
    public long size(String name) {
        return refusal(name).isPresent()
                ? 0
                : path(name)
                        .map(file -> file.toFile().length())
                        .orElseGet(() -> entry(name).getSize());
    }

    public TestFile file(String name, boolean verbatim) {
        long size = size(name);
        if (size > TestFile.MAX_BYTES) {
            throw new UsageException("a test file may hold " + Text.size(TestFile.MAX_BYTES) + ", but " + name + " has "
                    + Text.size(size));
        }
        testFiles.add(path(name).orElse(root));
        return new TestFile(source(name), verbatim);
    }

    /** Returns the case of two files, of which the answer may be missing. */
    public TestCase testCase(String name, String input, String answer, boolean verbatim, CaseRule rule) {
        return new TestCase(
                name,
                file(input, verbatim),
                has(answer) ? Optional.of(file(answer, verbatim)) : Optional.empty(),
                has(answer) || zip != null ? Optional.empty() : Optional.of(root.resolve(answer)),
                rule);
    }

    /** Returns a suite that owns this tree. */
    public Suite suite(List<TestCase> cases) {
        return new Suite(cases, this::realTestFiles, this);
    }

    public static String nameOf(Path relative) {
        return relative.toString().replace(File.separatorChar, '/');
    }

    private String original(String name) {
        return aliases.getOrDefault(name, name);
    }

    private String spelling(String name) {
        return spellings.getOrDefault(original(name), original(name));
    }

    private Set<Path> realTestFiles() {
        return testFiles.stream().filter(Files::exists).map(Folders::real).collect(Collectors.toSet());
    }

    /** Reads a file of settings whole. */
    public byte[] settings(String name) {
        return source(name).readWhole(name, MAX_SETTINGS_BYTES);
    }

    private ZipEntry entry(String name) {
        return requireNonNull(zip).getEntry(spelling(name));
    }

    private FileTree addEntries(ZipFile archive) throws IOException {
        ZipNames.list(archive, root, (name, entry) -> {
            if (list(name) && entry.isEmpty()) {
                refusals.put(name, name + " is a link that leads out of the zip, or nowhere");
            }
            entry.filter(spelling -> !spelling.equals(name)).ifPresent(spelling -> spellings.put(name, spelling));
        });
        return this;
    }

    private FileTree addFolder(int depth) throws IOException {
        Files.walkFileTree(root, Set.of(FileVisitOption.FOLLOW_LINKS), depth, new SimpleFileVisitor<>() {
            @Override
            public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
                return LITTER.matcher(nameOf(root.relativize(folder))).find()
                        ? FileVisitResult.SKIP_SUBTREE
                        : FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
                String name = nameOf(root.relativize(file));
                if (!attributes.isOther() && !attributes.isDirectory() && list(name) && attributes.isSymbolicLink()) {
                    refusals.put(name, name + " is a link that leads nowhere");
                }
                return FileVisitResult.CONTINUE;
            }

            @Override
            public FileVisitResult visitFileFailed(Path file, IOException e) throws IOException {
                // A link back to a folder above holds nothing new.
                return e instanceof FileSystemLoopException ? FileVisitResult.CONTINUE : super.visitFileFailed(file, e);
            }
        });
        return this;
    }

    private boolean list(String name) {
        if (LITTER.matcher(name).find()) {
            return false;
        }
        if (!names.add(name)) {
            throw new UsageException(root + " holds " + name + " twice. Make the zip again");
        }
        if (names.size() > MAX_FILES) {
            throw new UsageException(root + " holds more than " + MAX_FILES + " files. Name a smaller folder");
        }
        return true;
    }

    @Override
    public void close() throws IOException {
        if (zip != null) {
            zip.close();
        }
    }
}
