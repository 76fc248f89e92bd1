package dev.solverkit.statements.markup;

import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** What a line of a statement announces. A heading is told by its words, since pasted text has no markup. */
enum Heading {
    SAMPLE_INPUT("(?:sample|example) input|input (?:sample|example)|input(?= ?#?\\d)"),
    SAMPLE_OUTPUT(
            "(?:sample|example|expected) output|output (?:sample|example)|output(?= ?#?\\d)|output for (?:the )?sample input"),
    INPUT("input(?: format| specification| description| data)?"),
    OUTPUT("output(?: format| specification| description| data)?"),
    CONSTRAINTS("(?:input )?(?:constraints?|limits|restrictions)"),
    EXAMPLES("examples?|samples?(?: tests?| cases?)?|sample interaction"),
    INTERACTION("interaction(?: protocol)?"),
    /** AtCoder describes an interaction under this heading, but other judges an ordinary problem. */
    INPUT_AND_OUTPUT("input and output"),
    STORY("problem(?: statement| description)?|statement|description|task|legend"),
    NOTE("notes?"),
    NOTES("explanations?|hints?|scoring|subtasks?|grading|source|authors?|partial scores?"),
    /** What follows belongs to an editorial. */
    SOLUTION("(?:\\S+ )?(?:solutions?|editorial|approach(?:es)?|analysis|implementation|code)");

    private final Pattern pattern;

    Heading(String words) {
        pattern = Pattern.compile("(?i)\\s*(?:" + words + ")(?: ?#?\\d+)?\\s*:?\\s*(?:copy)?\\s*");
    }

    static Optional<Heading> of(Block block) {
        return block.isPreformatted() || block.text().length() > 40
                ? Optional.empty()
                : Stream.of(values())
                        .filter(heading -> heading.pattern.matcher(block.text()).matches())
                        .findFirst();
    }
}
