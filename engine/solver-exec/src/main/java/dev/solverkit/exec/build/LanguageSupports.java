package dev.solverkit.exec.build;

import dev.solverkit.core.UsageException;
import dev.solverkit.exec.lang.CtdSupport;
import dev.solverkit.exec.lang.LanguageSupport;
import dev.solverkit.exec.lang.PythonSupport;
import dev.solverkit.exec.lang.java.JavaSupport;
import dev.solverkit.exec.program.Language;
import java.util.Map;

/** The values of the key {@code support}. */
final class LanguageSupports {
    private static final Map<String, LanguageSupport> BY_NAME = Map.of(
            "",
            new LanguageSupport() {},
            "java",
            new JavaSupport(),
            "python",
            new PythonSupport(),
            "checktestdata",
            new CtdSupport());

    private LanguageSupports() {}

    static LanguageSupport of(Language language) {
        LanguageSupport support = BY_NAME.get(language.text("support"));
        if (support == null) {
            throw new UsageException(language.id() + ".support must be java, python, checktestdata or empty, but is "
                    + language.text("support"));
        }
        return support;
    }
}
