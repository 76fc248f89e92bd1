package dev.solverkit.core.resolve;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNull;

import dev.solverkit.core.judge.Subject;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.program.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Keeps sources that are judged together from using each other, as an import of a classmate's {@code random.py} would. */
public final class Classmates implements AutoCloseable {
    private final Set<Path> listed;
    private @Nullable Scratch scratch;

    public Classmates(List<Subject> all) {
        listed = all.stream()
                .flatMap(subject -> subject.program().place().stream())
                .map(Folders::real)
                .collect(Collectors.toSet());
    }

    /** Returns a source that names another of them as a copy, beside the files that it names and that are not among them. */
    public Subject apart(Subject subject) throws IOException {
        if (!(subject.program() instanceof Program.Source source)
                || !Files.isRegularFile(source.path())
                || !Files.isReadable(source.path())) {
            return subject;
        }
        Path own = Folders.real(source.path());
        String text = Files.readString(own, ISO_8859_1);
        Set<String> words = Set.copyOf(List.of(text.split("\\W+")));
        boolean includesFiles = !source.language().words("preprocess").isEmpty();
        List<Path> named = Folders.listIfReadable(requireNonNull(own.getParent())).stream()
                .filter(file -> {
                    String name = String.valueOf(file.getFileName());
                    return !file.equals(own)
                            && (includesFiles
                                    ? text.contains(name)
                                    : source.language().isSource(file)
                                            && words.contains(name.replaceFirst("\\.[^.]*$", "")))
                            && Files.isRegularFile(file);
                })
                .toList();
        if (Collections.disjoint(named, listed)) {
            return subject;
        }
        scratch = scratch == null ? new Scratch() : scratch;
        Path folder = scratch.newFolder();
        for (Path file : named) {
            if (!listed.contains(file)) {
                Files.copy(file, folder.resolve(file.getFileName()));
            }
        }
        return subject.with(new Program.Source(
                source.name(),
                Files.copy(own, folder.resolve(own.getFileName())),
                source.language(),
                source.arguments(),
                source.libraries()));
    }

    @Override
    public void close() {
        if (scratch != null) {
            scratch.close();
        }
    }
}
