package dev.solverkit.exec.program;

import dev.solverkit.core.Supported;
import java.util.Map;

/** A language that a jar brings. {@code ServiceLoader} finds it. */
@Supported
public interface LanguageDefinition {
    /** Returns what stands before each of its keys in {@code languages.properties}, such as {@code haskell}. */
    String id();

    /** Returns its values by their keys, as in that file. It needs {@code endings} and {@code run}. */
    Map<String, String> values();
}
