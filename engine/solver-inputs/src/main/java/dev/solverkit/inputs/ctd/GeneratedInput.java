package dev.solverkit.inputs.ctd;

import dev.solverkit.inputs.reads.ReadValues;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.Locale;
import java.util.OptionalLong;

/**
 * An input that is generated while a script reads it. A look-ahead gets a random answer, which later reads may
 * contradict, so the finished input must still be checked.
 */
final class GeneratedInput implements ScriptInput {
    private static final BigInteger LONG_MAX = BigInteger.valueOf(Long.MAX_VALUE);

    /**
     * The site that draws how many times the script finds more input before the end. The commands' sites start at 1.
     */
    private static final int ROUNDS = 0;

    private static final int MAX_ROUNDS = 100_000;

    private final ReadValues reads;
    private final StringBuilder input = new StringBuilder();
    private long roundsLeft = -1;

    GeneratedInput(ReadValues reads) {
        this.reads = reads;
    }

    String content() {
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
    public OptionalLong line() {
        return OptionalLong.empty();
    }

    /** Draws a number from min to max. If the range exceeds 64 bits, only its part nearest to zero is used. */
    private BigInteger draw(int site, BigInteger min, BigInteger max) {
        BigInteger simplest = min.max(max.min(BigInteger.ZERO));
        BigInteger base = simplest.abs().compareTo(LONG_MAX) > 0 ? simplest : BigInteger.ZERO;
        return base.add(BigInteger.valueOf(reads.number(
                site,
                min.subtract(base).max(LONG_MAX.negate()).longValue(),
                max.subtract(base).min(LONG_MAX).max(LONG_MAX.negate()).longValue())));
    }
}
