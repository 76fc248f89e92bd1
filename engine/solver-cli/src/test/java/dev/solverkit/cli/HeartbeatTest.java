package dev.solverkit.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class HeartbeatTest {
    private static final Duration SILENCE = Duration.ofMillis(40);

    private final Heartbeat heartbeat = new Heartbeat();
    private final CompletableFuture<Duration> firstBeat = new CompletableFuture<>();

    @Test
    void aSilenceIsReportedWhileTheWorkGoesOn() {
        assertThat(heartbeat.during(firstBeat::join, SILENCE, firstBeat::complete))
                .isPositive();
    }

    @Test
    void aQuickCommandPrintsNoHeartbeat() {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err);

        assertThat(terminal.withHeartbeat(() -> "done")).isEqualTo("done");
        assertThat(err.size()).isZero();
    }

    @Test
    void waitingForTheUserIsNoSilence() {
        heartbeat.beginWait();
        Duration beat = heartbeat.during(
                () -> firstBeat
                        .completeOnTimeout(Duration.ZERO, 300, TimeUnit.MILLISECONDS)
                        .join(),
                SILENCE,
                firstBeat::complete);
        assertThat(beat).isZero();
    }
}
