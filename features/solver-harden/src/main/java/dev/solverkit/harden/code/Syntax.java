package dev.solverkit.harden.code;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A language whose sources can be changed. */
public enum Syntax {
    C,
    CPP,
    JAVA,
    PYTHON;

    /** Recognises a language by its file endings, so that a user's own variant, such as PyPy, counts too. */
    public static Optional<Syntax> of(List<String> endings) {
        return Stream.of(values())
                .filter(syntax -> endings.contains(syntax.ending()))
                .findFirst();
    }

    public String ending() {
        return switch (this) {
            case C -> ".c";
            case CPP -> ".cpp";
            case JAVA -> ".java";
            case PYTHON -> ".py";
        };
    }

    /** Ranks the languages by how long a mutant takes to build and to start. */
    public int slowness() {
        return hasPreprocessor() ? 0 : this == PYTHON ? 1 : 2;
    }

    public boolean hasPreprocessor() {
        return this == C || this == CPP;
    }
}
