package dev.solverkit.exec.build;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.jvm.InheritedOptions;
import dev.solverkit.exec.process.Access;
import dev.solverkit.exec.process.Confinement;
import dev.solverkit.exec.process.Launch;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.Running;
import dev.solverkit.exec.workspace.ToolCaches;
import dev.solverkit.exec.workspace.Variables;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Runs a compiler or a build script. It may write in one folder, in a temporary one, and in some caches. */
record BuildStep(Platform platform, Path folder, Access access, Scratch scratch) {
    static final Limits LIMITS = Limits.ofTime(120_000);
    private static final long STACK_BYTES = 256 * Limits.MEGABYTE;

    /** A compiler is its user's own tool, and may fetch modules or talk to its server. */
    static BuildStep ofCompiler(Platform platform, Path folder, Path out, Scratch scratch) {
        return new BuildStep(platform, folder, access(out, ToolCaches.all(platform), true), scratch);
    }

    static BuildStep ofScript(Platform platform, Path folder, Scratch scratch) {
        return new BuildStep(platform, folder, access(folder, ToolCaches.known(platform), false), scratch);
    }

    Running.Ending run(List<String> command, OutputStream output, OutputStream errors) throws IOException {
        Path temporary = scratch.newFolder();
        List<String> words = new ArrayList<>(command);
        if (!platform.isPath(words.get(0))) {
            platform.find(words.get(0)).ifPresent(tool -> words.set(0, tool.toString()));
        }
        InheritedOptions java = new InheritedOptions(List.of("-Djava.io.tmpdir=" + temporary));
        Map<String, String> variables = new HashMap<>(java.variables());
        // The system's messages stay in English, so that a fault of the machine can be told from the source's.
        variables.put("LANGUAGE", "C");
        try (Confinement confinement =
                Confinement.of(platform, access(temporary, access.writable(), access.online()))) {
            Launch launch = new Launch(
                    words,
                    folder,
                    Variables.of(platform, temporary, variables),
                    Launch.NO_INPUT,
                    STACK_BYTES,
                    confinement);
            return Running.start(launch, java.watch(output), java.watch(errors))
                    .finish(usage -> usage.breach(LIMITS).isPresent());
        }
    }

    private static Access access(Path own, List<Path> others, boolean online) {
        return new Access(Stream.concat(Stream.of(own), others.stream()).toList(), Set.of(), List.of(), online);
    }
}
