package dev.solverkit.contest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.UserFile;
import dev.solverkit.core.layout.Formats;
import dev.solverkit.core.layout.Settings;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.program.Languages;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Writes each problem into a folder of its own. It only ever makes new files. */
final class ProblemFolders {
    private static final int MAX_NAME = 60;
    private static final Pattern DEVICE = Pattern.compile("(?i)con|prn|aux|nul|(com|lpt)\\d");

    private final Path root;
    private final SourceTemplate template;
    private final Languages languages;

    /** Makes the root, so that a place which cannot be written is refused at once. */
    ProblemFolders(Path root, SourceTemplate template, Languages languages) {
        this.root = root;
        this.template = template;
        this.languages = languages;
        try {
            Folders.createParent(root.resolve("any"));
        } catch (IOException e) {
            throw new UsageException("cannot write to " + root, e);
        }
    }

    /** Returns the problem's folder. Takes what is told of each file that differs from what was sent, and so stays. */
    Path add(Posted problem, Consumer<String> kept) {
        try {
            Path folder = folderOf(problem);
            Path tests = inside(folder.resolve("tests"));
            create(tests.resolve(Formats.SETTINGS), problem.settings().toPrettyString() + "\n", kept);
            for (int index = 0; index < problem.samples().size(); index++) {
                Posted.Sample sample = problem.samples().get(index);
                // An answer must not come to lie beside another input.
                if (create(tests.resolve((index + 1) + ".in"), sample.input(), kept)
                        && !sample.answer().isEmpty()) {
                    create(tests.resolve((index + 1) + ".out"), sample.answer(), kept);
                }
            }
            if (Folders.list(folder).stream()
                    .noneMatch(file -> languages.of(file).isPresent())) {
                UserFile.create(folder.resolve(template.fileName()), template.text());
            }
            return folder;
        } catch (IOException e) {
            throw new UsageException("cannot write " + problem.name() + " in " + root.toAbsolutePath(), e);
        }
    }

    /** Two problems whose names come out the same get a number. */
    private Path folderOf(Posted problem) throws IOException {
        Path contest = inside(root.resolve(plain(problem.contest(), "contest")));
        for (int number = 1; ; number++) {
            Path folder = contest.resolve(plain(problem.name(), "problem") + (number == 1 ? "" : "-" + number));
            Path settings = folder.resolve("tests").resolve(Formats.SETTINGS);
            if (!Files.exists(settings)
                    || problem.isSameAs(Settings.parse(
                            new ObjectMapper(), Text.decode(Files.readAllBytes(settings)), settings.toString()))) {
                return inside(folder);
            }
        }
    }

    /** Makes a folder, unless it is there. A link may not lead out of the root. */
    private Path inside(Path folder) throws IOException {
        if (!Files.exists(folder, NOFOLLOW_LINKS)) {
            Files.createDirectory(folder);
        }
        if (!folder.toRealPath().startsWith(root.toRealPath())) {
            throw new UsageException(folder + " is a link that leads out of " + root.toAbsolutePath());
        }
        return folder;
    }

    /** Tells whether the file now holds the text. */
    private static boolean create(Path file, String text, Consumer<String> kept) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        if (!Files.exists(file, NOFOLLOW_LINKS)) {
            UserFile.create(file, ByteSource.of(text));
        } else if (!Files.isRegularFile(file) || !Arrays.equals(bytes, Files.readAllBytes(file))) {
            kept.accept("kept " + file + ", which differs from what was sent");
            return false;
        }
        return true;
    }

    /** Returns a name that is one plain word on any system and in any shell. */
    private static String plain(String name, String fallback) {
        String words = Normalizer.normalize(name, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}", "")
                .replaceAll("[^A-Za-z0-9]+", "-")
                .replaceFirst("^-", "");
        String shorter = words.substring(0, Math.min(MAX_NAME, words.length())).replaceFirst("-$", "");
        return shorter.isEmpty() ? fallback : DEVICE.matcher(shorter).matches() ? shorter + "-" + fallback : shorter;
    }
}
