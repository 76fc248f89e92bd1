package dev.solverkit.core;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.solverkit.Job;
import dev.solverkit.ResolvedJob;
import dev.solverkit.SolverKit;
import dev.solverkit.core.judge.Subject;
import dev.solverkit.core.search.InputSampler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.AfterEach;

/** Runs jobs through a {@link SolverKit} whose events are recorded, and whose plugins are in the folder {@code plugins}. */
public abstract class KitFixture extends JudgingFixture {
    private SolverKit kit;

    @AfterEach
    void closeKit() {
        if (kit != null) {
            kit.close();
        }
    }

    /** Also forgets the events of earlier jobs. */
    protected SolverKit kit() throws IOException {
        events.clear();
        if (kit == null) {
            kit = SolverKit.configure()
                    .plugins(Files.createDirectories(file("plugins")))
                    .create();
            kit.events().add(events::add);
        }
        return kit;
    }

    protected Path file(String name) {
        return folder.resolve(name);
    }

    protected Job job(String solution) {
        return Job.of(file(solution));
    }

    /** Writes an executable shell script. */
    protected Path script(String name, String text) throws IOException {
        Path file = write(name, "#!/bin/sh\n" + text + "\n");
        file.toFile().setExecutable(true);
        return file;
    }

    protected static void assertRefused(ThrowingCallable job, String... words) {
        assertThatThrownBy(job).isInstanceOf(UsageException.class).hasMessageContainingAll(words);
    }

    /** Returns the inputs that a search would try. */
    protected List<String> inputs(Job job, InputSampler.Size size, int count) throws IOException {
        List<String> inputs = new ArrayList<>();
        try (ResolvedJob resolved = kit().resolve(job);
                InputSampler sampler = resolved.sampler(Subject.ofPackage("the problem"), size)) {
            sampler.make(1, count, inputs::add);
        }
        return inputs;
    }
}
