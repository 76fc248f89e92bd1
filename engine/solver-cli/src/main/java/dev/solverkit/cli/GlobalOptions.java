package dev.solverkit.cli;

import static java.util.Objects.requireNonNullElse;

import dev.solverkit.SolverKit;
import dev.solverkit.core.report.Events;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The options that every command takes. */
@Command(
        name = "solver",
        synopsisSubcommandLabel = "COMMAND",
        commandListHeading = "",
        description = "Runs solvers for contest problems, and shows whether they are right.",
        footerHeading = "%nExamples:%n",
        footer = {
            "  solver test sol.cpp --tests cases.zip",
            "  solver stress sol.cpp --generator gen.py --reference brute.py",
            "  solver verify contest/*/",
            "  solver explain dirichlet 2 2 10",
            "  solver new Nim.java --game",
            "",
            "Exit codes: 0 done and passed, 1 the solver is at fault, 2 the call or its input is at fault, 3 no verdict"
                    + " was possible."
        })
public final class GlobalOptions {
    /** The description of {@code --json}, which several commands take. */
    public static final String JSON = "Print one JSON object instead.";

    enum LogLevel {
        OFF,
        ERROR,
        WARN,
        INFO,
        DEBUG
    }

    private final List<Path> plugins = new ArrayList<>();
    private final List<Path> libraries = new ArrayList<>();
    private final List<String> allowedWrites = new ArrayList<>();

    @Option(
            names = "--log-file",
            paramLabel = "FILE|-",
            scope = ScopeType.INHERIT,
            order = 91,
            description = "Append the JSON log to this file, or with - write it to standard error.")
    @Written
    @Nullable
    Path logFile;

    @Option(
            names = "--log-level",
            paramLabel = "LEVEL",
            scope = ScopeType.INHERIT,
            order = 92,
            description = "off, error, warn, info (the default) or debug.")
    LogLevel logLevel = LogLevel.INFO;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT,
            order = 93,
            description = "Show this help.")
    boolean help;

    @Option(
            names = {"-V", "--version"},
            versionHelp = true,
            scope = ScopeType.INHERIT,
            order = 94,
            description = "Show the version.")
    boolean version;

    /**
     * This option is a method, because picocli would empty a list when the option comes both before and after the
     * command.
     */
    @Option(
            names = "--plugins",
            paramLabel = "PATH",
            scope = ScopeType.INHERIT,
            order = 90,
            description = "Also load this jar or source, or the plugins in this folder. May be repeated.")
    void addPlugins(List<Path> paths) {
        paths.stream().filter(path -> !plugins.contains(path)).forEach(plugins::add);
    }

    @Option(
            names = "--lib",
            paramLabel = "DIR",
            scope = ScopeType.INHERIT,
            order = 89,
            description = "Java may use the sources in this folder, and C or C++ its headers. May be repeated.")
    void addLibraries(List<Path> paths) {
        paths.stream().filter(path -> !libraries.contains(path)).forEach(libraries::add);
    }

    @Option(
            names = "--allow-write",
            paramLabel = "PATH",
            scope = ScopeType.INHERIT,
            order = 88,
            description = "Let programs change this file or folder. May be repeated.")
    @Written
    void allowWrites(List<String> paths) {
        paths.stream().filter(path -> !allowedWrites.contains(path)).forEach(allowedWrites::add);
    }

    /** Refuses the global options that one of SolverKit's own commands has no use for. */
    public static void refuseUnused(CommandSpec command) {
        if (Set.of("list", "completion", "explain", "play", "new", "listen", "cache")
                .contains(command.name())) {
            UnusedOptions.refuse(command, "on " + command.name() + ", which starts no program", "--allow-write");
        }
        if (Set.of("verify", "listen", "cache").contains(command.name())) {
            UnusedOptions.refuse(command, "on " + command.name() + ", which uses no library of yours", "--lib");
        }
    }

    /** Returns the words that give another command the same plugins, libraries and rights. */
    public List<String> words() {
        List<String> words = new ArrayList<>();
        plugins.forEach(path -> words.addAll(List.of("--plugins", path.toString())));
        libraries.forEach(path -> words.addAll(List.of("--lib", path.toString())));
        allowedWrites.forEach(path -> words.addAll(List.of("--allow-write", path)));
        return words;
    }

    /** Returns a kit with these options' libraries and rights. */
    public SolverKit newKit(List<Path> allPlugins, Events events) {
        SolverKit.Options kit = SolverKit.configure();
        allPlugins.forEach(kit::plugins);
        libraries.forEach(kit::library);
        allowedWrites.forEach(kit::allowWrite);
        return kit.createForFrontEnd(events, new FlagAdvisor());
    }

    public List<Path> libraries() {
        return libraries;
    }

    public List<Path> plugins() {
        return plugins;
    }

    public @Nullable Path logFile() {
        return logFile;
    }

    public String logLevel() {
        return logLevel.name();
    }

    public boolean help() {
        return help;
    }

    public boolean showsVersion() {
        return version;
    }

    public static String version() {
        return requireNonNullElse(GlobalOptions.class.getPackage().getImplementationVersion(), "unknown");
    }
}
