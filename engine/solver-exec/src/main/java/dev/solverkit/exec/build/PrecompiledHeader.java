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
 * GCC's {@code bits/stdc++.h}, compiled once for a compiler and its flags. It is used only for a source that includes
 * that before anything else, so no {@code #define} or {@code #pragma} of the source can have a bearing on it.
 *
 * @param entry its name in the store. That folder is an include path
 */
record PrecompiledHeader(Store store, String entry, List<String> command, Platform platform) {
    private static final String NAME = "bits/stdc++.h";
    private static final Pattern FIRST = Pattern.compile(
            "(?s)(?:\\s++|//[^\\n\\\\]*+\\n|/\\*(?>.*?\\*/)){0,500}+#\\h*include\\h*<bits/stdc\\+\\+\\.h>");

    /** With any other word, a build could read files that its source does not name. */
    private static final Pattern PLAIN =
            Pattern.compile("-(?:[DOUgfmw].*|W[^,]*|std=.*|I/.*|pthread|x|idirafter)|\\.|c\\+\\+-header");

    private static final String COMPILED = NAME + ".gch";

    /** The compiler reads this in place of the header when it will not use the compiled one, as for a second include. */
    private static final String STUB = "#include_next <" + NAME + ">\n";

    /** After so long, one that has not appeared is tried again. */
    private static final Duration MAX_MAKING = Duration.ofMinutes(5);

    /** The header appears whole or not at all, after the checksum that gzip works out for it. */
    private static final String SCRIPT = "nice \"$@\" " + NAME + " -o part.$$ && nice gzip -1 < part.$$ | tail -c 8 > "
            + COMPILED + Store.CHECKSUM + " && mv part.$$ " + COMPILED + "; rm -f part.*";

    /** Takes the command that makes one, and returns none if the source cannot use one. */
    static Optional<PrecompiledHeader> of(Path source, List<String> command, Language language, Toolchain toolchain)
            throws IOException {
        Platform platform = toolchain.platform();
        if (command.isEmpty()
                || !toolchain.worksAhead()
                || platform.os() != Platform.Os.LINUX
                || toolchain.cache().isEmpty()
                || platform.find("gzip").isEmpty()
                || !command.stream().skip(1).allMatch(PLAIN.asMatchPredicate())) {
            return Optional.empty();
        }
        Optional<Path> compiler = platform.find(command.get(0))
                .map(Folders::real)
                .filter(tool -> String.valueOf(tool.getFileName()).matches("(.*-)?g\\+\\+.*"));
        if (compiler.isEmpty()
                || !FIRST.matcher(Text.decode(Files.readAllBytes(source))).lookingAt()) {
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
            // Its user has another header of that name, or may have.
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

    /** Tells whether it has been made and is whole. A damaged one is deleted, so that it is made again. */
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
            Log.debug(PrecompiledHeader.class, "fallback", "from", "a precompiled header", "to", "none");
        }
        return false;
    }

    /** Starts to make it, in a process that may outlast this one. That process runs none of the user's code. */
    void start() {
        Path stub = folder().resolve(NAME);
        if (System.currentTimeMillis() - stub.toFile().lastModified() < MAX_MAKING.toMillis()) {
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
            Log.debug(PrecompiledHeader.class, "fallback", "from", "a precompiled header", "to", "none");
        }
    }
}
