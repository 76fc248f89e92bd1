package dev.solverkit.packages.audit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.solverkit.core.Limits;
import dev.solverkit.core.check.Checking;
import dev.solverkit.core.judge.BuiltProblem;
import dev.solverkit.core.judge.CaseResult;
import dev.solverkit.core.judge.Grader;
import dev.solverkit.core.judge.HiddenCache;
import dev.solverkit.core.problem.Protocol;
import dev.solverkit.core.problem.Rules;
import dev.solverkit.exec.data.ByteSource;
import dev.solverkit.exec.data.Fingerprint;
import dev.solverkit.exec.data.Folders;
import dev.solverkit.exec.data.Store;
import dev.solverkit.exec.jvm.OwnJars;
import dev.solverkit.exec.process.Platform;
import dev.solverkit.exec.process.Usage;
import dev.solverkit.exec.program.Build;
import dev.solverkit.exec.program.Program;
import dev.solverkit.exec.program.Toolchain;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Keeps results, each under all that it depends on, and decides which may be used again. A cache that cannot be read or written only costs time. */
final class ResultCache {
    private static final long MAX_BYTES = 128 * Limits.MEGABYTE;
    private static final long MIN_ENTRY_BYTES = 64 << 10;

    /** A run is near a limit unless it would keep it with so many times its time and memory, or has gone on for so many times as long. */
    private static final double CLEARANCE = 1.4;

    /** The variables that change how programs run. */
    private static final Pattern VARIABLES =
            Pattern.compile("PATH|LANG|TZ|(LC_|LD_|DYLD_|MALLOC_|PYTHON|PYPY|PYENV|NODE_|GO|RUST|ASAN_|UBSAN_).*");

    private static final Pattern CHANCE = Pattern.compile("(?i)random|\\b[sd]?rand(48)?\\b|mt19937|shuffle");

    private final Optional<Store> store;
    private final boolean isFresh;
    private final String machine;

    /** If it is to be fresh, it forgets what it had for each program that it is asked about. */
    ResultCache(Toolchain toolchain, boolean isFresh) throws IOException {
        this.isFresh = isFresh;
        Platform platform = toolchain.platform();
        // A program that may write outside its folder may keep a state there.
        store = HiddenCache.RESULTS
                .in(toolchain)
                .filter(folder -> platform.allowedWrites().isEmpty())
                .filter(ResultCache::open)
                .map(folder -> new Store(folder, MAX_BYTES, MIN_ENTRY_BYTES));
        machine = describe(platform);
    }

    /** Returns the results of a program under some conditions. If it has no identity, nothing is kept. */
    KnownResults of(Optional<String> identity, Object... conditions) throws IOException {
        if (identity.isEmpty() || store.isEmpty()) {
            return new KnownResults(Optional.empty(), false);
        }
        return new KnownResults(
                Optional.of(store.get()
                        .use(Fingerprint.ofValues(machine, identity.get(), Fingerprint.ofValues(conditions)))),
                isFresh);
    }

    /** Returns what stands for a program, unless that is not known or the program may draw random numbers. */
    static Optional<String> identity(Program program, Build build) throws IOException {
        if (!(program instanceof Program.Packaged packaged) || !(build instanceof Build.Built built)) {
            return Optional.empty();
        }
        return mayDraw(packaged.files()) ? Optional.empty() : built.identity();
    }

    /** The usual libraries of validators only offer random numbers. */
    private static boolean mayDraw(Map<String, ByteSource> files) throws IOException {
        for (Map.Entry<String, ByteSource> file : files.entrySet()) {
            try (InputStream in = file.getValue().open()) {
                if (!file.getKey().matches("(.*/)?(testlib|validat(e|ion|or))\\.h")
                        && CHANCE.matcher(new String(in.readAllBytes(), ISO_8859_1))
                                .find()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns what stands for the way in which a problem judges an output, unless one of its programs has no identity. */
    static Optional<String> identity(BuiltProblem problem) throws IOException {
        Rules rules = problem.problem().rules();
        if (mayDraw(rules.included())) {
            return Optional.empty();
        }
        Checking checking = rules.checking() instanceof Checking.Own own ? own.checking() : rules.checking();
        List<Object> parts = new ArrayList<>(List.of(rules.io(), problem.helperLimits()));
        List<Program> judges = new ArrayList<>();
        if (checking instanceof Checking.ByProgram checker) {
            parts.add(checker.convention());
            judges.add(checker.program());
        } else if (checking.isByProgram()) {
            return Optional.empty();
        } else {
            parts.add(checking);
        }
        if (rules.protocol() instanceof Protocol.Interactor interactor) {
            judges.add(interactor.program());
        } else {
            parts.add(rules.protocol());
        }
        for (Program judge : judges) {
            // One with scripts of its own has none, and is not built again to find that out.
            Optional<String> own = judge instanceof Program.Packaged packaged
                            && packaged.language().isPresent()
                    ? identity(judge, problem.builder().build(judge))
                    : Optional.empty();
            if (own.isEmpty()) {
                return own;
            }
            parts.add(own.get());
        }
        return Optional.of(parts.toString());
    }

    /** Tells whether a result would be the same on a slower or a faster day. */
    static boolean isSettled(CaseResult result, Limits limits) {
        Usage used = result.usage();
        Limits tighter =
                new Limits((long) (limits.timeMillis() / CLEARANCE), (long) (limits.memoryBytes() / CLEARANCE), 0);
        return switch (result.verdict()) {
            case AC, WA, RTE -> used.breach(tighter).isEmpty() || isFarTooSlow(result, limits);
            case TLE -> isFarTooSlow(result, limits);
            default -> false;
        };
    }

    private static boolean isFarTooSlow(CaseResult result, Limits limits) {
        return result.millis() >= CLEARANCE * limits.timeMillis();
    }

    /** The folder has to be there before a solution starts, or it could not be hidden from that. */
    private static boolean open(Path folder) {
        try {
            new Store(Folders.createPrivate(folder), MAX_BYTES, MIN_ENTRY_BYTES).evict();
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Stands for the machine, and for this very build of SolverKit. */
    private static String describe(Platform platform) throws IOException {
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
        // It is written anew whenever a shared library is installed.
        facts.add(new File("/etc/ld.so.cache").lastModified());
        for (Path jar :
                OwnJars.holding(ResultCache.class.getName(), Grader.class.getName(), Platform.class.getName())) {
            facts.add(List.of(jar, Files.size(jar), Files.getLastModifiedTime(jar)));
        }
        return facts.toString();
    }
}
