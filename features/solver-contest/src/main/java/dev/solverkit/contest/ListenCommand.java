package dev.solverkit.contest;

import dev.solverkit.cli.Action;
import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.Terminal;
import dev.solverkit.core.UsageException;
import dev.solverkit.exec.program.Languages;
import dev.solverkit.exec.program.Toolchain;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        description = "Receive problems from the browser extension Competitive Companion.",
        footer = {"  solver listen --dir ~/contests", "  solver listen --language python3"})
final class ListenCommand implements Action {
    /** The extension posts to each of these ports. It also tries 27121, which we leave to CPH. */
    private static final List<Integer> PORTS = List.of(10043, 10045, 10042, 6174, 4244, 1327);

    @Option(
            names = "--dir",
            paramLabel = "DIR",
            description = "Put the problems in this folder, which is the current one by default.")
    Path dir = Path.of("");

    @Option(
            names = "--folders",
            paramLabel = "PATTERN",
            description =
                    "The folder of each problem, with the fields {site}, {contest}, {group}, {id} and {name}. By default "
                            + FolderPattern.DEFAULT + ".")
    String folderPattern = FolderPattern.DEFAULT;

    @Option(
            names = "--port",
            paramLabel = "N",
            description = "By default, the first free port that the extension tries.")
    @Nullable
    Integer port;

    @Option(
            names = "--language",
            paramLabel = "ID",
            description = "The language of each new source. By default it is that of your template, or else cpp.")
    @Nullable
    String language;

    private final Provider<Toolchain> toolchain;
    private final Terminal terminal;

    @Inject
    ListenCommand(Provider<Toolchain> toolchain, Terminal terminal) {
        this.toolchain = toolchain;
        this.terminal = terminal;
    }

    @Override
    public ExitCode run() throws IOException {
        if (port != null && (port < 0 || port > 65_535)) {
            throw new UsageException("--port must be between 0 and 65535, but is " + port);
        }
        FolderPattern pattern = new FolderPattern(folderPattern);
        Languages languages = toolchain.get().languages();
        ProblemFolders folders = new ProblemFolders(
                dir, pattern, SourceTemplate.find(Optional.ofNullable(language), languages), languages);
        try (Receiver receiver =
                new Receiver(port == null ? PORTS : List.of(port), problem -> store(problem, folders), this::say)) {
            say("listening on 127.0.0.1:" + receiver.port()
                    + ". Click the extension's button on a problem or a contest. Ctrl-C ends it");
            terminal.beginWaiting();
            new CountDownLatch(1).await();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return ExitCode.OK;
    }

    private synchronized void store(PostedProblem problem, ProblemFolders folders) {
        terminal.print(folders.add(problem, this::say).toString());
        terminal.out().flush();
    }

    private synchronized void say(String message) {
        terminal.error(message);
    }
}
