package dev.solverkit.inputs.choice;

import static java.util.stream.Collectors.toSet;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads a generator's source for anything but its draws that could decide an input. No number of runs can show that a
 * rare branch is absent, but the text can. It goes by words and does not parse, so it doubts many a harmless generator.
 */
public final class GeneratorSource {
    /** The calls that only turn an argument or the clock into a number. */
    private static final String CONVERTER = Dialect.anyOf("""
            int len atoi atol atoll stoi stol stoll stoul stoull strtol strtoll strtoull parseInt parseLong valueOf
            time time_ns nanoTime currentTimeMillis now time_since_epoch count""");

    /** An expression that has no effect but its value. */
    private static final String VALUE = valueOfDepth(3);

    /** Where a statement starts. A line after a comma or a bracket may hold a keyword argument instead. */
    private static final String STATEMENT = "(?m)(?:\\A|(?<=[;{])|(?<![,(=\\s])[ \\t\\r]*\\n)\\s*";

    private static final Pattern MAIN = Pattern.compile("\\b(?:int|signed|int32_t|void|auto)\\s+main\\s*\\(([^)]*)\\)");
    private static final Set<String> NO_ARGUMENTS =
            Set.of("int", "signed", "argc", "char", "const", "void", "final", "String");

    private GeneratorSource() {}

    /**
     * Returns the first words that are not known to be harmless. The seed argument is harmless where it only seeds an engine,
     * directly or through one variable.
     *
     * @param fixed the positions, from 0, of the arguments that are the same in each run
     */
    public static Optional<String> foreignWords(String source, Dialect dialect, List<Integer> fixed) {
        String code = withoutProse(source, dialect);
        Set<String> own = groups(dialect.declaration(), code).collect(toSet());
        Set<String> arguments = groups(MAIN.pattern(), code)
                .flatMap(parameters -> groups("(\\w+)", parameters))
                .filter(name -> !NO_ARGUMENTS.contains(name))
                .collect(toSet());
        arguments.add("argv");
        String argument = "(?:\\bsys\\.)?" + Dialect.anyOf(String.join(" ", arguments));

        code = MAIN.matcher(code).replaceAll(" ");
        for (int position : fixed) {
            code = code.replaceAll(argument + "\\[" + (position + dialect.firstArgument()) + "]", "0");
        }
        code = code.replaceAll("(?:" + dialect.seeder() + ") *\\(" + VALUE + "\\)", " ");

        // Once the seedings are gone, a variable that holds the seed may be named only where it is assigned.
        Set<String> seeds = new HashSet<>(arguments);
        Matcher assignments = Pattern.compile(
                        STATEMENT + "(?:\\w+ +)*(\\w+) *=(?=[^;\\n]*" + argument + ")" + VALUE + "(?=;|$)")
                .matcher(code);
        code = assignments.replaceAll(assignment -> {
            seeds.add(assignment.group(1));
            return " ";
        });

        return Pattern.compile(dialect.foreign() + "|" + Dialect.anyOf(String.join(" ", seeds)))
                .matcher(code.replaceAll(dialect.harmless(), " "))
                .results()
                .map(MatchResult::group)
                .filter(words -> seeds.contains(words) || !own.contains(words))
                .findFirst();
    }

    /** Python's f-strings hold code, so their text stays, with round brackets for the braces. */
    private static String withoutProse(String source, Dialect dialect) {
        return Pattern.compile(dialect.prose()).matcher(source).replaceAll(prose -> {
            boolean formats = source.substring(Math.max(0, prose.start() - 2), prose.start())
                    .matches("(?is).?f|fr");
            return formats ? Matcher.quoteReplacement(prose.group().replaceAll("\\{([^{}]*)}", "($1)")) : " ";
        });
    }

    private static Stream<String> groups(String regex, String text) {
        return Pattern.compile(regex).matcher(text).results().map(match -> match.group(1));
    }

    private static String valueOfDepth(int depth) {
        String call = depth == 0 ? "" : CONVERTER + "\\(" + valueOfDepth(depth - 1) + "\\)|";
        return "(?:" + call + "random_device\\{}\\(\\)|\\w++(?! *\\()|[ .:?>+\\[\\]-]|, *(?:\\d+|NULL|nullptr))*+";
    }
}
