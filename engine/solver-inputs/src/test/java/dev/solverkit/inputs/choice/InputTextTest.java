package dev.solverkit.inputs.choice;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class InputTextTest {
    @Test
    void anyBytesComeBack() {
        Random random = new Random(1);
        for (int round = 0; round < 5000; round++) {
            byte[] bytes = new byte[random.nextInt(40)];
            random.nextBytes(bytes);

            assertThat(InputText.encode(InputText.decode(bytes))).isEqualTo(bytes);
        }
    }

    @Test
    void aCharacterThatEndsLikeAnEscapeStaysWhole() {
        String text = "\u00e9 \uD83D\uDC80";

        assertThat(InputText.decode(text.getBytes(UTF_8))).isEqualTo(text);
        assertThat(InputText.readable(text + "\uDC80")).isEqualTo(text + "\uFFFD");
    }
}
