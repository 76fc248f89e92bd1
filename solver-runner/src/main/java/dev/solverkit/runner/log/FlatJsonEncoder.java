package dev.solverkit.runner.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.encoder.EncoderBase;
import ch.qos.logback.core.encoder.JsonEscapeUtil;
import java.time.Instant;
import java.util.List;
import java.util.StringJoiner;
import org.slf4j.event.KeyValuePair;

/** Puts each field at the top of the object, where {@code jq} finds it. Logback's own encoder nests them in a list. */
final class FlatJsonEncoder extends EncoderBase<ILoggingEvent> {
    private final String runId;

    FlatJsonEncoder(String runId) {
        this.runId = runId;
    }

    @Override
    public byte[] encode(ILoggingEvent event) {
        StringJoiner object = new StringJoiner(",", "{", "}\n");
        object.add(field("time", Instant.ofEpochMilli(event.getTimeStamp())));
        object.add(field("level", event.getLevel()));
        object.add(field("event", event.getMessage()));
        object.add(field("runId", runId));
        for (KeyValuePair pair : requireNonNullElse(event.getKeyValuePairs(), List.<KeyValuePair>of())) {
            object.add(field(pair.key, pair.value));
        }
        return object.toString().getBytes(UTF_8);
    }

    private static String field(String name, Object value) {
        boolean bare = value instanceof Number || value instanceof Boolean;
        // JSON does not need a slash escaped, and grep finds a path more easily without.
        String text = JsonEscapeUtil.jsonEscapeString(value.toString()).replace("\\/", "/");
        return "\"" + name + "\":" + (bare ? text : "\"" + text + "\"");
    }

    @Override
    public byte[] headerBytes() {
        return new byte[0];
    }

    @Override
    public byte[] footerBytes() {
        return new byte[0];
    }
}
