package dev.solverkit.inputs.ctd;

import java.math.BigDecimal;
import java.math.BigInteger;

/** The input of a script, which is either read or made up. Each method throws a {@link CtdFault} if it does not fit. */
interface Tape {
    /** How a decimal number is written. Either notation will do unless one is demanded. */
    record Notation(int fewestDecimals, int mostDecimals, boolean isCounted, boolean isFixed, boolean isScientific) {}

    void text(String expected);

    BigInteger whole(int site, BigInteger min, BigInteger max);

    BigDecimal decimal(int site, BigDecimal min, BigDecimal max, Notation notation);

    String match(int site, ExtendedRegex regex);

    boolean nextIsOneOf(String characters);

    boolean isAtEnd();

    void end();

    /** Returns where it is, to follow a place in the script. */
    String place();
}
