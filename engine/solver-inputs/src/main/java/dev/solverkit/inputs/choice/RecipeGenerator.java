package dev.solverkit.inputs.choice;

import java.io.IOException;
import java.util.Optional;

/** Anything that makes inputs from recipes. */
public interface RecipeGenerator {
    /** Returns empty if the recipe yields no input. */
    Optional<Generated> generate(Recipe recipe) throws IOException;
}
