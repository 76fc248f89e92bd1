package dev.solverkit.runner.watch;

import dev.solverkit.cli.ExitCode;
import dev.solverkit.cli.FolderSettings;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.cli.LocalSource;
import dev.solverkit.cli.Terminal;
import dev.solverkit.cli.Written;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.layout.NearbyTests;
import dev.solverkit.core.resolve.Programs;
import dev.solverkit.exec.data.Cleanup;
import dev.solverkit.exec.program.Toolchain;
import dev.solverkit.runner.resolve.Home;
import dev.solverkit.runner.resolve.PluginPaths;
import jakarta.inject.Inject;
import jakarta.inject.Provider;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.lang.reflect.AnnotatedElement;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.ParseResult;

/**
 * Runs a command again whenever one of its files changes. Each run is a JVM of its own, so that an edit can end a run that
 * hangs, and a solver that exits does not end the watch.
 */
public final class Watch {
    private static final Duration INTERVAL = Duration.ofMillis(200);
    private static final Duration MAX_ENDING = Duration.ofSeconds(5);

    private final Provider<Toolchain> toolchain;
    private final GlobalOptions options;
    private final Programs programs;
    private final LocalSource localSource;
    private final Terminal terminal;

    @Inject
    Watch(
            Provider<Toolchain> toolchain,
            GlobalOptions options,
            Programs programs,
            LocalSource localSource,
            Terminal terminal) {
        this.toolchain = toolchain;
        this.options = options;
        this.programs = programs;
        this.localSource = localSource;
        this.terminal = terminal;
    }

    /** Returns only if the output is lost. */
    // The cleanup only has to be open.
    @SuppressWarnings("try")
    public ExitCode run(ParseResult command, String... args) throws IOException {
        List<String> words = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString()));
        words.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        Path jar = Home.runnerJar()
                .orElseThrow(() ->
                        new UsageException("--watch needs the distribution. Build it with 'mvn package -Dquick'"));
        words.addAll(List.of("-D" + WatchOption.IS_WATCHED + "=true", "-jar", jar.toString()));
        Stream.of(args).filter(word -> !word.startsWith(WatchOption.NAME)).forEach(words::add);
        ProcessBuilder builder = new ProcessBuilder(words);
        // Copying the streams would lose their relative order, and a progress bar has to be erased before the next
        // line.
        if (terminal.isTerminal(1) && terminal.isTerminal(2)) {
            builder.redirectOutput(Redirect.INHERIT).redirectError(Redirect.INHERIT);
        }
        try {
            while (true) {
                Map<Path, String> before = stamps(command);
                Process run = builder.start();
                try (Cleanup ending = new Cleanup(() -> end(run))) {
                    awaitChange(run, before, command);
                }
                terminal.clearScreen();
                terminal.error("a file has changed, so it runs again");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException("interrupted");
        }
    }

    private void awaitChange(Process run, Map<Path, String> before, ParseResult command)
            throws IOException, InterruptedException {
        run.getOutputStream().close();
        Thread out = relay(run.getInputStream(), terminal.bytes());
        Thread err = relay(run.getErrorStream(), terminal.err());
        boolean told = false;
        Map<Path, String> now = before;
        // An editor may save in several steps, so the files must also have stopped changing.
        for (Map<Path, String> last = before; now.equals(before) || !now.equals(last); now = stamps(command)) {
            last = now;
            if (!told && !run.isAlive() && !out.isAlive() && !err.isAlive()) {
                told = true;
                terminal.error("waiting for a change. Ctrl-C ends it");
            }
            terminal.requireOutput();
            Thread.sleep(INTERVAL.toMillis());
        }
    }

    private static Thread relay(InputStream from, OutputStream to) {
        Thread thread = new Thread(() -> {
            try {
                from.transferTo(to);
            } catch (IOException e) {
                // The run has been ended.
            }
        });
        thread.setDaemon(true);
        thread.start();
        return thread;
    }

    private static void end(Process run) {
        run.destroy();
        run.onExit()
                .completeOnTimeout(run, MAX_ENDING.toMillis(), TimeUnit.MILLISECONDS)
                .join()
                .destroyForcibly();
    }

    private Map<Path, String> stamps(ParseResult command) throws IOException {
        List<Path> places = new ArrayList<>(new PluginPaths(options).all());
        places.addAll(options.libraries());
        if (command.matchedPositionals().isEmpty() && !command.hasMatchedOption("--program")) {
            localSource.candidates().forEach(source -> places.addAll(around(source, true)));
        }
        for (String helper : FolderSettings.of(command.commandSpec())
                .map(FolderSettings::helpers)
                .orElse(List.of())) {
            Stream.concat(Stream.of(helper), Stream.of(helper.split("[\\s'\"]+")))
                    .filter(word -> new File(word).isFile())
                    .forEach(word -> places.add(Path.of(word)));
        }
        List<Path> outputs = new ArrayList<>();
        for (ArgSpec argument : command.matchedArgs()) {
            // What a run writes must not start the next.
            boolean written = argument.userObject() instanceof AnnotatedElement member
                    && member.isAnnotationPresent(Written.class);
            for (String value : argument.originalStringValues()) {
                for (String word :
                        written || new File(value).exists() ? List.of(value) : List.of(value.split("[\\s'\"]+"))) {
                    if (written) {
                        outputs.add(Path.of(word).toAbsolutePath().normalize());
                    } else if (!word.isEmpty() && new File(word).exists()) {
                        places.addAll(around(
                                Path.of(word), command.commandSpec().name().equals("test")));
                    }
                }
            }
        }
        return FileStamps.of(places, outputs);
    }

    private List<Path> around(Path path, boolean withCases) {
        List<Path> places = new ArrayList<>(List.of(path));
        try {
            places.addAll(programs.finder().sourcesAround(path));
        } catch (IOException e) {
            // An editor is replacing the file.
        }
        places.add(path.resolveSibling(FolderSettings.NAME));
        if (withCases && Files.isRegularFile(path)) {
            Stream.of("tests", "test", "examples").map(path::resolveSibling).forEach(places::add);
            places.addAll(new NearbyTests(toolchain.get().languages()).files(path));
        }
        return places;
    }
}
