package dev.solverkit.bundler;

import dev.solverkit.core.Text;
import dev.solverkit.inputs.choice.InputText;

/** What bundling gave. */
public sealed interface Bundle {
    /**
     * A file that compiles alone, and did what its source does on so many inputs.
     *
     * @param text the file's bytes, as {@link InputText} holds them
     * @param failing a test beside its source that both fail, or an empty string
     */
    record Checked(String text, long cases, long generated, String failing) implements Bundle {
        public byte[] bytes() {
            return InputText.encode(text);
        }

        /** Words its size and how it was checked. */
        public String summary() {
            return Text.size(text.length()) + ", "
                    + (cases + generated == 0
                            ? "compiled, but not run: there is no example and no generator"
                            : "checked on " + Text.count(cases, "case") + " and "
                                    + Text.count(generated, "generated input"))
                    + (failing.isEmpty() ? "" : ". Like its source, it fails the test " + failing);
        }
    }

    /**
     * A file that is not fit to be submitted.
     *
     * @param byBundling false if the solver fails in the same way
     */
    record Failed(String message, String detail, boolean byBundling) implements Bundle {}
}
