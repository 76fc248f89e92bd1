package dev.solverkit.bundler;

import dev.solverkit.core.Text;
import dev.solverkit.inputs.choice.InputText;
import java.util.Optional;

/** The result of bundling. */
public sealed interface Bundle {
    /**
     * A file that compiles alone, and behaved like its source on the inputs that were tried.
     *
     * @param text the file's bytes, in the encoding of {@link InputText}
     * @param cases how many examples and tests were tried
     * @param generated how many generated inputs were tried
     * @param failing the name of a test beside the source that both the source and the bundle fail
     */
    record Checked(String text, long cases, long generated, Optional<String> failing) implements Bundle {
        public byte[] bytes() {
            return InputText.encode(text);
        }

        /** Describes the size, and how the bundle was checked. */
        public String summary() {
            return Text.size(text.length()) + ", "
                    + (cases + generated == 0
                            ? "compiled, but not run: there is no example and no generator"
                            : "checked on " + Text.count(cases, "case") + " and "
                                    + Text.count(generated, "generated input"))
                    + failing.map(test -> ". Like its source, it fails the test " + test)
                            .orElse("");
        }
    }

    /**
     * A file that should not be submitted.
     *
     * @param isCausedByBundling false if the solver itself fails in the same way
     */
    record Failed(String message, String detail, boolean isCausedByBundling) implements Bundle {}
}
