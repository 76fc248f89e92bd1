package dev.solverkit.core.files;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.check.CaseRule;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.core.problem.TestCase;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.data.ByteSource;
import java.io.Closeable;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.jspecify.annotations.Nullable;

/**
 * The files of a folder or a zip, by names such as {@code data/1.in}. A zip is read in place, so its names never
 * become paths.
 */
public final class FileTree implements Closeable {

    private static final int MAX_FILES = 1_000_000;
    private static final int MAX_SETTINGS_BYTES = 32 << 20;

    /** What archivers and file managers leave behind. */
    private static final Pattern LITTER = Pattern.compile("(^|/)(__MACOSX|\\.(?!\\./|timelimit$))");

    private final Path root;
    private final @Nullable ZipFile zip;
    private final NavigableSet<String> names = new TreeSet<>();

    /** The zip's own spelling of a name, where that differs. */
    private final Map<String, String> spellings = new HashMap<>();

    private final Set<String> brokenLinks = new HashSet<>();
    private final List<String> testFiles = new ArrayList<>();

    private FileTree(Path root, @Nullable ZipFile zip) {
        this.root = root;
        this.zip = zip;
    }

    /** Opens a zip, or a folder down to so many levels. */
    public static FileTree open(Path path, int depth) {
        try {
            if (Files.isDirectory(path)) {
                return new FileTree(path, null).addFolder(depth);
            }
            // The zip format's own default for names that are not marked as UTF-8. It decodes any bytes.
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

    /** Takes a name that ends with a slash. */
    public boolean hasFolder(String folder) {
        String next = names.ceiling(folder);
        return next != null && next.startsWith(folder);
    }

    /** Returns the names below a folder, whose own ends with a slash. */
    public NavigableSet<String> namesIn(String folder) {
        return names.subSet(folder, true, folder + Character.MAX_VALUE, false);
    }

    /** Tells whether a link takes a name out of the tree, or nowhere. */
    public boolean leaves(String name) {
        try {
            return isBrokenLink(name)
                    || (zip == null && !root.resolve(name).toRealPath().startsWith(root.toRealPath()));
        } catch (IOException e) {
            return true;
        }
    }

    /** Tells whether a name is that of a link which leads nowhere, or out of its zip. */
    public boolean isBrokenLink(String name) {
        return brokenLinks.contains(name);
    }

    /** Returns a value that is the same for a file and for every link to it. */
    public String target(String name) throws IOException {
        return zip == null ? root.resolve(name).toRealPath().toString() : spellings.getOrDefault(name, name);
    }

    /** Returns where a file is, unless it is in a zip. */
    public Optional<Path> path(String name) {
        return zip == null ? Optional.of(root.resolve(name)) : Optional.empty();
    }

    public ByteSource source(String name) {
        return () -> {
            if (isBrokenLink(name)) {
                throw new IOException(
                        name + " is a link that leads " + (zip == null ? "nowhere" : "out of the zip, or nowhere"));
            }
            return zip == null ? Files.newInputStream(root.resolve(name)) : zip.getInputStream(entry(zip, name));
        };
    }

    public TestFile file(String name, boolean verbatim) {
        long size = zip == null || isBrokenLink(name)
                ? sizeOnDisk(name)
                : entry(zip, name).getSize();
        if (size > TestFile.MAX_BYTES) {
            throw new UsageException("a test file may hold " + Text.size(TestFile.MAX_BYTES) + ", but " + name + " has "
                    + Text.size(size));
        }
        if (zip == null) {
            testFiles.add(name);
        }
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

    private long sizeOnDisk(String name) {
        return new File(root.toFile(), name).length();
    }

    private Set<Path> realTestFiles() {
        Set<Path> real = new HashSet<>();
        for (String name : zip == null ? testFiles : List.of("")) {
            try {
                real.add(root.resolve(name).toRealPath());
            } catch (IOException e) {
                // What is not there cannot be overwritten.
            }
        }
        return real;
    }

    /** Reads a file of settings whole. */
    public byte[] settings(String name) {
        try (InputStream in = source(name).open()) {
            byte[] bytes = in.readNBytes(MAX_SETTINGS_BYTES);
            if (in.read() >= 0) {
                throw new UsageException(name + " may hold " + Text.size(MAX_SETTINGS_BYTES) + ", but is larger");
            }
            return bytes;
        } catch (IOException e) {
            throw new UsageException("cannot read " + name, e);
        }
    }

    private ZipEntry entry(ZipFile archive, String name) {
        return archive.getEntry(spellings.getOrDefault(name, name));
    }

    private FileTree addEntries(ZipFile archive) throws IOException {
        ZipNames.list(archive, root, (name, entry) -> {
            if (add(name) && entry.isEmpty()) {
                brokenLinks.add(name);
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
                if (!attributes.isOther() && !attributes.isDirectory() && add(name) && attributes.isSymbolicLink()) {
                    brokenLinks.add(name);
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

    private boolean add(String name) {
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
