package dev.solverkit.exec.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.solverkit.core.Limits;
import dev.solverkit.core.Log;
import dev.solverkit.core.Text;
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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * GCC's {@code bits/stdc++.h}, compiled once for a compiler and its flags. It is used only for a source that includes
 * that before anything else, so no {@code #define} or {@code #pragma} of the source can have a bearing on it.
 *
 * @param folder its entry in the cache, which is an include path
 * @param isOnlyInclude whether the source names no other header, so that its build depends on none of its user's
 */
record PrecompiledHeader(Store store, Path folder, List<String> command, Platform platform, boolean isOnlyInclude) {
    private static final String NAME = "bits/stdc++.h";
    private static final Pattern FIRST = Pattern.compile(
            "(?s)(?:\\s++|//[^\\n\\\\]*+\\n|/\\*(?>.*?\\*/)){0,500}+#\\h*include\\h*<bits/stdc\\+\\+\\.h>");

    /** With any other word, a build could read files that its source does not name. */
    private static final Pattern PLAIN =
            Pattern.compile("-(?:[DOUgfmw].*|W[^,]*|std=.*|I/.*|pthread|x|idirafter)|\\.|c\\+\\+-header");

    private static final long ENTRY_BYTES = 160 * Limits.MEGABYTE;
    private static final int ENTRIES = 3;

    /** After so long, one that has not appeared is tried again. */
    private static final Duration MAX_MAKING = Duration.ofMinutes(5);

    /** It appears whole or not at all. */
    private static final String SCRIPT =
            "nice \"$@\" " + NAME + " -o part.$$ && mv part.$$ " + NAME + ".gch; rm -f part.*";

    /** Takes the command that makes one, and returns none if the source cannot use one. */
    static Optional<PrecompiledHeader> of(Path source, List<String> command, Language language, Toolchain toolchain)
            throws IOException {
        Platform platform = toolchain.platform();
        if (command.isEmpty()
                || !toolchain.worksAhead()
                || platform.os() != Platform.Os.LINUX
                || toolchain.cache().isEmpty()
                || !command.stream().skip(1).allMatch(PLAIN.asMatchPredicate())) {
            return Optional.empty();
        }
        Optional<Path> compiler = platform.find(command.get(0))
                .map(Folders::real)
                .filter(tool -> String.valueOf(tool.getFileName()).matches("(.*-)?g\\+\\+.*"));
        String text = Text.decode(Files.readAllBytes(source));
        Matcher first = FIRST.matcher(text);
        if (compiler.isEmpty() || !first.lookingAt()) {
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
        Store store = new Store(toolchain.cache().get().resolve("headers"), ENTRIES * ENTRY_BYTES, ENTRY_BYTES);

        return Optional.of(new PrecompiledHeader(
                store,
                store.use(Fingerprint.quick(key.getBytes(UTF_8))),
                command,
                platform,
                folders.isEmpty() && text.indexOf("include", first.end()) < 0));
    }

    /** Returns the word that lets the compiler find it, if it has been made. */
    Optional<String> flag() {
        return Optional.of("-I" + folder).filter(any -> Files.exists(folder.resolve(NAME + ".gch")));
    }

    /** Starts to make it, in a process that may outlast this one. It runs none of its user's code. */
    void startIfMissing() {
        Path stub = folder.resolve(NAME);
        if (flag().isPresent() || System.currentTimeMillis() - stub.toFile().lastModified() < MAX_MAKING.toMillis()) {
            return;
        }
        try {
            store.openFolder(String.valueOf(folder.getFileName()));
            Folders.createParent(stub);
            // The compiler reads this when it will not use the result, as for a second include.
            Files.writeString(stub, "#include_next <" + NAME + ">\n");
            List<String> words = new ArrayList<>(
                    platform.find("setsid").map(Path::toString).stream().toList());
            words.addAll(List.of("sh", "-c", SCRIPT, "sh"));
            words.addAll(command);
            ProcessBuilder builder = new ProcessBuilder(words)
                    .directory(folder.toFile())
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
