package dev.solverkit.contest;

import static java.util.Objects.requireNonNullElse;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.program.Language;
import dev.solverkit.exec.program.Languages;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The source with which a problem's folder starts. */
record SourceTemplate(String fileName, ByteSource text) {
    private static final String USUAL = "cpp";

    /** Takes the user's file {@code template.ENDING} among the settings, or else ours, or else an empty one. */
    static SourceTemplate find(Optional<String> id, Languages languages) throws IOException {
        Map<String, Path> own = new TreeMap<>();
        for (Path file : Folders.config().isPresent()
                ? Folders.listIfReadable(Folders.config().get())
                : List.<Path>of()) {
            if (String.valueOf(file.getFileName()).startsWith("template.")) {
                languages.of(file).ifPresent(language -> own.putIfAbsent(language.id(), file));
            }
        }
        String chosen = id.orElse(
                own.isEmpty() || own.containsKey(USUAL)
                        ? USUAL
                        : own.keySet().iterator().next());
        Language language = languages
                .withId(chosen)
                .or(() -> languages.of(Path.of("sol." + chosen.replaceAll("[^\\w+]", ""))))
                .filter(found -> !found.onlyValidates())
                .orElseThrow(() -> new UsageException("--language must be an id such as cpp, java or python3, but is \""
                        + Text.clip(chosen, 40) + "\""));
        Path file = own.get(language.id());
        return new SourceTemplate(
                (language.id().equals("java") ? "Main" : "sol")
                        + language.words("endings").get(0),
                () -> file != null
                        ? Files.newInputStream(file)
                        : requireNonNullElse(
                                SourceTemplate.class.getResourceAsStream(language.id() + ".txt"),
                                InputStream.nullInputStream()));
    }
}
