package dev.solverkit.exec.program;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.Limits;
import dev.solverkit.exec.data.Scratch;
import dev.solverkit.exec.process.Platform;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** A source that has been built. It gives the commands that run it. */
final class BuiltSource implements Executable.Recipe {
    /** Leaves an interpreter some of its stack for its own frames, and a collector some room for garbage. */
    private static final double USABLE_SHARE = 0.9;

    private final String name;
    private final Language language;
    private final Compilation compilation;
    private final Path out;
    private final boolean drawn;
    private final Platform platform;
    private final Optional<Path> pythonHost;
    private final boolean canShareAJvm;
    private final NativeHost nativeHost;

    BuiltSource(String name, Compilation compilation, NativeHost nativeHost, Scratch scratch) throws IOException {
        this.name = name;
        this.compilation = compilation;
        this.nativeHost = nativeHost;
        language = compilation.language();
        out = compilation.out();
        drawn = compilation.isDrawn();
        platform = compilation.platform();
        pythonHost =
                language.isPython() ? Optional.of(SupportFiles.unpack(scratch).resolve("host.py")) : Optional.empty();
        canShareAJvm = language.text("support").equals("java") && !JvmTraits.canTellAWarmJvm(out);
    }

    /** Tells whether a generator in a language can take its randomness from a recipe. */
    static boolean canSupplyRandomness(Language language) {
        return language.isPython()
                || JavaSupport.canSupplyRandomness(language)
                || !language.words("draws").isEmpty();
    }

    @Override
    public Executable.Command command(Limits limits, UnaryOperator<Path> place) throws IOException {
        Map<String, List<String>> filling = compilation.fillingToRun(place);
        filling.put("memoryMB", List.of(String.valueOf(limits.memoryBytes() / Limits.MEGABYTE)));
        filling.put("usableKB", List.of(String.valueOf((long) (USABLE_SHARE * limits.memoryBytes() / 1024))));
        Map<String, String> environment = new HashMap<>();
        for (String assignment : language.command("environment", filling)) {
            environment.put(assignment.replaceFirst("=.*", ""), assignment.substring(assignment.indexOf('=') + 1));
        }
        List<String> plain = language.command("run", filling);
        Compilation.requireInstalled(plain.get(0), name, language, platform);
        return new Executable.Command(
                drawn ? withRandomness(plain, filling) : plain, environment, host(plain, filling));
    }

    private List<String> withRandomness(List<String> plain, Map<String, List<String>> filling) {
        if (JavaSupport.canSupplyRandomness(language)) {
            return JavaSupport.withRandomness(plain);
        }
        return pythonHost.isPresent() ? throughPythonHost("-", filling) : plain;
    }

    private Optional<FastPath.Host> host(List<String> plain, Map<String, List<String>> filling) {
        if (canShareAJvm) {
            return JavaSupport.host(language, plain, out);
        } else if (!platform.processes().isMeasured()) {
            return Optional.empty();
        } else if (pythonHost.isPresent()) {
            return Optional.of(new FastPath.Host(
                    Warm.Kind.FORK, (socket, limits, workspace) -> throughPythonHost(socket.toString(), filling)));
        }
        return plain.size() == 1 ? Optional.of(nativeHost.of(plain.get(0))) : Optional.empty();
    }

    private List<String> throughPythonHost(String address, Map<String, List<String>> filling) {
        Map<String, List<String>> longer = new HashMap<>(filling);
        longer.put(
                "source",
                List.of(
                        pythonHost.orElseThrow().toString(),
                        address,
                        requireNonNull(filling.get("source")).get(0)));
        return language.command("run", longer);
    }
}
