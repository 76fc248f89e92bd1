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
record PackageProgram(String name, Optional<Program> program, String lack) {
    static PackageProgram of(Program program) {
        return new PackageProgram(program.name(), Optional.of(program), "");
    }

    static PackageProgram missing(String name, String lack) {
        return new PackageProgram(name, Optional.empty(), lack);
    }
}
