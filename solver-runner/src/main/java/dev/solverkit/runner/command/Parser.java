package dev.solverkit.runner.command;

import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.report.JUnitXml;
import dev.solverkit.runner.console.GlobalOptions;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** Sets up picocli. */
public final class Parser {
    /** A second value for such an option would drop the first unseen. */
    private static final Set<String> SINGLE = Set.of(
            "--tests",
            "--checker",
            "--interactor",
            "--validator",
            "--generator",
            "--reference",
            "--input-validator",
            "--input",
            "--junit-xml",
            "--save",
            "--output",
            "--java",
            "--svg");

    private static final Map<String, Class<? extends Action>> COMMANDS = new LinkedHashMap<>();

    /** The tasks that the help lists, each by its first command. */
    private static final Map<String, String> TASKS = Map.of(
            "test",
            "Check a solution or a problem",
            "run",
            "Study a game",
            "new",
            "Write and submit a solver",
            "list",
            "Set up");

    static {
        COMMANDS.put("test", TestCommand.class);
        COMMANDS.put("stress", StressCommand.class);
        COMMANDS.put("shrink", ShrinkCommand.class);
        COMMANDS.put("verify", VerifyCommand.class);
        COMMANDS.put("run", RunCommand.class);
        COMMANDS.put("explain", ExplainCommand.class);
        COMMANDS.put("table", TableCommand.class);
        COMMANDS.put("guess", GuessCommand.class);
        COMMANDS.put("play", PlayCommand.class);
        COMMANDS.put("new", NewCommand.class);
        COMMANDS.put("bundle", BundleCommand.class);
        COMMANDS.put("list", ListCommand.class);
        COMMANDS.put("completion", CompletionCommand.class);
    }

    private Parser() {}

    /** Throws {@link ParameterException} if the arguments are wrong. */
    public static CommandLine.ParseResult parse(GlobalOptions options, CommandLine.IFactory factory, String... args) {
        CommandLine.ParseResult parsed = create(options, factory, args).parseArgs(args);
        for (CommandLine.ParseResult command : parsed.subcommands()) {
            for (CommandLine.Model.OptionSpec option : command.matchedOptions()) {
                if (SINGLE.contains(option.longestName())
                        && option.originalStringValues().size() > 1) {
                    throw new ParameterException(
                            command.commandSpec().commandLine(), option.longestName() + " may be given only once");
                }
            }
        }
        return parsed;
    }

    /** Voids the earlier report in the file that wrong arguments name, so that a CI server does not take it for this run's. */
    public static void voidReport(String... args) {
        for (int index = 1; index < args.length; index++) {
            if (args[index - 1].equals("--junit-xml") || args[index].startsWith("--junit-xml=")) {
                try {
                    JUnitXml.voidEarlier(Path.of(args[index].replaceFirst("^--junit-xml=", "")));
                } catch (UsageException | InvalidPathException e) {
                    // It holds no report of ours.
                }
            }
        }
    }

    private static CommandLine create(GlobalOptions options, CommandLine.IFactory factory, String... args) {
        CommandLine root = new CommandLine(options, factory);
        // Reading a command's annotations takes time, so the others are left out when the first word names one.
        boolean named = args.length > 0 && COMMANDS.containsKey(args[0]) && !args[0].equals("completion");
        COMMANDS.forEach((name, type) -> {
            if (!named || name.equals(args[0])) {
                CommandLine command = new CommandLine(type, factory);
                command.getCommandSpec()
                        .usageMessage()
                        .sortOptions(false)
                        .abbreviateSynopsis(true)
                        .footerHeading("%nExamples:%n");
                root.addSubcommand(name, command);
            }
        });
        root.getCommandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
        root.getHelpSectionMap().put(CommandLine.Model.UsageMessageSpec.SECTION_KEY_COMMAND_LIST, help -> "");
        root.getHelpSectionMap()
                .put(CommandLine.Model.UsageMessageSpec.SECTION_KEY_OPTION_LIST_HEADING, Parser::commandsByTask);
        return root.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpLongOptionsMaxWidth(26);
    }

    private static String commandsByTask(CommandLine.Help help) {
        StringBuilder text = new StringBuilder();
        help.subcommands().forEach((name, command) -> {
            text.append(TASKS.containsKey(name) ? "%n%s:%n".formatted(TASKS.get(name)) : "");
            text.append("  %-12s%s%n"
                    .formatted(name, command.commandSpec().usageMessage().description()[0]));
        });
        return text + "%nOptions of every command:%n".formatted();
    }

    /** Words a fault in the arguments as one line. */
    public static String describe(ParameterException fault) {
        String message = String.valueOf(fault.getMessage());
        String advice = "See '" + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help'";
        if (fault instanceof CommandLine.UnmatchedArgumentException unmatched) {
            if (fault.getCommandLine().getParent() == null && !unmatched.isUnknownOption()) {
                message = "the command must be one of " + String.join(", ", COMMANDS.keySet()) + ", but is \""
                        + unmatched.getUnmatched().get(0) + "\"";
            } else if (!unmatched.getSuggestions().isEmpty()) {
                advice = "Did you mean " + String.join(" or ", unmatched.getSuggestions()) + "?";
            }
        }
        return Character.toLowerCase(message.charAt(0)) + Text.clip(message.substring(1), 300) + ". " + advice;
    }
}
