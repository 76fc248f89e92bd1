package dev.solverkit.packages.kattis;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlainYamlTest {
    /** The texts are those that BAPCtools' YAML library and Python give. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1e-6                 | 1e-06
            20000000.0           | 20000000.0
            010                  | 10
            09                   | 9
            "010"                | 010
            1_000                | 1000
            -0x10                | -16
            0o17                 | 15
            0b11                 | 3
            1e5                  | 100000.0
            1e16                 | 1e+16
            2e23                 | 2e+23
            1.5e300              | 1.5e+300
            123456789012345678.0 | 1.2345678901234568e+17
            0.0001               | 0.0001
            1.50                 | 1.5
            -0.0                 | -0.0
            yes                  | yes
            1:30                 | 1:30
            """)
    void aConstantIsWhatBapcToolsFillsIn(String written, String filledIn) {
        assertThat(PlainYaml.constants("constants:\n  a: " + written, "problem.yaml")
                        .path("a")
                        .asText())
                .isEqualTo(filledIn);
    }
}
