package dev.solverkit.patterns;

import java.util.List;
import java.util.Optional;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** A rule that fits the data. Nothing has been proved. */
public final class Conjecture implements Guess {
    private final List<String> names;
    private final Expression rule;
    private final Data data;
    private final List<Observation> exceptions;

    Conjecture(List<String> names, Data data, Referee.Fit fit) {
        this.names = List.copyOf(names);
        this.data = data;
        rule = fit.rule();
        exceptions = fit.exceptions().stream().map(data.observations()::get).toList();
    }

    /** Returns the rule in one line, such as {@code second when N % (K + 1) == 0, else first}. */
    public String rule() {
        return new Notation(names).sentence(rule);
    }

    /** Returns the small inputs that it does not fit. */
    public List<Observation> exceptions() {
        return exceptions;
    }

    /** Returns how many inputs it fits. */
    public int checked() {
        return data.size() - exceptions.size();
    }

    /** Returns how many of those were not used to find it. */
    public int heldBack() {
        return data.size() - data.smaller();
    }

    /** Returns its answer for any input, or none where it is undefined or a step does not fit in a long. */
    public Optional<String> answer(long... values) {
        List<Long> input = LongStream.of(values).boxed().toList();
        long code = rule.at(values);
        Stream<String> byRule = data.isNumeric()
                ? Stream.of(code).filter(number -> number != Operator.UNDEFINED).map(String::valueOf)
                : data.words().stream().filter(word -> word.code() == code).map(Expression.Word::text);
        return Stream.concat(
                        exceptions.stream()
                                .filter(seen -> seen.values().equals(input))
                                .map(Observation::answer),
                        byRule)
                .findFirst();
    }

    /** Adds it to some Java code, with its exceptions, as a static method of that name. */
    public void addTo(JavaMethods methods, String name) {
        methods.add(name, rule, exceptions, data.isNumeric(), rule());
    }

    @Override
    public String toString() {
        return rule();
    }
}
