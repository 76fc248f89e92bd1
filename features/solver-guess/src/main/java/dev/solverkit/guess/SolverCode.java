package dev.solverkit.guess;

import static java.util.stream.Collectors.joining;

import dev.solverkit.patterns.code.Literals;
import java.util.List;
import java.util.stream.Stream;

/**
 * The pieces of Java that both kinds of written solver share. A solver rejects any other value for a word or number
 * that was the same in all inputs, since the rule was never tested on another.
 */
final class SolverCode {
    private SolverCode() {}

    static String readingWord(String word) {
        return "if (!in.nextToken().equals(" + Literals.quoted(word) + ")) in.reject("
                + Literals.quoted("the rule was found only for " + word + " here") + ");\n";
    }

    /** Returns a statement that reads a number, given the least and the greatest value that the inputs had. */
    static String readingNumber(String variable, String name, long least, long greatest) {
        String range = least == greatest
                ? least + "L, " + least + "L"
                : (least < 0 ? "Long.MIN_VALUE" : "0") + ", Long.MAX_VALUE";
        return "long " + variable + " = in.nextLong(\"" + name + "\", " + range + ");\n";
    }

    /** Returns the elements of an {@code @Example} annotation. */
    static String example(String test, String answer, boolean isMultiTest) {
        return "input = " + Literals.quoted((isMultiTest ? "1\n" : "") + test) + ", output = "
                + Literals.quoted(answer);
    }

    static String arguments(List<String> numbers, List<String> arrays) {
        return Stream.concat(numbers.stream().map(name -> "BigInteger.valueOf(" + name + ")"), arrays.stream())
                .collect(joining(", "));
    }
}
