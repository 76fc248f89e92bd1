package dev.solverkit.exec.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Log;
import dev.solverkit.core.Text;
import dev.solverkit.exec.data.CachePart;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Store;
import dev.solverkit.exec.process.Launch;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Toolchain;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * GCC's {@code bits/stdc++.h}, compiled once for each compiler and set of flags.
 *
 * <p>It is used only for a source that includes this header before anything else, so that no {@code #define} or {@code
 * #pragma} of the source can affect it.
 *
 * @param entry the name of its folder in the store. That folder goes on the include path
 */
record PrecompiledHeader(Store store, String entry, List<String> command, Platform platform) {
    private static final String NAME = "bits/stdc++.h";
    private static final Pattern INCLUDED_FIRST = Pattern.compile(
            "(?s)(?:\\s++|//[^\\n\\\\]*+\\n|/\\*(?>.*?\\*/)){0,500}+#\\h*include\\h*<bits/stdc\\+\\+\\.h>");

    /**
     * The flags that are known to be safe. With any other, the build could read files that its source does not name.
     */
    private static final Pattern SAFE_FLAG =
            Pattern.compile("-(?:[DOUgfmw].*|W[^,]*|std=.*|I/.*|pthread|x|idirafter)|\\.|c\\+\\+-header");

    private static final String COMPILED = NAME + ".gch";

    /** What the compiler reads when it cannot use the compiled header, as for a second include. */
    private static final String STUB = "#include_next <" + NAME + ">\n";

    /** If the compiled header has not appeared after this long, it is compiled again. */
    private static final Duration MAX_COMPILE_TIME = Duration.ofMinutes(5);

    /**
     * Compiles the header, and gives it its name only after gzip has computed its checksum. So it appears complete or
     * not at all.
     */
    private static final String SCRIPT = "nice \"$@\" " + NAME + " -o part.$$ && nice gzip -1 < part.$$ | tail -c 8 > "
            + COMPILED + Store.CHECKSUM + " && mv part.$$ " + COMPILED + "; rm -f part.*";

    /** Returns the header that the given command compiles, or none if the source cannot use it. */
    static Optional<PrecompiledHeader> of(Path source, List<String> command, Language language, Toolchain toolchain)
            throws IOException {
        Platform platform = toolchain.platform();
        if (command.isEmpty()
                || !toolchain.worksAhead()
                || platform.os() != Platform.Os.LINUX
                || toolchain.cache().isEmpty()
                || platform.find("gzip").isEmpty()
                || !command.stream().skip(1).allMatch(SAFE_FLAG.asMatchPredicate())) {
            return Optional.empty();
        }
        Optional<Path> compiler = platform.find(command.get(0))
                .map(Folders::real)
                .filter(tool -> String.valueOf(tool.getFileName()).matches("(.*-)?g\\+\\+.*"));
        if (compiler.isEmpty()
                || !INCLUDED_FIRST
                        .matcher(Text.decode(Files.readAllBytes(source)))
                        .lookingAt()) {
            return Optional.empty();
        }
        List<String> folders = Stream.concat(
                        command.stream().filter(word -> word.startsWith("-I")).map(word -> word.substring(2)),
                        language.words("variables").stream()
                                .filter(name -> !platform.variable(name).isEmpty())
                                .flatMap(name -> platform.paths(name).stream()))
                .toList();
        if (folders.stream()
                .map(Path::of)
                .anyMatch(folder -> !folder.isAbsolute() || Files.exists(folder.resolve(NAME)))) {
            // The user has their own header of that name, or may have.
            return Optional.empty();
        }
        String key = List.of(command, folders, compiler.get(), Files.getLastModifiedTime(compiler.get()))
                .toString();
        return Optional.of(new PrecompiledHeader(
                CachePart.HEADERS.in(toolchain.cache().get()),
                Fingerprint.quick(key.getBytes(UTF_8)),
                command,
                platform));
    }

    Path folder() {
        return store.use(entry);
    }

    /** Tells whether the header is compiled and undamaged. A damaged one is deleted, so that it is compiled again. */
    boolean isReady() {
        try {
            if (!Files.exists(folder().resolve(COMPILED))) {
                return false;
            } else if (store.inner(entry).find(COMPILED).isPresent()
                    && Files.readString(folder().resolve(NAME), ISO_8859_1).equals(STUB)) {
                return true;
            }
            Folders.delete(folder());
        } catch (IOException e) {
            Log.fallback(PrecompiledHeader.class, "a precompiled header", "none");
        }
        return false;
    }

    /**
     * Starts compiling the header, in a process that may outlive this JVM. That process runs none of the user's code.
     */
    void start() {
        Path stub = folder().resolve(NAME);
        if (System.currentTimeMillis() - stub.toFile().lastModified() < MAX_COMPILE_TIME.toMillis()) {
            return;
        }
        try {
            store.openFolder(entry);
            Folders.createParent(stub);
            Files.writeString(stub, STUB);
            List<String> words = new ArrayList<>(
                    platform.find("setsid").map(Path::toString).stream().toList());
            words.addAll(List.of("sh", "-c", SCRIPT, "sh"));
            words.addAll(command);
            ProcessBuilder builder = new ProcessBuilder(words)
                    .directory(folder().toFile())
                    .redirectInput(Launch.NO_INPUT.toFile())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectErrorStream(true);
            builder.environment().putAll(platform.environment());
            builder.start();
        } catch (IOException e) {
            Log.fallback(PrecompiledHeader.class, "a precompiled header", "none");
        }
    }
}
