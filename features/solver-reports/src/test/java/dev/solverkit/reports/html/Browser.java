package dev.solverkit.reports.html;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A headless browser that shows a page. */
interface Browser extends Closeable {
    /** Shows a file on a screen of that width, as a medium such as "print", and in a scheme such as "dark". */
    void open(Path file, int width, String medium, String scheme) throws IOException;

    String valueOf(String expression) throws IOException;

    void click(String selector) throws IOException;

    void press(String... keys) throws IOException;

    @Override
    void close();

    /** Returns key presses in the form that both WebDriver protocols take. */
    static List<Map<String, Object>> keyActions(String... keys) {
        List<Map<String, String>> strokes = Stream.of(keys)
                .flatMap(key -> Stream.of("keyDown", "keyUp").map(type -> Map.of("type", type, "value", key)))
                .toList();
        return List.of(Map.of("type", "key", "id", "keys", "actions", strokes));
    }

    static void kill(Process browser) {
        Stream.concat(browser.descendants(), Stream.of(browser.toHandle()))
                .toList()
                .forEach(ProcessHandle::destroyForcibly);
        browser.onExit().join();
    }
}
