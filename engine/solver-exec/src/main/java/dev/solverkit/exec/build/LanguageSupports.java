package dev.solverkit.exec.build;

import dev.solverkit.core.UsageException;
import dev.solverkit.exec.lang.CtdSupport;
import dev.solverkit.exec.lang.LanguageSupport;
import dev.solverkit.exec.lang.NativeSupport;
import dev.solverkit.exec.lang.PythonSupport;
import dev.solverkit.exec.lang.java.JavaSupport;
import dev.solverkit.exec.program.Language;
import java.util.Map;

/** Finds the {@link LanguageSupport} that a language names with its key {@code support}. */
final class LanguageSupports {
    private static final Map<String, LanguageSupport> BY_NAME = Map.of(
            "java",
            new JavaSupport(),
            "python",
            new PythonSupport(),
            "native",
            new NativeSupport(),
            "checktestdata",
            new CtdSupport());

    private static final LanguageSupport NONE = new LanguageSupport() {};

    private LanguageSupports() {}

    static LanguageSupport of(Language language) {
        LanguageSupport support = language.text("support").isEmpty() ? NONE : BY_NAME.get(language.text("support"));
        if (support == null) {
            throw new UsageException(
                    language.id() + ".support must be java, python, native, checktestdata or empty, but is "
                            + language.text("support"));
        }
        return support;
    }
}
