package dev.solverkit.harden;

import dev.solverkit.core.Text;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.SourceTree;
import dev.solverkit.harden.code.Syntax;
import dev.solverkit.harden.code.TokenizedSource;
import dev.solverkit.inputs.choice.InputText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * One source file of a program, which can be rebuilt with a changed text.
 *
 * @param name the name for messages
 * @param file the file's name within the program
 */
record OriginalSource(String name, Program program, String file, TokenizedSource code) {
    private static final String SOURCES = "META-INF/sources/";
    private static final int MAX_BYTES = 256 << 10;

    /** Returns a program's files in the languages that can be mutated, the longest first. */
    static List<OriginalSource> of(Program program) throws IOException {
        List<OriginalSource> all = new ArrayList<>();
        if (program instanceof Program.Source source) {
            addSources(all, source);
        } else if (program instanceof Program.Plugin plugin) {
            addSources(all, plugin);
        }
        all.sort(Comparator.comparingInt(original -> -original.code.text().length()));
        return all;
    }

    private static void addSources(List<OriginalSource> all, Program.Source source) throws IOException {
        Optional<Syntax> syntax = Syntax.of(source.language().words("endings"));
        Map<String, ByteSource> named = source.files().named();
        for (Map.Entry<String, ByteSource> file : named.entrySet()) {
            if (source.place().isPresent() || source.language().isSource(Path.of(file.getKey()))) {
                add(
                        all,
                        source,
                        file.getKey(),
                        named.size() == 1 || source.name().endsWith(file.getKey()),
                        syntax,
                        file.getValue());
            }
        }
        Optional<Path> folder = source.place().filter(Files::isDirectory);
        if (folder.isPresent()) {
            SourceTree tree = SourceTree.of(folder.get(), source.language(), source.libraries());
            for (Path file : tree.files()) {
                add(
                        all,
                        source,
                        file.toString(),
                        false,
                        syntax,
                        () -> Files.newInputStream(tree.root().resolve(file)));
            }
        }
    }

    /** A solver is either compiled from one source, or is in a jar that may carry its sources. */
    private static void addSources(List<OriginalSource> all, Program.Plugin plugin) throws IOException {
        Optional<Path> source = plugin.solver().plugin().source();
        if (source.isPresent()) {
            Path file = source.get();
            all.add(new OriginalSource(
                    String.valueOf(file.getFileName()),
                    plugin,
                    String.valueOf(file.getFileName()),
                    new TokenizedSource(Text.decode(Files.readAllBytes(file)), Syntax.JAVA)));
        } else if (Files.isRegularFile(plugin.solver().jar())) {
            try (ZipFile jar = new ZipFile(plugin.solver().jar().toFile())) {
                for (ZipEntry entry : Collections.list(jar.entries())) {
                    if (entry.getName().matches(SOURCES + "(.*/)?\\w+\\.java")) {
                        add(
                                all,
                                plugin,
                                entry.getName().replaceFirst(".*/", ""),
                                false,
                                Optional.of(Syntax.JAVA),
                                () -> jar.getInputStream(entry));
                    }
                }
            }
        }
    }

    private static void add(
            List<OriginalSource> all,
            Program program,
            String file,
            boolean isWholeProgram,
            Optional<Syntax> syntax,
            ByteSource bytes)
            throws IOException {
        byte[] text = bytes.start(MAX_BYTES + 1);
        if (syntax.isPresent() && text.length <= MAX_BYTES) {
            // The name of a Markdown file's block ends with a line, and each message adds a line of its own.
            String whole =
                    program.isInDocument() ? program.place().orElseThrow().toString() : program.name();
            all.add(new OriginalSource(
                    isWholeProgram ? whole : whole + "/" + file,
                    program,
                    file,
                    new TokenizedSource(InputText.decode(text), syntax.get())));
        }
    }
}
