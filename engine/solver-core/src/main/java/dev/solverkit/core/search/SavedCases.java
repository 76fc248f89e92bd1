package dev.solverkit.core.search;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNull;

import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.UserFile;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.layout.NearbyTests;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.inputs.choice.InputText;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Adds cases to a folder, each under a name that is free. A case is written whole or not at all. */
public final class SavedCases {
    /** What a message adds about a case that was saved with the ending {@value Formats#GUESSED}. */
    public static final String HOW_TO_ACCEPT =
            ". If the input is legal, remove the ending " + Formats.GUESSED + " to make it a test";

    private final Path folder;
    private final String prefix;
    private final Formats formats;
    private int number;

    /** The names are the prefix, a hyphen and a number. */
    public SavedCases(Path folder, String prefix, Formats formats) {
        this.folder = folder;
        this.prefix = prefix;
        this.formats = formats;
    }

    /** Returns the prefix of a search's cases. Beside a source with samples such as {@code a1.in}, only a case that is named after the source is read. */
    public static String prefixFor(String search, Subject subject, Path folder, Toolchain toolchain) {
        return subject.program()
                .place()
                .filter(source -> Folders.real(source).resolveSibling("").equals(Folders.real(folder)))
                .filter(source -> new NearbyTests(toolchain.languages()).hasNamedSamples(source))
                .map(source -> NearbyTests.stemOf(source) + "-" + search)
                .orElse(search);
    }

    /** Throws a {@link UsageException} if a new folder of tests would take the place of the samples of several problems. */
    public static void requireNoSamplesHidden(Subject subject, Path folder, Toolchain toolchain) {
        sourceThatWouldUse(folder, subject)
                .filter(new NearbyTests(toolchain.languages())::isAmongSeveralProblems)
                .ifPresent(source -> {
                    throw new UsageException(
                            "cannot save in " + folder + ": every source beside it would then be judged on that folder,"
                                    + " and not on its own samples. Save in the folder of " + source);
                });
    }

    /** Returns what a message adds if a new folder of tests takes the place of the samples beside one source. Call it before saving. */
    public static Optional<String> noteOnHiddenSamples(Subject subject, Path folder, Toolchain toolchain) {
        return sourceThatWouldUse(folder, subject)
                .flatMap(new NearbyTests(toolchain.languages())::of)
                .map(any -> ". This folder now takes the place of the samples beside " + subject.name()
                        + ", so move those into it");
    }

    private static Optional<Path> sourceThatWouldUse(Path newFolder, Subject subject) {
        return subject.program()
                .place()
                .filter(source -> !Files.exists(newFolder) && NearbyTests.wouldBeFoundBy(source, newFolder));
    }

    /** Throws a {@link UsageException} if a folder cannot be written to, or a case in it would not be read. Call it before any work is done for the folder. */
    public static void requireUsable(Path folder, Formats formats, Toolchain toolchain) throws IOException {
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing)) {
            existing = requireNonNull(existing.getParent());
        }
        if (!Files.isDirectory(existing) || !Files.isWritable(existing)) {
            throw new UsageException("cannot save in " + folder + ": "
                    + (Files.isDirectory(existing) ? "permission denied" : "a file is in the way"));
        } else if (!formats.readsNewCasesIn(folder, toolchain)) {
            throw new UsageException("cannot save in " + folder + ": its package would not read a new test there."
                    + " Name a folder outside the package, or data/secret in a Kattis package");
        }
    }

    /** Saves a case, and returns the input's file. {@link InputText} holds any bytes that are not UTF-8. */
    public Path add(String input, Optional<String> answer) {
        return add(input, answer, Optional.empty(), true);
    }

    /**
     * Also saves a description in a file {@code .desc}, as the Kattis format has it.
     *
     * @param isLegal false for an input that may be illegal. Its files get the ending {@value Formats#GUESSED}, so that no solution is judged on it
     */
    public Path add(String input, Optional<String> answer, Optional<String> description, boolean isLegal) {
        String mark = isLegal ? "" : Formats.GUESSED;
        String name = freeName();
        List<Path> made = new ArrayList<>();
        try {
            // The input comes last, so that no run finds it without its answer.
            answer.ifPresent(text -> made.add(create(name + formats.answerEnding(folder) + mark, text)));
            description.ifPresent(text -> made.add(create(name + ".desc" + mark, text + "\n")));
            return create(name + ".in" + mark, input);
        } catch (UsageException e) {
            made.forEach(file -> file.toFile().delete());
            throw e;
        }
    }

    private Path create(String name, String text) {
        Path file = folder.resolve(name);
        UserFile.create(file, () -> new ByteArrayInputStream(InputText.encode(text)));
        return file;
    }

    private String freeName() {
        while (true) {
            String name = prefix + "-" + ++number;
            if (Stream.of(".in", ".out", ".ans", ".desc")
                    .flatMap(ending -> Stream.of(ending, ending + Formats.GUESSED))
                    .noneMatch(ending -> Files.exists(folder.resolve(name + ending), NOFOLLOW_LINKS))) {
                return name;
            }
        }
    }
}
