package dev.solverkit.inputs.shape;

import java.util.Collection;
import java.util.List;

/** Some inputs, split into lines of tokens once, so that many layouts can be tried on them. */
public final class SplitInputs {
    private final List<List<List<String>>> inputs;

    public SplitInputs(Collection<String> inputs) {
        this.inputs = inputs.stream()
                .map(input -> ShapeInference.linesOf(input, false))
                .toList();
    }

    /** Tells whether each input starts with a layout. More lines may follow. */
    public boolean startWith(StatedLayout layout) {
        return StatedOutline.of(layout)
                .filter(outline -> inputs.stream()
                        .allMatch(input -> Cursor.atStartOf(input).after(outline.parts(), token -> {}) != null))
                .isPresent();
    }

    /** Tells whether each input has a layout, and nothing more. */
    public boolean fit(StatedLayout layout) {
        return StatedOutline.of(layout)
                .flatMap(outline -> Cursor.columns(outline.parts(), inputs))
                .isPresent();
    }
}
