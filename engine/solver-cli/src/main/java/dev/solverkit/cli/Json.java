package dev.solverkit.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Prints the one object of {@code --json}. A record is an object, and its components are the fields. */
public final class Json {
    private Json() {}

    public static void print(Object object, Terminal terminal) {
        terminal.reserveForMachines();
        terminal.clearStatus();
        try {
            new ObjectMapper().writeValue(terminal.out(), object);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        terminal.out().println();
    }
}
