package dev.solverkit.exec.build;

import dev.solverkit.exec.lang.LanguageSupport;
import dev.solverkit.exec.lang.PythonSupport;
import dev.solverkit.exec.lang.java.JavaSupport;
import dev.solverkit.exec.program.Language;
import java.util.Map;

/** The values of the key {@code support}. */
final class Supports {
    private static final Map<String, LanguageSupport> BY_NAME =
            Map.of("java", new JavaSupport(), "python", new PythonSupport());

    private Supports() {}

    static LanguageSupport of(Language language) {
        return BY_NAME.getOrDefault(language.text("support"), LanguageSupport.NONE);
    }
}
