package dev.solverkit.exec.build;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.jvm.InheritedOptions;
import dev.solverkit.exec.process.Access;
import dev.solverkit.exec.process.Confinement;
import dev.solverkit.exec.process.Launch;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.Running;
import dev.solverkit.exec.process.Spawner;
import dev.solverkit.exec.workspace.ChildEnvironment;
import dev.solverkit.exec.workspace.ToolCaches;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Runs a compiler or a build script, confined. It may write in its output folder, a temporary folder and the tools'
 * caches.
 */
record BuildStep(Platform platform, Path folder, Access access, Scratch scratch) {
    static final Limits LIMITS = Limits.ofTime(120_000);
    private static final long STACK_BYTES = 256 * Limits.MEGABYTE;

    /** A source may include a header from anywhere, even from a large folder that also holds the tests. */
    private static final int MAX_SIBLINGS = 1_000_000;

    /** The user chose the compiler, so it may use the network to fetch modules or reach its server. */
    static BuildStep ofCompiler(
            Platform platform, Path folder, Path out, List<Path> caches, Set<Path> hidden, Scratch scratch) {
        return new BuildStep(platform, folder, new Access(caches, hidden, List.of(), true).writing(out), scratch);
    }

    static BuildStep ofScript(Platform platform, Path folder, Scratch scratch) {
        return new BuildStep(
                platform,
                folder,
                new Access(ToolCaches.known(platform), Set.of(), List.of(), false).writing(folder),
                scratch);
    }

    Running.Ending run(List<String> command, OutputStream output, OutputStream errors) throws IOException {
        Path temporary = scratch.newFolder();
        List<String> words = new ArrayList<>(command);
        if (!platform.isPath(words.get(0))) {
            platform.find(words.get(0)).ifPresent(tool -> words.set(0, tool.toString()));
        }
        InheritedOptions java = new InheritedOptions(List.of("-Djava.io.tmpdir=" + temporary));
        Map<String, String> variables = new HashMap<>(java.variables());
        // Keeps the system's messages in English, so that a denied access is recognised.
        variables.put("LANGUAGE", "C");
        try (Spawner spawner = new Spawner(Confinement.of(platform, access.writing(temporary), MAX_SIBLINGS))) {
            Launch launch = new Launch(
                    words,
                    folder,
                    ChildEnvironment.of(platform, temporary, variables),
                    Optional.of(Launch.NO_INPUT),
                    STACK_BYTES,
                    spawner);
            return Running.start(launch, java.watch(output), java.watch(errors))
                    .finish(usage -> usage.breach(LIMITS).isPresent());
        }
    }
}
