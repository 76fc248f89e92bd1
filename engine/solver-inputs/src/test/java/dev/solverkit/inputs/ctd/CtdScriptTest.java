package dev.solverkit.inputs.ctd;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.solverkit.inputs.choice.Generated;
import dev.solverkit.inputs.choice.Recipe;
import dev.solverkit.inputs.reads.PlannedInputs;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CtdScriptTest {
    private static final Duration MINUTE = Duration.ofMinutes(1);

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            INT(-5, 10^30)                                                  ~ 1000000000000000000000000000000 ~ 1000000000000000000000000000001
            INT(-2^2, 0)                                                    ~ -4          ~ -5
            INT(0, 9)                                                       ~ 0           ~ -0
            INT(0, 9)                                                       ~ 7           ~ 07
            INT(-7/2, -7%2) # It rounds towards zero.                       ~ -3          ~ -4
            INT(0, 1+2*3^2^2)                                               ~ 163         ~ 164
            FLOAT(0, 1/2.0)                                                 ~ 5e-1        ~ 0.500001
            FLOAT(0, 9)                                                     ~ 1           ~ 1.
            FLOAT(0, 99, x, FIXED)                                          ~ 10.0        ~ 1e1
            FLOAT(0, 99, x, SCIENTIFIC)                                     ~ 1E+1        ~ 10.0
            FLOATP(0, 99, 1, 2)                                             ~ 1.25        ~ 1.250
            FLOATP(0, 99, 1, 2)                                             ~ 1.2e1       ~ 12.0e0
            STRING("a\\040\\"b\\\\")                                        ~ a "b\\      ~ a "b
            REGEX("a|ab|abc", s) ASSERT(STRLEN(s) == 3 && s > "ab")         ~ abc         ~ ab
            REGEX("[[:upper:]][]a-c-]{2,3}")                                ~ Z]-b        ~ Z]-bb
            REGEX("[a-z]{1,1000000}") REGEX("\\.\\\\\\\\@")                 ~ ab.\\@      ~ abx\\@
            REGEX("(0|[1-9][0-9]{0,2})(,[0-9]{3})*")                        ~ 12,345      ~ 12,34
            REGEX("^[a-z]{2,1000000}$") REGEX("1?")                         ~ abc         ~ abc1
            REGEX("(^a|^b)(,|$)") REGEX("c?")                               ~ b           ~ bc
            REGEX("[[:w:]]+[\\\\d]")                                        ~ a_1d        ~ a_11
            FLOAT(1, 2E100000, x) SPACE FLOAT(0, x + x)                     ~ 1e100000 2e100000 ~ 1e100000 3e100000
            SET(i = 2) REPI(i, i) INT(0, 0) END INT(1, 1)                   ~ 1           ~ 001
            REPI(i, 2, SPACE) INT(0, 9, a[i]) END IF(UNIQUE(a)) END         ~ 1 2         ~ 1 1
            INT(0, 9, n) REP(n) SPACE INT(0, 9) END                         ~ 2 5 6       ~ 2 5
            REPI(i, 3, SPACE) INT(i, i) END ASSERT(i == 3)                  ~ 0 1 2       ~ 0 1 1
            WHILEI(i, !ISEOF, STRING(",")) INT(0, 9) END ASSERT(i == 2)     ~ 1,2         ~ 1,2,3
            IF(MATCH("xy")) REGEX(".") ELSE INT(0, 1) END                   ~ y           ~ z
            REPI(i, 2, SPACE) INT(0, 9, x[i]) SPACE INT(0, 9, y[i]) END ASSERT(UNIQUE(x, y)) ~ 1 2 1 3 ~ 1 2 1 2
            SET(a[1, 2] = 4, b = 1) INT(0, 9, n) ASSERT(INARRAY(n, a))      ~ 4           ~ 1
            SET(a[0] = 1) ASSERT(INARRAY(1.0, a)) SET(a[0] = 2) INT(0, 9, n) ASSERT(INARRAY(n, a)) ~ 2 ~ 1
            SET(a[0] = 1) UNSET(a) INT(0, 9, a[1]) ASSERT(UNIQUE(a) && a[1] < 2) ~ 1      ~ 2
            INT(0, 9, n) ASSERT(n == 1 || n == 2 && n > 1)                  ~ 2           ~ 1
            """)
    void eachCommandAcceptsJustWhatTheSpecificationSays(String script, String legal, String illegal) {
        new CtdScript(script).check(legal.getBytes(UTF_8), MINUTE);

        assertThat(fault(script, illegal).kind()).isEqualTo(CtdFault.Kind.INPUT);
    }

    @Test
    void aFaultGivesTheLineInTheScriptAndInTheInput() {
        String script = "INT(1, 9, n) NEWLINE\r\nREP(n)\r\n  INT(1, 5)\r\n  NEWLINE\r\nEND\r\n";

        assertThat(fault(script, "3\n1\n2\n6\n"))
                .hasMessage(
                        "line 3 of the script, line 4 of the input: expected a number from 1 to 5, but found \"6\"");
        assertThat(fault(script, "1\r\n1\r\n"))
                .hasMessageEndingWith("line 1 of the input: expected a line break, but found \"\\r\"");
        assertThat(fault(script, "1\n1\n\n"))
                .hasMessageStartingWith("line 5 of the script, line 3 of the input: expected the end");
        assertThatThrownBy(() -> new CtdScript("SPACE\nINT(1 2)")).hasMessageStartingWith("line 2 of the script: ");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "INT(0, n)",
                "INT(0, 1/0)",
                "INT(0, 9^99^99^99^99)",
                "INT(0, 1.5)",
                "REP(-1) END",
                "REGEX(\"(\")",
                "REGEX(\"\\\\d+\")",
                "REGEX(\"1\\\\-?\")",
                "REGEX(\"*1\")",
                "REGEX(\"1^1\")",
                "REGEX(\"[[=1=]]\")",
                "ASSERT(1 < \"a\")"
            })
    void aScriptThatMakesNoSenseIsBlamedAndNotItsInput(String script) {
        assertThat(fault(script, "1").kind()).isEqualTo(CtdFault.Kind.SCRIPT);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UNIQUE(b)", "UNIQUE(a, b)", "!INARRAY(1, b)", "b[0] == 1"})
    void anArrayThatWasNeverSetIsNotTakenForAnEmptyOne(String test) {
        assertThat(fault("INT(0, 9, a[0]) ASSERT(" + test + ")", "1"))
                .hasMessageEndingWith("variable b undefined")
                .returns(CtdFault.Kind.SCRIPT, CtdFault::kind);
    }

    @Test
    void aFormFeedHasAnEscapeAndADotMatchesNoNullByte() {
        assertThat(fault("STRING(\"\\f\") REGEX(\".\")", "\f\0")).hasMessageContaining("expected a match of \".\"");
    }

    @Test
    void aScriptWithoutEndIsStopped() {
        assertThatThrownBy(() -> new CtdScript("WHILE(1 == 1) END").check(new byte[0], Duration.ofMillis(1)))
                .isInstanceOfSatisfying(
                        CtdFault.class, fault -> assertThat(fault.kind()).isEqualTo(CtdFault.Kind.TIME));
    }

    @ParameterizedTest
    @ValueSource(strings = {"[ab]{2,4}", "a[ab]{0,2}", "(a|ab)(b|)a?", "(ab)*b+", "[^a]a{2,}", ".{3}"})
    void theLongestMatchIsTheOneThatTryingEachLengthFinds(String regex) {
        Random random = new Random(1);
        ExtendedRegex own = new ExtendedRegex(regex);
        for (int round = 0; round < 300; round++) {
            String text = random.ints(random.nextInt(7), 'a', 'c')
                    .mapToObj(Character::toString)
                    .collect(joining());

            assertThat(own.longestMatch(text, 0))
                    .as(text)
                    .isEqualTo(IntStream.rangeClosed(0, text.length())
                            .filter(end -> text.substring(0, end).matches(regex))
                            .max()
                            .orElse(-1));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "INT(1, 10^5, t) NEWLINE REP(t) INT(1, 10^5, n) NEWLINE REP(n, SPACE) INT(-10^18, 10^18) END NEWLINE END",
                "INT(2, 10^5, n) NEWLINE REPI(i, n) INT(1, n, u[i]) SPACE INT(1, n, v) NEWLINE ASSERT(u[i] != v) END",
                "REGEX(\"(0|[1-9][0-9]*)x[a-c]{1,100000}\") SPACE FLOATP(-1, 1, 2, 5) SPACE FLOAT(1, 999, x, SCIENTIFIC) NEWLINE",
                "FLOAT(1, 1E100) SPACE REGEX(\"^(a|^b|c)[a-c]+\n$\")",
                "WHILE(!ISEOF) INT(10^30, 10^31) NEWLINE END"
            })
    void runBackwardsItMakesSmallLegalInputsOfManySizes(String text) throws IOException {
        CtdScript script = new CtdScript(text);
        PlannedInputs backwards = PlannedInputs.survey(script).orElseThrow();
        Set<String> inputs = new HashSet<>();
        for (int seed = 0; seed < 200; seed++) {
            Optional<Generated> made = backwards.generate(script, Recipe.random(List.of(), seed, Recipe.FULL_SIZE));
            if (made.isPresent()) {
                inputs.add(made.get().input());
                script.check(made.get().input().getBytes(UTF_8), MINUTE);
                assertThat(backwards
                                .generate(script, Recipe.replay(made.get().draws(), seed))
                                .map(Generated::input)
                                .filter(again -> again.equals(made.get().input())))
                        .as("a replay")
                        .isPresent();
            }
        }

        assertThat(inputs).hasSizeGreaterThan(80).allMatch(input -> input.length() < 200_000);
        assertThat(inputs.stream().map(String::length).distinct()).hasSizeGreaterThan(4);
    }

    @Test
    void valuesReachTheirBoundsWhileSizesStaySmall() throws IOException {
        CtdScript script = new CtdScript("INT(1, 200000, n) NEWLINE REP(n, SPACE) INT(5, 10^9) END NEWLINE");
        PlannedInputs backwards = PlannedInputs.survey(script).orElseThrow();
        List<String> inputs = new ArrayList<>();
        for (int seed = 0; seed < 100; seed++) {
            inputs.add(backwards
                    .generate(script, Recipe.random(List.of(), seed, Recipe.FULL_SIZE))
                    .orElseThrow()
                    .input());
        }

        assertThat(inputs)
                .allMatch(input -> input.split("\\s").length <= 102)
                .anyMatch(input -> input.contains("1000000000 1000000000"));
    }

    private static CtdFault fault(String script, String input) {
        return catchThrowableOfType(CtdFault.class, () -> new CtdScript(script).check(input.getBytes(UTF_8), MINUTE));
    }
}
