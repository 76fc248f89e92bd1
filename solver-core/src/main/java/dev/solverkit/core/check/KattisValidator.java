package dev.solverkit.core.check;

import dev.solverkit.core.data.Content;
import dev.solverkit.core.data.Folders;
import dev.solverkit.core.program.Execution;
import dev.solverkit.core.program.Runner;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A program that is called as {@code validator INPUT ANSWER FEEDBACK/ ARGS < OUTPUT}, and exits with 42 or 43. */
record KattisValidator(Runner runner, Path files) implements OutputChecker {
    private static final int ACCEPTED = 42;
    private static final int REJECTED = 43;
    private static final List<String> MESSAGES = List.of("judgemessage.txt", "teammessage.txt", "judgeerror.txt");

    @Override
    public Ruling check(Content input, Content output, Content answer, CaseRule rule) throws IOException {
        Path feedback = files.resolve("feedback");
        Folders.delete(feedback);
        List<String> arguments = new ArrayList<>(List.of(
                input.asFile(files.resolve("input")).toString(),
                answer.asFile(files.resolve("answer")).toString(),
                Files.createDirectory(feedback) + File.separator));
        arguments.addAll(rule.validatorArguments());
        Execution run = runner.run(output, arguments);
        if (run.exitCode() == ACCEPTED) {
            return Ruling.ACCEPTED;
        }
        Stream<Content> messages = MESSAGES.stream()
                .map(feedback::resolve)
                .filter(Files::isRegularFile)
                .map(Content::ofFile);
        String words = Ruling.gather(
                run.errors(), Stream.concat(messages, Stream.of(run.output())).toList());
        if (run.exitCode() == REJECTED) {
            return Ruling.rejected(words);
        }
        return Ruling.checkerFailed(
                run.failed() ? run.message() : "ended with exit code 0, but a validator must end with 42 or 43", words);
    }

    @Override
    public void close() throws IOException {
        runner.close();
    }
}
