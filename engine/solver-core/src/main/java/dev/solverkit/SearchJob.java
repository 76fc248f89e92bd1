package dev.solverkit;

import dev.solverkit.core.Event;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.problem.Helpers;
import dev.solverkit.core.problem.Problem;
import dev.solverkit.core.search.SavedCases;
import dev.solverkit.core.search.Shrink;
import dev.solverkit.core.search.Stress;
import dev.solverkit.core.search.StressOptions;
import dev.solverkit.core.stress.Counterexample;
import dev.solverkit.core.stress.ShrinkReport;
import dev.solverkit.core.stress.Slowest;
import dev.solverkit.core.stress.StressReport;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Runs the stress test or the shrinking of one {@link Job}, and saves the input that it finds. */
record SearchJob(Job job, ResolvedJob resolved, SolverKit kit) {
    StressReport stress() throws IOException {
        Subject subject = resolved.subject();
        Helpers helpers = resolved.helpers(subject);
        StressOptions options =
                new StressOptions(job.seed, job.count, job.duration, resolved.rules(), helpers, job.jobs, job.isLarge);
        requireSavable(subject);
        return new Stress(event -> emit(event, subject), kit.toolchain(), kit.formats())
                .run(subject, resolved.givenProblem(), options);
    }

    ShrinkReport shrink(Path input) throws IOException {
        Subject subject = resolved.subject();
        Problem problem = resolved.problem(subject);
        requireSavable(subject);
        return new Shrink(event -> emit(event, subject), kit.toolchain(), kit.formats()).run(subject, input, problem);
    }

    private void requireSavable(Subject subject) throws IOException {
        if (job.saveFolder != null) {
            resolved.requireSavable(subject, job.saveFolder);
        }
    }

    /** An input is saved when its report is emitted, since after Ctrl-C a search emits its report but does not return. */
    private void emit(Event event, Subject subject) {
        kit.events().accept(event);
        if (event instanceof ShrinkReport report) {
            save(subject, report.counterexample());
        } else if (event instanceof StressReport report) {
            save(subject, report.counterexample());
            Slowest slowest = report.slowest();
            if (job.isLarge && report.passed() && slowest != null) {
                save(
                        subject,
                        slowest.input(),
                        Optional.of(slowest.answer()).filter(answer -> !answer.isEmpty()),
                        slowest.isLegal());
            }
        }
    }

    private void save(Subject subject, @Nullable Counterexample found) {
        if (found != null && found.hasInput()) {
            save(subject, found.input(), found.answer().map(Counterexample.Answer::text), found.legal());
            found.smaller().ifPresent(smaller -> save(subject, smaller));
        }
    }

    private void save(Subject subject, String input, Optional<String> answer, boolean isLegal) {
        if (job.saveFolder != null) {
            String prefix = SavedCases.prefixFor("stress", subject, job.saveFolder, kit.toolchain());
            Optional<String> note = SavedCases.noteOnHiddenSamples(subject, job.saveFolder, kit.toolchain());
            Path file =
                    new SavedCases(job.saveFolder, prefix, kit.formats()).add(input, answer, Optional.empty(), isLegal);
            job.onSaved.accept("saved " + file + (answer.isPresent() ? " and its answer" : "")
                    + (isLegal ? "" : SavedCases.HOW_TO_ACCEPT) + note.orElse(""));
        }
    }
}
