package dev.solverkit.packages.model;

import dev.solverkit.core.files.FileTree;
import dev.solverkit.exec.data.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Decides which symbolic links out of a package are followed. A link is followed if it stays in the contest's folder or
 * the Git repository, and leads to no hidden file. Any other link could show the user's own files to a stranger's
 * package.
 */
public final class LinkPolicy {
    private static final List<String> CONTEST_FILES = List.of("contest.yaml", "problems.yaml", "contest.xml");

    private final FileTree tree;
    private final String root;
    private final Optional<Path> packageFolder;
    private final List<Path> shared = new ArrayList<>();

    /** Takes the folder that the user named as the contest, if any. */
    public LinkPolicy(FileTree tree, String root, Optional<Path> contest) {
        this.tree = tree;
        this.root = root;
        packageFolder = tree.path(root).map(Folders::real);
        Stream.concat(contest.stream(), tree.path("").stream())
                .map(Folders::real)
                .forEach(shared::add);
        packageFolder
                .map(Path::getParent)
                .filter(folder -> CONTEST_FILES.stream().map(folder::resolve).anyMatch(Files::exists))
                .ifPresent(shared::add);
        Stream.iterate(packageFolder.orElse(null), Objects::nonNull, Path::getParent)
                .filter(folder -> Files.exists(folder.resolve(".git")))
                .findFirst()
                .ifPresent(shared::add);
        // Some people keep their whole home folder in a repository, and that must not be shared.
        shared.removeIf(Folders.real(Path.of(System.getProperty("user.home")))::startsWith);
    }

    /** Tells whether a file may be read. */
    boolean allows(String file) {
        return tree.refusal(root + file).isEmpty() && outside(file).stream().allMatch(this::isShared);
    }

    /**
     * Makes the links that are not followed unreadable. Returns findings that list them, and the links that are
     * followed.
     */
    public List<Finding> enforce() {
        Set<String> followed = new TreeSet<>();
        Set<String> refused = new TreeSet<>();
        for (String name : tree.namesIn(root)) {
            String file = name.substring(root.length());
            if (tree.refusal(name).isEmpty()) {
                outside(file).ifPresent(target -> {
                    if (isShared(target)) {
                        followed.add(outermost(file, any -> true));
                    } else {
                        refused.add(outermost(file, other -> !isShared(other)));
                    }
                });
            }
        }
        List<Finding> findings = new ArrayList<>();
        for (String link : refused) {
            if (tree.hasFolder(root + link + "/") && !link.startsWith("data/")) {
                findings.add(Finding.of(Finding.Kind.SKIPPED, link, "it is a link to a folder that is not read"));
            }
            tree.refuse(
                    root + link,
                    link
                            + " is a link that leads out of the package, its contest and its repository, or to a hidden file");
        }
        UnusedParts.some(
                        "links",
                        "these lead outside the package, so the package does not stand alone until it is exported",
                        List.copyOf(followed))
                .ifPresent(findings::add);
        UnusedParts.some(
                        "links",
                        "not followed, since they lead out of the contest and its repository, or to a hidden file",
                        List.copyOf(refused))
                .ifPresent(findings::add);
        return findings;
    }

    /** Returns the shortest prefix of a path that leads out of the package, to a place that the predicate accepts. */
    private String outermost(String file, Predicate<Path> place) {
        return UnusedParts.foldersOf(file)
                .map(folder -> folder.substring(0, folder.length() - 1))
                .filter(folder -> outside(folder).filter(place).isPresent())
                .findFirst()
                .orElse(file);
    }

    /** Returns the real path of a file, unless that is among the package's own files. */
    private Optional<Path> outside(String file) {
        return packageFolder.flatMap(top -> Optional.of(Folders.real(top.resolve(file)))
                .filter(real -> !real.equals(top.resolve(file)) && !isVisibleIn(top, real)));
    }

    private boolean isShared(Path real) {
        return shared.stream().anyMatch(folder -> isVisibleIn(folder, real));
    }

    private static boolean isVisibleIn(Path folder, Path real) {
        return real.startsWith(folder)
                && !FileTree.nameOf(folder.relativize(real)).matches("(?s)(.*/)?\\.(?!timelimit$).*");
    }
}
