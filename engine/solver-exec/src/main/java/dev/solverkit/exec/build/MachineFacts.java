package dev.solverkit.exec.build;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.solverkit.exec.process.Platform;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Describes everything about this machine that can affect a program's run, for use in cache keys. */
final class MachineFacts {
    /** The variables that change how programs run. */
    private static final Pattern VARIABLES =
            Pattern.compile("PATH|LANG|TZ|(LC_|LD_|DYLD_|PYTHON|PYPY|PYENV|NODE_|GO|RUST).*");

    private MachineFacts() {}

    static String of(Platform platform) throws IOException {
        List<Object> facts = new ArrayList<>(List.of(
                platform.os(),
                platform.confines(),
                platform.processes().isMeasured(),
                Runtime.version(),
                Runtime.getRuntime().availableProcessors()));
        Stream.of("os.version", "os.arch", "java.home").map(System::getProperty).forEach(facts::add);
        platform.environment().entrySet().stream()
                .filter(variable -> VARIABLES.matcher(variable.getKey()).matches())
                .forEach(facts::add);
        for (Path file : List.of(Path.of("/etc/machine-id"), Path.of("/proc/cpuinfo"))) {
            facts.add(
                    Files.isReadable(file)
                            ? Files.readString(file, ISO_8859_1).replaceAll("(?im)^.*(MHz|bogomips).*$", "")
                            : "");
        }
        // This file is rewritten whenever a shared library is installed.
        facts.add(new File("/etc/ld.so.cache").lastModified());
        return facts.toString();
    }
}
