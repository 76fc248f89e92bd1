package dev.solverkit.inputs.choice;

import java.io.IOException;
import java.util.Optional;

/** Anything that makes inputs from recipes. */
public interface InputSource {
    /** Returns none if it has no input for this recipe. */
    Optional<Generated> generate(Recipe recipe) throws IOException;
}
