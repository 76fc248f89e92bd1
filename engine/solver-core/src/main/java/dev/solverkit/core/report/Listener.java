package dev.solverkit.core.report;

import dev.solverkit.core.Event;
import dev.solverkit.core.Supported;
import dev.solverkit.core.judge.CaseJudged;
import dev.solverkit.core.judge.TestReport;
import dev.solverkit.core.judge.TestStarted;
import dev.solverkit.core.plugin.Skipped;
import dev.solverkit.core.plugin.SolverFound;
import dev.solverkit.core.stress.ShrinkReport;
import dev.solverkit.core.stress.ShrinkStarted;
import dev.solverkit.core.stress.StressProgress;
import dev.solverkit.core.stress.StressReport;
import dev.solverkit.core.stress.StressStarted;
import dev.solverkit.core.verify.Fault;
import dev.solverkit.core.verify.PackageVerified;
import java.util.function.Consumer;

/**
 * Receives the events of a run, one at a time. An implementation has to handle every kind of event. To handle only some
 * kinds, and keep compiling when new kinds are added, extend {@link Adapter}.
 */
@Supported
public interface Listener extends Consumer<Event> {
    void solverFound(SolverFound event);

    void pluginSkipped(Skipped event);

    void testStarted(TestStarted event);

    void caseJudged(CaseJudged event);

    void testFinished(TestReport event);

    void stressStarted(StressStarted event);

    void stressProgressed(StressProgress event);

    void stressFinished(StressReport event);

    void shrinkStarted(ShrinkStarted event);

    void shrinkFinished(ShrinkReport event);

    void checkFailed(Fault event);

    void packageVerified(PackageVerified event);

    void overviewMade(Overview event);

    /** Calls the method for the event. */
    @Override
    default void accept(Event event) {
        if (event instanceof SolverFound own) {
            solverFound(own);
        } else if (event instanceof Skipped own) {
            pluginSkipped(own);
        } else if (event instanceof TestStarted own) {
            testStarted(own);
        } else if (event instanceof CaseJudged own) {
            caseJudged(own);
        } else if (event instanceof TestReport own) {
            testFinished(own);
        } else if (event instanceof StressStarted own) {
            stressStarted(own);
        } else if (event instanceof StressProgress own) {
            stressProgressed(own);
        } else if (event instanceof StressReport own) {
            stressFinished(own);
        } else if (event instanceof ShrinkStarted own) {
            shrinkStarted(own);
        } else if (event instanceof ShrinkReport own) {
            shrinkFinished(own);
        } else if (event instanceof Fault own) {
            checkFailed(own);
        } else if (event instanceof PackageVerified own) {
            packageVerified(own);
        } else if (event instanceof Overview own) {
            overviewMade(own);
        }
    }

    /** Does nothing on any event. */
    @Supported
    public abstract class Adapter implements Listener {
        @Override
        public void solverFound(SolverFound event) {}

        @Override
        public void pluginSkipped(Skipped event) {}

        @Override
        public void testStarted(TestStarted event) {}

        @Override
        public void caseJudged(CaseJudged event) {}

        @Override
        public void testFinished(TestReport event) {}

        @Override
        public void stressStarted(StressStarted event) {}

        @Override
        public void stressProgressed(StressProgress event) {}

        @Override
        public void stressFinished(StressReport event) {}

        @Override
        public void shrinkStarted(ShrinkStarted event) {}

        @Override
        public void shrinkFinished(ShrinkReport event) {}

        @Override
        public void checkFailed(Fault event) {}

        @Override
        public void packageVerified(PackageVerified event) {}

        @Override
        public void overviewMade(Overview event) {}
    }
}
