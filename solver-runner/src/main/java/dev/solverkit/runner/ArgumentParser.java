package dev.solverkit.runner;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.solverkit.cli.FolderSettings;
import dev.solverkit.cli.GlobalOptions;
import dev.solverkit.core.Text;
import dev.solverkit.core.UsageException;
import dev.solverkit.core.plugin.Extensions;
import dev.solverkit.exec.process.ShellWords;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ParseResult;

/** Parses the arguments with picocli, and describes a mistake in them. */
final class ArgumentParser {
    /**
     * An option of these types may be given only once, since a second value would silently replace the first. A second
     * number may override the first, as after a shell alias.
     */
    private static final Set<Class<?>> GIVEN_ONCE = Set.of(Path.class, String.class);

    /**
     * What has to be known before the features are loaded: where the plugins are, and the word that names the command.
     */
    record Preview(GlobalOptions options, Optional<String> command) {}

    private final Set<String> declared;
    private final CommandLine root = new CommandLine(new GlobalOptions());
    private final Map<String, List<String>> groups = new LinkedHashMap<>();

    ArgumentParser(Features features, Extensions extensions) {
        declared = features.names();
        for (Features.Offered offered : features.commands()) {
            features.guard(offered.action().getClass(), () -> {
                add(offered, features);
                extensions.use("command", offered.name(), offered.action().getClass());
            });
        }
        root.getCommandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
        root.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, help -> "");
        root.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_OPTION_LIST_HEADING, this::commandsByGroup);
        configure(root);
    }

    /** Reads only the global options and the command's name. Mistakes are left for {@link #parse} to report. */
    static Preview preview(String... args) {
        GlobalOptions options = new GlobalOptions();
        CommandLine line = configure(new CommandLine(options)).setUnmatchedArgumentsAllowed(true);
        line.getCommandSpec().parser().collectErrors(true);
        return new Preview(options, line.parseArgs(args).unmatched().stream().findFirst());
    }

    /** Throws {@link ParameterException} if the arguments are wrong. */
    ParseResult parse(String... args) {
        ParseResult parsed = root.parseArgs(args);
        for (ParseResult command : parsed.subcommands()) {
            for (OptionSpec option : command.matchedOptions()) {
                if (GIVEN_ONCE.contains(option.type())
                        && option.originalStringValues().size() > 1) {
                    throw new ParameterException(
                            command.commandSpec().commandLine(), option.longestName() + " may be given only once");
                }
            }
        }
        Optional<FolderSettings> settings = Optional.ofNullable(parsed.subcommand())
                .filter(command -> !root.<GlobalOptions>getCommand().help())
                .flatMap(FolderSettings::forCommand);
        if (settings.isEmpty()) {
            return parsed;
        }
        // Only the first pass shows where the sources are.
        parsed.subcommand().commandSpec().defaultValueProvider(settings.get());
        try {
            return root.parseArgs(args);
        } catch (ParameterException e) {
            throw new ParameterException(
                    e.getCommandLine(), "in " + settings.get().file() + ": " + e.getMessage(), e);
        }
    }

    /** Returns the names of the commands, as the help has them. */
    String names() {
        return groups.values().stream().flatMap(List::stream).collect(joining(", "));
    }

    /** Describes a mistake in the arguments in one line. */
    String describe(ParameterException fault) {
        String message = String.valueOf(fault.getMessage());
        String advice = "See '" + fault.getCommandLine().getCommandSpec().qualifiedName() + " --help'";
        if (fault instanceof CommandLine.UnmatchedArgumentException unmatched) {
            if (fault.getCommandLine().getParent() == null && !unmatched.isUnknownOption()) {
                String word = unmatched.getUnmatched().get(0);
                message = declared.contains(word)
                        ? "the command " + word + " could not be loaded"
                        : "the command must be one of " + names() + ", but is \"" + word + "\"";
            } else if (!unmatched.isUnknownOption()
                    && fault.getCommandLine().getCommandSpec().findOption("--reference") != null) {
                String word = unmatched.getUnmatched().get(0);
                message = "one solution is searched at a time, but " + word + " is a second";
                advice = "If that is the brute force, pass --reference " + ShellWords.join(List.of(word));
            } else if (!unmatched.getSuggestions().isEmpty()) {
                advice = "Did you mean " + String.join(" or ", unmatched.getSuggestions()) + "?";
            }
        }
        return Character.toLowerCase(message.charAt(0)) + Text.clip(message.substring(1), 300) + ". " + advice;
    }

    private void add(Features.Offered offered, Features features) {
        CommandLine command = new CommandLine(offered.action());
        UsageMessageSpec usage =
                command.getCommandSpec().usageMessage().sortOptions(false).abbreviateSynopsis(true);
        if (usage.footer().length > 0) {
            usage.footerHeading("%nExamples:%n");
        }
        requireNoClash(command.getCommandSpec(), root.getCommandSpec());
        features.withAddOns(addOn -> {
            if (addOn.commands().contains(offered.name())) {
                CommandSpec options = CommandSpec.forAnnotatedObject(addOn);
                requireNoClash(options, root.getCommandSpec());
                requireNoClash(options, command.getCommandSpec());
                command.getCommandSpec().addMixin(addOn.getClass().getName(), options);
            }
        });
        // A run knows a command only by the name in its feature's annotation.
        command.getCommandSpec().name(offered.name()).aliases(new String[0]);
        root.addSubcommand(offered.name(), command);
        groups.computeIfAbsent(offered.group(), group -> new ArrayList<>()).add(offered.name());
    }

    private static void requireNoClash(CommandSpec added, CommandSpec there) {
        for (String option : added.optionsMap().keySet()) {
            if (there.optionsMap().containsKey(option)) {
                throw new UsageException(
                        "there already is an option " + option + ". Leave it out, or give it another name");
            }
        }
    }

    private String commandsByGroup(CommandLine.Help help) {
        StringBuilder text = new StringBuilder();
        groups.forEach((group, names) -> {
            text.append("%n%s:%n".formatted(Text.visible(group)));
            for (String name : names) {
                String[] description = requireNonNull(root.getSubcommands().get(name))
                        .getCommandSpec()
                        .usageMessage()
                        .description();
                text.append("  %-11s %s%n".formatted(name, Text.visible(String.join(" ", description))));
            }
        });
        return text + "%nOptions of every command:%n".formatted();
    }

    private static CommandLine configure(CommandLine line) {
        return line.setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOverwrittenOptionsAllowed(true)
                .setUsageHelpLongOptionsMaxWidth(26);
    }
}
