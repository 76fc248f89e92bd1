package dev.solverkit.core.check;

import dev.solverkit.core.Text;
import dev.solverkit.core.Verdict;
import dev.solverkit.exec.data.Content;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Execution;
import dev.solverkit.exec.program.Runner;
import dev.solverkit.exec.run.Interaction;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/**
 * An output validator that is called as {@code validator INPUT ANSWER FEEDBACK/ ARGS < OUTPUT}, and exits with 42 or
 * 43.
 *
 * @param interactive whether the validator talks to the solution, rather than only reading its output
 * @param passes how many times the validator may have the solution run on one case
 */
public record KattisValidator(Runner runner, Path files, boolean interactive, int passes)
        implements OutputChecker, Interactor {
    private static final int ACCEPTED = 42;
    private static final int REJECTED = 43;
    private static final int MAX_MESSAGE = 10_000;
    private static final List<String> MESSAGES = List.of("judgemessage.txt", "teammessage.txt", "judgeerror.txt");

    @Override
    public Ruling check(Content input, Content output, Content answer, CaseRule rule) throws IOException {
        emptyFeedback();
        return ruling(runner.run(output, arguments(input, answer, rule)));
    }

    @Override
    public Exchange conduct(Runner solution, Content firstInput, Content answer, CaseRule rule) throws IOException {
        emptyFeedback();
        Path next = feedback().resolve("nextpass.in");
        Content input = firstInput;
        Usage most = Usage.NONE;
        for (int pass = 1; ; pass++) {
            Exchange last = interactive ? talk(solution, input, answer, rule) : listen(solution, input, answer, rule);
            most = most.max(last.solution().usage());
            Ruling ruling = last.ruling();
            if (Files.exists(next) && !last.solution().failed() && ruling.verdict() != Verdict.JE) {
                if (ruling.verdict() == Verdict.AC && pass < passes) {
                    input = Content.ofFile(
                            Files.move(next, files.resolve("pass"), StandardCopyOption.REPLACE_EXISTING));
                    continue;
                }
                ruling = Ruling.failed(
                        judge(),
                        ruling.verdict() == Verdict.AC
                                ? "it asked for more than " + passes + " passes"
                                : "it rejected the output and asked for another pass",
                        "");
            }
            List<String> dialogue = passes == 1
                    ? last.dialogue()
                    : Stream.concat(Stream.of("(pass " + pass + ")"), last.dialogue().stream())
                            .toList();
            return new Exchange(last.solution().with(most), ruling, dialogue);
        }
    }

    @Override
    public void close() throws IOException {
        runner.close();
    }

    /** Calls the program as an input validator is called: with a text on standard input, and no arguments. */
    boolean acceptsWithoutFiles(Content text) throws IOException {
        return runner.run(text, List.of()).exitCode() == ACCEPTED;
    }

    private Exchange listen(Runner solution, Content input, Content answer, CaseRule rule) throws IOException {
        Execution run = solution.run(input, rule.arguments());
        return new Exchange(
                run,
                run.failed() ? Ruling.ACCEPTED : ruling(runner.run(run.output(), arguments(input, answer, rule))),
                List.of());
    }

    /** The validator's own failure takes precedence over the solution's, as in the format's reference tools. */
    private Exchange talk(Runner solution, Content input, Content answer, CaseRule rule) throws IOException {
        Interaction.Ended ended = Interaction.conduct(
                solution, rule.arguments(), runner, arguments(input, answer, rule), code -> code == ACCEPTED);
        Ruling ruling = ruling(ended.interactor());
        boolean excused = (ruling.verdict() == Verdict.JE && !ended.interactorWasStopped())
                || (ruling.verdict() == Verdict.WA && ended.interactorWasFirst());
        return new Exchange(excused ? ended.solution().excused() : ended.solution(), ruling, ended.lastLines());
    }

    private String judge() {
        return interactive ? Ruling.INTERACTOR : Ruling.OUTPUT_VALIDATOR;
    }

    private Path feedback() {
        return files.resolve("feedback");
    }

    private void emptyFeedback() throws IOException {
        Folders.delete(feedback());
        Files.createDirectory(feedback());
    }

    private List<String> arguments(Content input, Content answer, CaseRule rule) throws IOException {
        List<String> arguments = new ArrayList<>(List.of(
                input.asFile(files.resolve("input")).toString(),
                answer.asFile(files.resolve("answer")).toString(),
                feedback() + File.separator));
        arguments.addAll(rule.validatorArguments());
        return arguments;
    }

    private Ruling ruling(Execution run) throws IOException {
        Ruling ruling = Ruling.ACCEPTED;
        if (run.exitCode() != ACCEPTED) {
            Stream<Content> messages = MESSAGES.stream()
                    .map(feedback()::resolve)
                    .filter(Files::isRegularFile)
                    .map(Content::ofFile);
            String words = Ruling.gather(
                    run.errors(),
                    Stream.concat(messages, Stream.of(run.output())).toList());
            if (run.exitCode() != REJECTED) {
                return Ruling.failed(
                        judge(),
                        run.failed()
                                ? run.message()
                                : "ended with exit code 0, but an output validator must end with 42 or 43",
                        words,
                        run);
            }
            ruling = Ruling.rejected(judge(), words);
        }
        try {
            String judgeMessage = Text.clip(text(MESSAGES.get(0)).orElse(""), MAX_MESSAGE);
            return ruling.with(number("score.txt"), new Feedback(number("score_multiplier.txt"), judgeMessage));
        } catch (NumberFormatException e) {
            return Ruling.failed(judge(), String.valueOf(e.getMessage()), "");
        }
    }

    private Optional<String> text(String name) throws IOException {
        Path file = feedback().resolve(name);
        return Files.isRegularFile(file) ? Optional.of(Content.ofFile(file).text()) : Optional.empty();
    }

    private OptionalDouble number(String name) throws IOException {
        Optional<String> text = text(name).map(String::strip);
        if (text.isPresent() && !Text.isDecimal(text.get())) {
            throw new NumberFormatException(
                    "its " + name + " must hold a number, but holds \"" + Text.clip(text.get(), 40) + "\"");
        }
        return text.stream().mapToDouble(Double::parseDouble).findFirst();
    }
}
