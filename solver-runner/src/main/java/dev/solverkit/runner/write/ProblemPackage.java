package dev.solverkit.runner.write;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.solverkit.cli.scaffold.Template;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.files.UserFile;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** Writes a small Kattis package that passes {@code verify} and can be exported. */
record ProblemPackage(String id, Path folder) {
    private static final List<String> FILES = List.of(
            "problem.yaml",
            "statement/problem.en.md",
            "input_validators/validate.py",
            "generators/generators.yaml",
            "generators/random_values.py",
            "submissions/accepted/solution.py",
            "submissions/wrong_answer/skips_negative.py",
            "data/sample/1.in",
            "data/sample/1.ans");

    ProblemPackage {
        if (!id.matches(Template.NAME)) {
            throw new UsageException("a package's id must be like sum or two-sums, but is \"" + Text.clip(id, 60)
                    + "\". To choose its folder, pass --dir");
        }
    }

    void write() throws IOException {
        if (Files.exists(folder, NOFOLLOW_LINKS)
                && !(Files.isDirectory(folder) && Folders.list(folder).isEmpty())) {
            throw new UsageException(folder + " exists, and is no empty folder. Name another with --dir");
        }
        Template template = new Template(id, Template.classNameOf(id));
        Map<String, String> values =
                Map.of("name", template.className(), "uuid", UUID.randomUUID().toString());
        for (String file : FILES) {
            UserFile.create(
                    folder.resolve(file),
                    ByteSource.of(
                            template.fill(Template.text(ProblemPackage.class, "package/" + file + ".txt"), values)));
        }
    }
}
