package dev.solverkit.packages;

import dev.solverkit.core.program.Program;
import java.util.Optional;

/**
 * A program of a package.
 *
 * @param name its path there
 * @param program none if it cannot be run on this machine
 * @param lack why not
 */
record Part(String name, Optional<Program> program, String lack) {
    static Part of(Program program) {
        return new Part(program.name(), Optional.of(program), "");
    }

    static Part missing(String name, String lack) {
        return new Part(name, Optional.empty(), lack);
    }
}
