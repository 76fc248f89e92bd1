package dev.solverkit.core.stress;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.solverkit.core.Text;
import dev.solverkit.exec.plugin.PluginSolver;
import dev.solverkit.exec.program.Program;
import dev.solverkit.inputs.choice.Dialect;
import dev.solverkit.inputs.choice.GeneratorSource;
import dev.solverkit.inputs.choice.InputText;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Decides, without running a generator, whether its draws alone decide its input. */
final class Doubts {
    /** C is missing, since its {@code rand} has more values than a search can try. */
    private static final Map<String, Dialect> DIALECTS =
            Map.of("python3", Dialect.PYTHON, "java", Dialect.JAVA, "cpp", Dialect.CPP);

    /** How a class file names the JDK's randomness, clocks and surroundings. A plugin gets no seed. */
    private static final Pattern OUTSIDE =
            Pattern.compile("java/(?:util/[\\w/]*(?:Random\\w*|UUID|Date)|security/\\w+|time/\\w+"
                    + "|nio/file/\\w+|io/File\\w*)|(?<=\\x00[\\x01-\\x1f])(?:random|shuffle|nanoTime"
                    + "|currentTimeMillis|identityHashCode|getenv)");

    private Doubts() {}

    /** Returns why that is not known. */
    static Optional<String> about(Program generator) throws IOException {

        if (!(generator instanceof Program.Source source)
                || !DIALECTS.containsKey(source.language().id())
                || !Files.isRegularFile(source.path())) {
            return Optional.of("it is not one file of Python, C++ or Java");
        }
        List<Integer> fixed = IntStream.range(0, source.arguments().size())
                .filter(position -> !source.arguments().get(position).contains("{seed}"))
                .boxed()
                .toList();
        return GeneratorSource.foreignWords(
                        InputText.decode(Files.readAllBytes(source.path())),
                        DIALECTS.get(source.language().id()),
                        fixed)
                .map(words -> "its source has \"" + Text.clip(words.strip(), 60) + "\"");
    }

    static Optional<String> about(PluginSolver solver) throws IOException {
        if (solver.plugin().classPath().size() > 1 || !Files.isRegularFile(solver.jar())) {
            return Optional.of(
                    solver.plugin().source().isPresent()
                            ? "it is a source, which may use the files around it"
                            : "it is not one jar");
        }
        try (ZipFile jar = new ZipFile(solver.jar().toFile())) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().endsWith(".class")) {
                    Matcher name =
                            OUTSIDE.matcher(new String(jar.getInputStream(entry).readAllBytes(), ISO_8859_1));
                    if (name.find()) {
                        return Optional.of("its classes use " + name.group().replace('/', '.'));
                    }
                }
            }
        }
        return Optional.empty();
    }
}
