package dev.solverkit.inputs.ctd;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.OptionalLong;

/**
 * The input that a script consumes, which is either checked or generated. A read throws a {@link CtdFault} on a
 * mismatch.
 */
interface ScriptInput {
    /**
     * How a decimal number must be written. Both fixed and scientific notation are allowed unless one is required.
     *
     * @param isCounted whether the command limits the number of decimals
     */
    record Notation(int fewestDecimals, int mostDecimals, boolean isCounted, boolean isFixed, boolean isScientific) {}

    void text(String expected);

    BigInteger whole(int site, BigInteger min, BigInteger max);

    BigDecimal decimal(int site, BigDecimal min, BigDecimal max, Notation notation);

    String match(int site, ExtendedRegex regex);

    boolean nextIsOneOf(String characters);

    boolean isAtEnd();

    void end();

    /** Returns the line of the last read, from 1, or empty if the input is being generated. */
    OptionalLong line();

    /** Describes a line of the script together with the current line of the input, for an error message. */
    default String place(int scriptLine) {
        OptionalLong line = line();
        return "line " + scriptLine + " of the script"
                + (line.isPresent() ? ", line " + line.getAsLong() + " of the input" : "");
    }
}
