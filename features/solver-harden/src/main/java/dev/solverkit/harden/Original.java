package dev.solverkit.harden;

import dev.solverkit.core.Text;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.SourceTree;
import dev.solverkit.harden.code.Lexed;
import dev.solverkit.harden.code.Syntax;
import dev.solverkit.inputs.choice.InputText;
import java.io.IOException;
import java.io.InputStream;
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

/** One source file of a program, which can be built again with another text. */
record Original(String name, Program program, String file, Lexed code) {
    private static final String SOURCES = "META-INF/sources/";
    private static final int MAX_BYTES = 256 << 10;

    /** Returns those files of a program whose language can be changed, the longest first. */
    static List<Original> of(Program program) throws IOException {
        List<Original> all = new ArrayList<>();
        if (program instanceof Program.Source source) {
            SourceTree tree = SourceTree.of(source);
            for (Path file : tree.files()) {
                add(
                        all,
                        program,
                        file.toString(),
                        tree.named().isPresent(),
                        Syntax.of(source.language().words("endings")),
                        () -> Files.newInputStream(tree.root().resolve(file)));
            }
        } else if (program instanceof Program.Packaged packaged
                && packaged.language().isPresent()) {
            Language language = packaged.language().get();
            for (Map.Entry<String, ByteSource> file : packaged.files().entrySet()) {
                if (language.isSource(Path.of(file.getKey()))) {
                    add(
                            all,
                            program,
                            file.getKey(),
                            packaged.files().size() == 1 || packaged.name().endsWith(file.getKey()),
                            Syntax.of(language.words("endings")),
                            file.getValue());
                }
            }
        } else if (program instanceof Program.Plugin plugin) {
            addSources(all, plugin);
        }
        all.sort(Comparator.comparingInt(original -> -original.code.text().length()));
        return all;
    }

    /** A jar may carry its sources. */
    private static void addSources(List<Original> all, Program.Plugin plugin) throws IOException {
        Optional<Path> source = plugin.solver().plugin().source();
        if (source.isPresent()) {
            Path file = source.get();
            all.add(new Original(
                    String.valueOf(file.getFileName()),
                    plugin,
                    String.valueOf(file.getFileName()),
                    new Lexed(Text.decode(Files.readAllBytes(file)), Syntax.JAVA)));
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
            List<Original> all,
            Program program,
            String file,
            boolean isWhole,
            Optional<Syntax> syntax,
            ByteSource bytes)
            throws IOException {
        try (InputStream in = bytes.open()) {
            byte[] text = in.readNBytes(MAX_BYTES + 1);
            if (syntax.isPresent() && text.length <= MAX_BYTES) {
                all.add(new Original(
                        isWhole ? program.name() : program.name() + "/" + file,
                        program,
                        file,
                        new Lexed(InputText.decode(text), syntax.get())));
            }
        }
    }
}
