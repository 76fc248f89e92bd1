package dev.solverkit.core.layout;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.NoVerdictException;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.FileTree;
import dev.solverkit.core.plugin.Extensions;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.core.problem.Suite;
import dev.solverkit.exec.program.Toolchain;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;

/** Reads test data of any kind: finds the format of a package, or else pairs loose files. */
public final class Formats {
    /** The ending of a saved case whose input may be illegal. Such a file is no test. */
    public static final String GUESSED = ".guessed";
    /** In a folder of loose files, a file of Competitive Companion with this name gives their rules. */
    public static final String SETTINGS = "companion.json";

    /**
     * If {@code solver-packages} is missing, a package with one of these files would pass for loose files and be judged
     * by the wrong rules.
     */
    private static final Set<String> KNOWN_DESCRIPTORS =
            Set.of("problem.yaml", "problem.xml", "domjudge-problem.ini", "task.yaml");

    private final List<PackageFormat> formats = new ArrayList<>();

    private final Documents documents;

    /** A package in a tree. Its root is a prefix of the tree's names, such as {@code hello/}. */
    public record Located(PackageFormat format, String root) {
        /**
         * Calls {@link PackageFormat#read}. An unexpected exception of the format becomes a {@link NoVerdictException}.
         */
        public Problem read(FileTree tree, String part, Toolchain toolchain) throws IOException {
            try {
                Problem problem = format.read(tree, root, part, toolchain);
                return new Problem(
                        problem.tests(),
                        problem.rules(),
                        problem.helpers().with(() -> format.jury(tree, root, toolchain)));
            } catch (UsageException | NoVerdictException | UncheckedIOException | CancellationException e) {
                throw e;
            } catch (RuntimeException | LinkageError | AssertionError e) {
                throw new NoVerdictException("the format " + format.getClass().getName() + " cannot read the package: "
                        + Extensions.reason(e));
            }
        }
    }

    /**
     * Loads the formats among the extensions. If two formats have a descriptor in common, the later format is skipped.
     */
    public Formats(Extensions extensions) {
        documents = new Documents(extensions);
        extensions.offer(PackageFormat.class, provider -> {
            PackageFormat format = provider.get();
            add(format);
            extensions.use("format", String.join(", ", new TreeSet<>(format.descriptors())), provider.type());
        });
    }

    public Documents documents() {
        return documents;
    }

    /** Returns the formats on the class path. */
    public static Formats installed() {
        return new Formats(new Extensions(List.of(), skipped -> {}));
    }

    /**
     * Reads a folder, a zip, one case's file, or a file of Competitive Companion or CPH. A package may have to run its generators.
     *
     * @throws UsageException if it has no cases, or needs something that we cannot do
     */
    public Problem read(Path path, Toolchain toolchain) throws IOException {
        if (!Files.exists(path)) {
            throw new UsageException("cannot read " + path + ": no such file or folder");
        }
        Problem problem = readAny(path, toolchain);
        if (problem.tests().cases().isEmpty()) {
            problem.close();
            throw problem.rules().protocol() instanceof Protocol.Validated turns
                            && turns.interactive()
                            && !problem.rules().isOfPackage()
                    ? Protocol.samplesAreNoTests("the problem in " + path)
                    : new UsageException(
                            "no test cases in " + path + ". Name them 1.in and 1.out, or see docs/tasks/test-data.md");
        }
        return problem;
    }

    /** Reads a path as {@link #read} does. With no path, returns a problem that states nothing. */
    public Problem readIfPresent(Optional<Path> path, Toolchain toolchain) throws IOException {
        return path.isPresent() ? read(path.get(), toolchain) : Problem.UNSTATED;
    }

    /** Returns the rules that Competitive Companion or CPH has left for a program, without reading its tests. */
    public static Rules rulesBeside(Path program, Toolchain toolchain) {
        Path tests = (Files.isDirectory(program) ? program : program.resolveSibling("")).resolve("tests");
        return Files.isDirectory(tests)
                ? CompanionFile.rulesIn(tests, toolchain)
                : NearbyTests.ofCph(program)
                        .map(file -> CompanionFile.rulesOf(file, toolchain))
                        .orElse(Rules.UNSTATED);
    }

    /** Tells whether what a user has typed names a zip, or a folder that a descriptor marks as a package. */
    public boolean isPackage(String text) {
        File place = new File(text);
        return place.isDirectory()
                ? formats.stream()
                        .flatMap(format -> format.descriptors().stream())
                        .anyMatch(name -> new File(place, name).exists())
                : place.isFile() && text.matches("(?is).*\\.zip");
    }

    /** Returns the ending that an answer must have to be found in a folder. */
    public String answerEnding(Path folder) {
        return dataFolderOf(folder)
                .flatMap(this::formatOfData)
                .map(PackageFormat::answerEnding)
                .orElse(".out");
    }

    /** Tells whether a case that is added to a folder would be read. A package may list its cases, or keep them in certain folders. */
    public boolean readsNewCasesIn(Path folder, Toolchain toolchain) throws IOException {
        Path place = folder.toAbsolutePath().normalize();
        Optional<Path> data = dataFolderOf(place);
        return data.isPresent()
                ? formatOfData(data.get())
                        .orElseThrow()
                        .readsNewCasesIn(
                                data.get().resolveSibling(""),
                                FileTree.nameOf(data.get().relativize(place)),
                                toolchain)
                : formats.stream()
                        .map(format -> place.resolve(format.dataFolder()))
                        .noneMatch(inside -> Files.isDirectory(inside)
                                && formatOfData(inside).isPresent());
    }

    /** Returns the absolute path of the package's data folder that holds a place, or is that place. */
    public Optional<Path> dataFolderOf(Path place) {
        return Stream.iterate(place.toAbsolutePath().normalize(), above -> above.getParent() != null, Path::getParent)
                .filter(above -> formatOfData(above).isPresent())
                .findFirst();
    }

    /**
     * Finds the package in a tree. If the package is in two formats, prefers the format whose data folder holds the
     * part, and then a format that has data.
     *
     * @throws UsageException if the tree holds several packages
     */
    public Optional<Located> locate(FileTree tree, String part) {
        List<Located> found = new ArrayList<>();
        for (String name : tree.names()) {
            String folder = name.substring(0, name.lastIndexOf('/') + 1);
            String file = name.substring(folder.length());
            if (KNOWN_DESCRIPTORS.contains(file)
                    && formats.stream().noneMatch(format -> format.descriptors().contains(file))) {
                throw new UsageException(name + " marks a package. To read it, put solver-packages on the class path");
            }
            for (PackageFormat format : formats) {
                if (format.descriptors().contains(file) && format.isAt(tree, folder)) {
                    found.add(new Located(format, folder));
                }
            }
        }
        Optional<Located> top = found.stream()
                .min(Comparator.comparing(Located::root)
                        .thenComparing(at -> !part.startsWith(at.format().dataFolder() + "/"))
                        .thenComparing(
                                at -> !tree.hasFolder(at.root() + at.format().dataFolder() + "/"))
                        .thenComparing(at -> formats.indexOf(at.format())));
        for (Located other : found) {
            if (!other.root().startsWith(top.orElseThrow().root())) {
                throw new UsageException("it holds several packages, such as "
                        + top.get().root() + " and " + other.root() + ". Name one");
            }
        }
        return top;
    }

    /** Reads a tree as loose files. */
    public static Suite looseFiles(FileTree tree) {
        return tree.suite(PlainLayout.cases(tree, name -> true, files -> true));
    }

    private void add(PackageFormat format) {
        if (format.descriptors().isEmpty()
                || format.dataFolder().isEmpty()
                || format.answerEnding().isEmpty()) {
            throw new UsageException("a format needs a descriptor, a folder of data and an ending for answers");
        }
        formats.removeIf(
                other -> other.isReplaceable() && !Collections.disjoint(other.descriptors(), format.descriptors()));
        for (String descriptor : format.descriptors()) {
            if (formats.stream().anyMatch(other -> other.descriptors().contains(descriptor))) {
                throw new UsageException("another format already reads " + descriptor);
            }
        }
        formats.add(format);
    }

    private Problem readAny(Path path, Toolchain toolchain) throws IOException {
        boolean isFolder = Files.isDirectory(path);
        if (!isFolder && path.toString().matches("(?is).*\\.(json|prob)")) {
            return CompanionFile.read(path, toolchain);
        }
        if (!isFolder && isZip(path)) {
            return read(path, "", toolchain);
        }
        if (!isFolder && new NearbyTests(toolchain.languages()).isSource(path)) {
            return Problem.of(new NearbyTests(toolchain.languages()).read(path), Rules.UNSTATED);
        }
        // The data of a package is judged by the package's rules, also when only a part of it is named.
        Path place = path.toAbsolutePath().normalize();
        Optional<Path> top = dataFolderOf(place).map(Path::getParent);
        if (top.isPresent()) {
            return read(top.get(), FileTree.nameOf(top.get().relativize(place)) + (isFolder ? "/" : ""), toolchain);
        }
        return isFolder ? read(path, "", toolchain) : readOneCase(place, toolchain);
    }

    /**
     * Reads the one case of a file. The case's other file lies in the same folder, or in a sibling folder such as
     * {@code out}.
     */
    private static Problem readOneCase(Path file, Toolchain toolchain) {
        Path folder = requireNonNull(file.getParent());
        boolean twoFolders = folder.getParent() != null && DataName.isRoleFolder(String.valueOf(folder.getFileName()));
        Path root = twoFolders ? requireNonNull(folder.getParent()) : folder;
        String name = FileTree.nameOf(root.relativize(file));
        FileTree tree = FileTree.open(root, twoFolders ? 2 : 1);
        return Problem.of(
                tree.suite(PlainLayout.cases(tree, any -> true, files -> files.contains(name))),
                CompanionFile.rulesIn(root, toolchain));
    }

    private Problem read(Path top, String part, Toolchain toolchain) throws IOException {
        FileTree tree = FileTree.open(top, Integer.MAX_VALUE);
        try {
            Optional<Located> found = locate(tree, part);
            return found.isPresent()
                    ? found.get().read(tree, part, toolchain)
                    : Problem.of(
                            looseFiles(tree),
                            CompanionFile.rulesIn(top, toolchain)
                                    .orElse(UnreadFormat.of(tree)
                                            .map(format -> format.looseRules(top))
                                            .orElse(Rules.UNSTATED)));
        } catch (IOException | RuntimeException e) {
            tree.close();
            throw e;
        }
    }

    private Optional<PackageFormat> formatOfData(Path folder) {
        return formats.stream()
                .filter(format -> folder.endsWith(format.dataFolder())
                        && format.descriptors().stream()
                                .map(folder::resolveSibling)
                                .anyMatch(Files::exists))
                .findFirst();
    }

    private static boolean isZip(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            return file.toString().matches("(?is).*\\.zip")
                    || Arrays.equals(in.readNBytes(4), new byte[] {'P', 'K', 3, 4});
        } catch (IOException e) {
            throw new UsageException("cannot read " + file, e);
        }
    }
}
