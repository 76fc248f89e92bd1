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
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Writes each problem into a folder of its own. It creates new files, and never replaces one. */
final class ProblemFolders {
    private final Path root;
    private final FolderPattern pattern;
    private final SourceTemplate template;
    private final Languages languages;

    /** Creates the root folder, so that a folder that cannot be written is refused at once. */
    ProblemFolders(Path root, FolderPattern pattern, SourceTemplate template, Languages languages) {
        this.pattern = pattern;
        this.root = root;
        this.template = template;
        this.languages = languages;
        try {
            Folders.createParent(root.resolve("any"));
        } catch (IOException e) {
            throw new UsageException("cannot write to " + root, e);
        }
    }

    /**
     * Writes a problem, and returns its folder. The consumer gets a message for each existing file that differs from
     * what was sent.
     */
    Path add(PostedProblem problem, Consumer<String> warnings) {
        try {
            Path folder = folderOf(problem);
            Path tests = createInside(folder.resolve("tests"));
            create(tests.resolve(Formats.SETTINGS), problem.settings().toPrettyString() + "\n", warnings);
            for (int index = 0; index < problem.samples().size(); index++) {
                PostedProblem.Sample sample = problem.samples().get(index);
                if (problem.isInteractive()) {
                    // Such a sample is the two sides of a dialogue, and not what an interactor reads.
                    create(folder.resolve("dialogue-" + (index + 1) + ".md"), sample.asDialogue(), warnings);
                    continue;
                }
                // The answer is not written if the input file holds another input.
                if (create(tests.resolve((index + 1) + ".in"), sample.input(), warnings)
                        && sample.answer().isPresent()) {
                    create(tests.resolve((index + 1) + ".out"), sample.answer().get(), warnings);
                }
            }
            if (Folders.list(folder).stream()
                    .noneMatch(file -> languages.of(file).isPresent())) {
                UserFile.create(folder.resolve(template.fileName()), template.text());
            }
            return folder;
        } catch (IOException e) {
            throw new UsageException("cannot write " + problem.name() + " in " + root.toAbsolutePath(), e);
        } catch (InvalidPathException e) {
            throw new UsageException("cannot name a folder after " + problem.name() + ". Set a UTF-8 locale");
        }
    }

    /** Returns the folder of a problem. If another problem has the same folder name, this one gets a number. */
    private Path folderOf(PostedProblem problem) throws IOException {
        List<String> names = pattern.namesFor(problem);
        Path parent = root;
        for (String name : names.subList(0, names.size() - 1)) {
            parent = createInside(parent.resolve(name));
        }
        for (int number = 1; ; number++) {
            Path folder = parent.resolve(names.get(names.size() - 1) + (number == 1 ? "" : "-" + number));
            Path settings = folder.resolve("tests").resolve(Formats.SETTINGS);
            if (!Files.exists(settings)
                    || problem.isSameAs(Settings.parse(
                            new ObjectMapper(), Text.decode(Files.readAllBytes(settings)), settings.toString()))) {
                return createInside(folder);
            }
        }
    }

    /** Creates a folder unless it exists, and refuses a link that leads out of the root. */
    private Path createInside(Path folder) throws IOException {
        if (!Files.exists(folder, NOFOLLOW_LINKS)) {
            Files.createDirectory(folder);
        }
        if (!folder.toRealPath().startsWith(root.toRealPath())) {
            throw new UsageException(folder + " is a link that leads out of " + root.toAbsolutePath());
        }
        return folder;
    }

    /** Creates a file unless it exists, and tells whether it now holds the text. */
    private static boolean create(Path file, String text, Consumer<String> warnings) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        if (!Files.exists(file, NOFOLLOW_LINKS)) {
            UserFile.create(file, ByteSource.of(text));
        } else if (!Files.isRegularFile(file) || !Arrays.equals(bytes, Files.readAllBytes(file))) {
            warnings.accept("kept " + file + ", which differs from what was sent");
            return false;
        }
        return true;
    }
}
