package dev.solverkit.harden.command;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.harden.Findings;
import dev.solverkit.harden.Gap;
import dev.solverkit.inputs.choice.InputText;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code harden} prints with {@code --json}. The components are the keys of the JSON. */
record HardenJson(
        boolean passed,
        long mutants,
        long killed,
        long survived,
        long undecided,
        long inputs,
        long millis,
        List<Entry> gaps,
        List<Entry> undefined,
        List<String> notes) {
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Entry(
            Gap.Kind kind,
            String subject,
            String message,
            @Nullable Integer line,
            @Nullable String change,
            String input,
            @Nullable String expected,
            @Nullable String actual,
            boolean guessed,
            boolean legal,
            List<String> doubts) {
        static Entry of(Gap gap) {
            return new Entry(
                    gap.kind(),
                    gap.location().program(),
                    gap.message(),
                    gap.location().line().isPresent() ? gap.location().line().getAsInt() : null,
                    gap.location().change().orElse(null),
                    InputText.readable(gap.input()),
                    gap.answer().map(InputText::readable).orElse(null),
                    gap.proof().map(Counterexample::actual).orElse(null),
                    !gap.isLegal(),
                    gap.isLegal(),
                    gap.proof().map(Counterexample::doubts).orElse(List.of()));
        }
    }

    /** A search that was interrupted has not passed. */
    static HardenJson of(Findings.Report report, long millis, boolean isInterrupted) {
        return new HardenJson(
                report.gaps().isEmpty() && !isInterrupted,
                report.counts().mutants(),
                report.counts().killed(),
                report.counts().survived(),
                report.counts().undecided(),
                report.counts().inputs(),
                millis,
                report.gaps().stream().map(Entry::of).toList(),
                report.undefined().stream().map(Entry::of).toList(),
                report.notes());
    }
}
