package dev.solverkit.core.program;

import java.util.HashMap;
import java.util.Map;

/** The environment of the processes that we start. */
final class Variables {
    private Variables() {}

    /** Returns ours, with these added. */
    static Map<String, String> with(Map<String, String> added) {
        Map<String, String> variables = new HashMap<>(System.getenv());
        variables.keySet().removeAll(Jvm.OPTION_VARIABLES);
        // Or Python would leave __pycache__ beside a user's modules.
        variables.put("PYTHONDONTWRITEBYTECODE", "1");
        variables.putAll(added);
        return variables;
    }
}
