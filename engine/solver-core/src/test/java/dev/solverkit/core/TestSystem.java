package dev.solverkit.core;

import dev.solverkit.exec.process.Launch;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.ProcessLayer;
import dev.solverkit.exec.process.SystemProcess;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A system whose code a test runs. Each but the machine's own is played by the portable process layer, with that system's habits. */
public enum TestSystem {
    OWN,
    MACOS,
    WINDOWS;

    private static final Pattern STACK_FLAG = Pattern.compile("-Wl,(?:-stack_size|--stack),0x(\\w+)");

    public Platform platform() {
        return platform(System.getenv("PATH"));
    }

    /** Takes folders with colons between them. */
    public Platform platform(String path) {
        Map<String, String> variables = new HashMap<>(System.getenv());
        variables.remove("PATH");
        variables.put(this == WINDOWS ? "Path" : "PATH", this == WINDOWS ? path.replace(':', ';') : path);
        return this == OWN
                ? Platform.current().with(variables)
                : new Platform(Platform.Os.valueOf(name()), new Played(this), variables, List.of());
    }

    /** A program's stack is what its linker was told, or else the system's small one. */
    private static final class Played implements ProcessLayer {
        private final TestSystem system;
        private volatile long stackBytes;

        Played(TestSystem system) {
            this.system = system;
            stackBytes = (system == WINDOWS ? 2 : 64) * Limits.MEGABYTE;
        }

        @Override
        public SystemProcess start(Launch launch) throws IOException {
            List<String> command = new ArrayList<>();
            for (String word : launch.command()) {
                Matcher flag = STACK_FLAG.matcher(word);
                if (flag.matches() && word.contains("--stack") == (system == WINDOWS)) {
                    stackBytes = Long.parseLong(flag.group(1), 16);
                } else {
                    command.add(word);
                }
            }
            command.addAll(
                    0,
                    List.of(
                            "/bin/sh",
                            "-c",
                            "ulimit -s " + stackBytes / 1024 + "; PATH=$0 exec \"$@\"",
                            String.join(":", launch.platform().paths("PATH"))));
            SystemProcess process = PORTABLE.start(new Launch(
                    command,
                    launch.folder(),
                    launch.platform(),
                    launch.input(),
                    launch.stackBytes(),
                    launch.spawner()));
            return system == WINDOWS ? withWindowsCodes(process) : process;
        }

        private static SystemProcess withWindowsCodes(SystemProcess process) {
            return (SystemProcess) java.lang.reflect.Proxy.newProxyInstance(
                    SystemProcess.class.getClassLoader(),
                    new Class<?>[] {SystemProcess.class},
                    (proxy, method, arguments) -> {
                        Object result = method.invoke(process, arguments);
                        return method.getName().equals("awaitExit") && result.equals(128 + 11) ? 0xC0000005 : result;
                    });
        }
    }
}
