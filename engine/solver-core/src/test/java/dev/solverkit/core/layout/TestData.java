package dev.solverkit.core.layout;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.problem.TestFile;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Test data in a folder and in a zip at once, which must read the same. Each file holds its name, unless told. */
public final class TestData {
    private final Path root;
    private final Map<String, String> files = new LinkedHashMap<>();

    TestData(Path root, String... names) {
        this.root = root;
        Arrays.stream(names).forEach(name -> files.put(name, name));
    }

    TestData with(String name, String text) {
        files.put(name, text);
        return this;
    }

    Path folder() throws IOException {
        Path folder = Files.createTempDirectory(root, "folder");
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.createDirectories(folder.resolve(file.getKey()).getParent());
            Files.writeString(folder.resolve(file.getKey()), file.getValue());
        }
        return folder;
    }

    Path zip(UnaryOperator<String> spelling) throws IOException {
        Path zip = Files.createTempFile(root, "tests", ".zip");
        try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
            for (Map.Entry<String, String> file : files.entrySet()) {
                out.putNextEntry(new ZipEntry(spelling.apply(file.getKey())));
                out.write(file.getValue().getBytes(UTF_8));
            }
        }
        return zip;
    }

    Problem problem() throws IOException {
        return problemAt(folder());
    }

    /** Returns "input > answer" for each case. */
    List<String> pairs() throws IOException {
        List<String> pairs = pairs(folder());
        assertThat(pairs(zip(name -> "./top\\" + name.replace('/', '\\')))).isEqualTo(pairs);
        return pairs;
    }

    List<String> pairs(Path path) throws IOException {
        try (Problem problem = problemAt(path)) {
            return problem.tests().cases().stream()
                    .map(test -> text(test.input()).strip() + " > "
                            + test.answer().map(this::text).orElse("none").strip())
                    .map(pair -> pair.contains("unreadable") ? "JE" : pair)
                    .toList();
        }
    }

    String text(TestFile file) {
        try {
            return file.load(root.resolve("spare")).text();
        } catch (IOException e) {
            return "unreadable";
        }
    }

    static Problem problemAt(Path path) throws IOException {
        return Formats.installed().read(path, Toolchain.on(Platform.current()));
    }
}
