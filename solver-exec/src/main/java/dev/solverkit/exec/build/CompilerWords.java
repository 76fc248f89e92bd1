package dev.solverkit.exec.build;

import dev.solverkit.core.NoVerdictException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells from what a failed compiler printed whether the source is at fault. Only then is it a compile error. */
final class CompilerWords {
    private static final Pattern MACHINE_FAULT = Pattern.compile(
            "No space left on device|not enough space on the disk|quota exceeded|Read-only file system|File too large"
                    + "|File size limit exceeded|Cannot allocate memory|Killed signal|internal compiler error|Permission denied",
            Pattern.CASE_INSENSITIVE);

    /** Faults of a source that are reported without its name: in a file that it uses, or by a linker. */
    private static final Pattern SOURCE_FAULT = Pattern.compile(
            ":\\d+: (fatal )?error|SyntaxError|null bytes|undefined reference"
                    + "|[Uu]ndefined symbol|multiple definition|duplicate symbol|relocation|main is undeclared|not a main package");

    private CompilerWords() {}

    /** Throws a {@link NoVerdictException} if what failed was the machine, or the compiler itself. */
    static void requireSourceFault(String program, String words, List<Path> sources) {
        otherFault(words, sources).ifPresent(fault -> {
            throw new NoVerdictException("the compiler failed on " + program + ": " + fault, words);
        });
    }

    private static Optional<String> otherFault(String words, List<Path> sources) {
        Matcher machine = MACHINE_FAULT.matcher(words);
        if (machine.find()) {
            return Optional.of(machine.group());
        }
        // A line of the compiler's own stack trace may name a file such as Main.java too.
        String messages = words.replaceAll("(?m)^\\s+at .*", "");
        return SOURCE_FAULT.matcher(messages).find()
                        || sources.stream().anyMatch(file -> messages.contains(String.valueOf(file.getFileName())))
                ? Optional.empty()
                : Optional.of("it names no fault in the source");
    }
}
