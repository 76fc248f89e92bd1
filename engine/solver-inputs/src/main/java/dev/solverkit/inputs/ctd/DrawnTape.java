package dev.solverkit.inputs.ctd;

import dev.solverkit.inputs.reads.ReadValues;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Locale;

/** An input that is made up as a script reads it. What a script peeks at is only guessed, so it still has to be checked. */
final class DrawnTape implements Tape {
    private static final BigInteger LONGEST = BigInteger.valueOf(Long.MAX_VALUE);

    /** The site of the number of rounds until the end of the input. Those of a script's commands count from 1. */
    private static final int ROUNDS = 0;

    private static final int MAX_ROUNDS = 100_000;

    private final ReadValues reads;
    private final StringBuilder input = new StringBuilder();
    private long roundsLeft = -1;

    DrawnTape(ReadValues reads) {
        this.reads = reads;
    }

    String input() {
        return input.toString();
    }

    @Override
    public void text(String expected) {
        input.append(expected);
    }

    @Override
    public BigInteger whole(int site, BigInteger min, BigInteger max) {
        BigInteger value = draw(site, min, max);
        input.append(value);
        return value;
    }

    @Override
    public BigDecimal decimal(int site, BigDecimal min, BigDecimal max, Notation notation) {
        int decimals = Math.max(notation.fewestDecimals(), Math.min(3, notation.mostDecimals()));
        BigDecimal value = new BigDecimal(
                draw(
                        site,
                        min.setScale(decimals, RoundingMode.CEILING).unscaledValue(),
                        max.setScale(decimals, RoundingMode.FLOOR).unscaledValue()),
                decimals);
        String digits = notation.isScientific()
                ? String.format(Locale.ROOT, "%." + decimals + "e", value).replaceFirst("(?<=e[+-])0(?=\\d)", "")
                : value.toPlainString();
        input.append(digits);
        return new BigDecimal(digits);
    }

    @Override
    public String match(int site, ExtendedRegex regex) {
        String word = regex.draw(reads, site);
        input.append(word);
        return word;
    }

    @Override
    public boolean nextIsOneOf(String characters) {
        return reads.any(0, 1) == 1;
    }

    @Override
    public boolean isAtEnd() {
        roundsLeft = roundsLeft < 0 ? reads.number(ROUNDS, 1, MAX_ROUNDS) : Math.max(0, roundsLeft - 1);
        return roundsLeft == 0;
    }

    @Override
    public void end() {
        roundsLeft = 0;
    }

    @Override
    public String place() {
        return "";
    }

    /** Of a range beyond 64 bits, it reaches the part that is nearest to zero. */
    private BigInteger draw(int site, BigInteger min, BigInteger max) {
        BigInteger simplest = min.max(max.min(BigInteger.ZERO));
        BigInteger base = simplest.abs().compareTo(LONGEST) > 0 ? simplest : BigInteger.ZERO;
        return base.add(BigInteger.valueOf(reads.number(
                site,
                min.subtract(base).max(LONGEST.negate()).longValue(),
                max.subtract(base).min(LONGEST).max(LONGEST.negate()).longValue())));
    }
}
