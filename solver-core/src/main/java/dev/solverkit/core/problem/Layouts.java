package dev.solverkit.core.problem;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.UsageException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;

/** Tells which kind of test data a path holds. */
public final class Layouts {
    private Layouts() {}

    /** Returns the ending that an answer must have to be found in a folder. */
    public static String answerEnding(Path folder) {
        return enclosingPackage(folder.toAbsolutePath().normalize())
                        .filter(Layouts::isKattis)
                        .isPresent()
                ? ".ans"
                : ".out";
    }

    static Problem read(Path path) throws IOException {
        boolean isFolder = Files.isDirectory(path);
        if (!isFolder && path.toString().matches("(?is).*\\.(json|prob)")) {
            return CompanionFile.read(path);
        }
        if (!isFolder && isZip(path)) {
            return read(FileTree.open(path, Integer.MAX_VALUE), tree -> read(tree, ""));
        }
        // The data of a package is judged by the package's rules, also when only a part of it is named.
        Path place = path.toAbsolutePath().normalize();
        Optional<Path> root = enclosingPackage(place);
        if (root.isPresent()) {
            String part = FileTree.nameOf(root.get().relativize(place)) + (isFolder ? "/" : "");
            return read(FileTree.open(root.get(), Integer.MAX_VALUE), tree -> read(tree, part));
        }
        return isFolder ? read(FileTree.open(path, Integer.MAX_VALUE), tree -> read(tree, "")) : readOneCase(place);
    }

    /** The other file of the case lies in the same folder, or in one beside it such as {@code out}. */
    private static Problem readOneCase(Path file) throws IOException {
        Path folder = requireNonNull(file.getParent());
        boolean twoFolders = folder.getParent() != null && DataName.isRoleFolder(String.valueOf(folder.getFileName()));
        Path root = twoFolders ? requireNonNull(folder.getParent()) : folder;
        String name = FileTree.nameOf(root.relativize(file));
        return read(
                FileTree.open(root, twoFolders ? 2 : 1),
                tree -> plain(tree, files -> files.contains(name), Rules.UNSTATED));
    }

    private static Problem read(FileTree tree, Function<FileTree, Problem> reader) throws IOException {
        try {
            return reader.apply(tree);
        } catch (UsageException e) {
            tree.close();
            throw e;
        }
    }

    private static Problem read(FileTree tree, String part) {
        NavigableSet<String> packages = new TreeSet<>();
        for (String name : tree.names()) {
            String folder = name.substring(0, name.lastIndexOf('/') + 1);
            String file = name.substring(folder.length());
            if (file.equals(PolygonPackage.DESCRIPTOR)
                    || file.equals(DomjudgeIni.FILE)
                    || (file.equals(KattisPackage.DESCRIPTOR) && isKattis(tree, folder))) {
                packages.add(folder);
            }
        }
        if (packages.isEmpty()) {
            return plain(tree, files -> true, Rules.UNSTATED);
        }
        String root = packages.first();
        if (!packages.last().startsWith(root)) {
            throw new UsageException(
                    "the test data holds several packages, such as " + root + " and " + packages.last() + ". Name one");
        }
        if (isKattis(tree, root) && !part.startsWith("tests/")) {
            return new KattisPackage(tree, root).read(part);
        }
        return tree.has(root + PolygonPackage.DESCRIPTOR)
                ? PolygonPackage.read(tree, root, part)
                // DOMjudge's older packages have their cases as loose files.
                : plain(tree, files -> true, new KattisPackage(tree, root).rules());
    }

    private static Problem plain(FileTree tree, Predicate<List<String>> wanted, Rules rules) {
        return Problem.of(tree.suite(PlainLayout.cases(tree, name -> true, wanted)), rules);
    }

    private static Optional<Path> enclosingPackage(Path place) {
        for (Path folder = place; folder.getParent() != null; folder = folder.getParent()) {
            if ((folder.endsWith("data") && isKattis(folder.getParent()))
                    || (folder.endsWith("tests") && Files.exists(folder.resolveSibling(PolygonPackage.DESCRIPTOR)))) {
                return Optional.of(folder.getParent());
            }
        }
        return Optional.empty();
    }

    private static boolean isKattis(Path folder) {
        return Files.exists(folder.resolve(KattisPackage.DESCRIPTOR)) || Files.exists(folder.resolve(DomjudgeIni.FILE));
    }

    private static boolean isKattis(FileTree tree, String folder) {
        return (tree.has(folder + KattisPackage.DESCRIPTOR) || tree.has(folder + DomjudgeIni.FILE))
                && tree.hasFolder(folder + "data/");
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
