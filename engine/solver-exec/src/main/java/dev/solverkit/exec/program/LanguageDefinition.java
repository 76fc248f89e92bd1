package dev.solverkit.exec.program;

import dev.solverkit.core.Supported;
import java.util.Map;

/** A language that an extension jar provides. {@code ServiceLoader} finds it. */
@Supported
public interface LanguageDefinition {
    /** Returns the prefix of the language's keys in {@code languages.properties}, such as {@code haskell}. */
    String id();

    /**
     * Returns the values by their keys, as in {@code languages.properties}. The keys {@code endings} and {@code run}
     * are required.
     */
    Map<String, String> values();
}
