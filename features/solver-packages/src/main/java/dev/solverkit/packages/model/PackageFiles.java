package dev.solverkit.packages.model;

import static java.util.stream.Collectors.joining;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.FileTree;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.program.CompileError;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Languages;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The files of one package, by their paths in it. */
public final class PackageFiles {
    /**
     * Packages have validators and submissions in Bash. Elsewhere a shell script is simply a command, and has no
     * language.
     */
    private static final Language BASH = new Language(
            "bash",
            Map.of(
                    "endings",
                    List.of(".sh", ".bash"),
                    "entry",
                    List.of("main.sh"),
                    "run",
                    List.of("bash", "{source}")));

    private static final String PYPY = "pypy3";

    public final FileTree tree;
    public final String root;

    public final Toolchain toolchain;

    /** Whether missing files are generated again even if they are cached. */
    final boolean isFresh;

    private final Languages languages;
    private final LinkPolicy links;

    /** For a command that gives no warnings on links. A link that is not followed is unreadable all the same. */
    public PackageFiles(FileTree tree, String root, Toolchain toolchain) {
        this(tree, root, toolchain, new LinkPolicy(tree, root, Optional.empty()), false);
        links.enforce();
    }

    public PackageFiles(FileTree tree, String root, Toolchain toolchain, LinkPolicy links, boolean isFresh) {
        this.links = links;
        this.isFresh = isFresh;
        this.toolchain = toolchain;
        languages = toolchain.languages();
        this.tree = tree;
        this.root = root;
    }

    public boolean has(String file) {
        return tree.has(root + file);
    }

    /** Returns the text of a file. A missing file reads as empty. */
    public String text(String file) {
        return has(file) ? Text.decode(tree.settings(root + file)) : "";
    }

    /** Returns the paths of all the files below a folder. The folder's path must end with a slash. */
    public List<String> below(String folder) {
        return tree.namesIn(root + folder).stream()
                .map(name -> name.substring(root.length()))
                .toList();
    }

    /** Returns the paths of a folder's direct children. */
    public List<String> in(String folder) {
        return below(folder).stream()
                .map(file -> folder + file.substring(folder.length()).split("/", 2)[0])
                .distinct()
                .toList();
    }

    /** Returns a source file. Opening it fails if it leads out of the package. */
    public ByteSource source(String file) {
        return () -> {
            requireInside(file);
            return tree.source(root + file).open();
        };
    }

    /** Tells whether a file exists, and is not a link that the {@link LinkPolicy} refuses. */
    public boolean canRead(String file) {
        return has(file) && links.allows(file);
    }

    /** Returns the program as missing, if one of its files is a link that the {@link LinkPolicy} refuses. */
    public Optional<PackageProgram> unreadable(String name, Collection<String> paths) {
        return paths.stream()
                .filter(file -> has(file) && !canRead(file))
                .findFirst()
                .map(file -> PackageProgram.missing(
                        name, file + " leads out of the package, or nowhere. Put a copy of the file in its place"));
    }

    /** Throws a {@link UsageException} for a file that is missing, or a path or link that leads out of the package. */
    public void requireInside(String file) {
        if (file.matches("(?s)(/|.*\\\\|(.*/)?\\.\\.(/|$)).*") || (has(file) && !links.allows(file))) {
            throw new UsageException(
                    file + " leads out of the package, or nowhere. Put a copy of the file in its place");
        } else if (!has(file)) {
            throw new UsageException("the package lacks " + file);
        }
    }

    /**
     * Makes a program of some files, and works out its language and entry point.
     *
     * @param files by their names in the program's own folder
     * @param language the language's id, if the package states one
     * @param entry the file or the class to start, if the package states one
     */
    public PackageProgram program(
            String name, Map<String, ByteSource> files, Optional<String> language, Optional<String> entry)
            throws IOException {
        Set<Language> found = new LinkedHashSet<>();
        for (Map.Entry<String, ByteSource> file : files.entrySet()) {
            languageOf(file.getKey(), file.getValue()).ifPresent(found::add);
        }
        if (language.isPresent()) {
            found = new LinkedHashSet<>(languages
                    .withId(language.get())
                    .or(() -> Optional.of(BASH).filter(bash -> bash.id().equals(language.get())))
                    .stream()
                    .toList());
        }
        if (found.size() > 1) {
            found.removeIf(other -> other.equals(BASH) || other.onlyValidates());
        }
        if (found.isEmpty()) {
            String kinds = files.keySet().stream()
                    .map(file -> file.replaceFirst(".*(?=\\.)", ""))
                    .distinct()
                    .collect(joining(" or "));
            return PackageProgram.missing(name, "no language is set up for " + language.orElse(kinds));
        } else if (found.size() > 1) {
            return PackageProgram.of(new CompileError(name, name + " has sources in several languages", ""));
        }
        Language chosen = found.iterator().next();
        Optional<String> tool = chosen.missingTool(toolchain.platform());
        if (tool.isPresent()) {
            return PackageProgram.missing(name, tool.get() + " is not installed");
        }
        // When a shebang or a setting chose the language, the files may have another language's ending. They still
        // count as sources.
        List<String> endings = files.keySet().stream()
                .filter(file -> languageOf(file).isPresent() && !BASH.isSource(Path.of(file)))
                .map(file -> file.replaceFirst(".*(?=\\.)", ""))
                .toList();
        Language effective = files.keySet().stream().map(Path::of).anyMatch(chosen::isSource)
                ? chosen
                : chosen.with("endings", endings);
        Optional<String> only = files.size() == 1 ? files.keySet().stream().findFirst() : Optional.empty();
        if (entry.isPresent() && effective.id().equals("java")) {
            return PackageProgram.of(
                    Program.Source.inPackage(name, files, effective.with("entry", List.of(entry.get())), only));
        }
        // A script may be named without its ending.
        Optional<String> start = entry.flatMap(stated -> files.keySet().stream()
                .filter(file -> effective.isSource(Path.of(file)))
                .filter(file -> file.equals(stated) || stem(file).equals(stated))
                .findFirst());
        if (entry.isPresent()
                && start.isEmpty()
                && only.isEmpty()
                && effective.values().containsKey("entry")) {
            return PackageProgram.of(new CompileError(name, name + " lacks its entry point " + entry.get(), ""));
        }
        return PackageProgram.of(Program.Source.inPackage(
                name,
                files,
                start.map(file -> effective.with("entry", List.of(file))).orElse(effective),
                start.or(() -> only)));
    }

    /** Makes a Python program run on PyPy, if that is installed and the user has chosen no interpreter. */
    public PackageProgram onPyPy(PackageProgram program) {
        boolean isChosen = languages.isSetByUser("python3.compiler") || languages.isSetByUser("python3.run");
        return isChosen || toolchain.platform().find(PYPY).isEmpty()
                ? program
                : program.withCompiler("python3", usual -> List.of(PYPY));
    }

    public boolean isLanguage(String id) {
        return id.equals(BASH.id()) || languages.withId(id).isPresent();
    }

    public Optional<Language> languageOf(String file) {
        return languages.of(Path.of(file)).or(() -> Optional.of(BASH).filter(bash -> bash.isSource(Path.of(file))));
    }

    /** Returns the language of a source by its ending, unless its first line names another. */
    public Optional<Language> languageOf(String file, ByteSource source) throws IOException {
        if (languageOf(file).isEmpty()) {
            return Optional.empty();
        }
        return languages
                .ofShebang(Text.decode(source.start(100)).split("\n", -1)[0])
                .or(() -> languageOf(file));
    }

    /** Returns a path without the ending of its file. */
    public static String stem(String file) {
        return file.lastIndexOf('.') > file.lastIndexOf('/') ? file.substring(0, file.lastIndexOf('.')) : file;
    }

    public static String lastPart(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    /** Returns the folder of a path. The package's top folder is the empty path. */
    public static String groupOf(String name) {
        return name.substring(0, Math.max(0, name.lastIndexOf('/')));
    }
}
