package dev.solverkit.core.problem;

import dev.solverkit.core.UsageException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.function.Predicate;
import java.util.regex.PatternSyntaxException;

/**
 * A glob with which a user picks cases or programs. It matches a whole name such as {@code secret/easy/3}, or
 * consecutive parts such as {@code easy/3}.
 */
public final class NamePattern implements Predicate<String> {
    private final String glob;
    private final PathMatcher matcher;

    /** Throws a {@link UsageException} if the glob is malformed. */
    public NamePattern(String glob) {
        this.glob = glob;
        try {
            matcher = FileSystems.getDefault().getPathMatcher("glob:" + glob.replaceFirst("(\\.in|/)$", ""));
        } catch (PatternSyntaxException e) {
            throw new UsageException("a pattern must be a name or like 'secret/1*', but is " + glob);
        }
    }

    @Override
    public boolean test(String name) {
        Path path = Path.of(name.replaceAll("[\\p{Cntrl}<>:\"|?*]", "_"));
        for (int from = 0; from < path.getNameCount(); from++) {
            for (int to = from + 1; to <= path.getNameCount(); to++) {
                if (matcher.matches(path.subpath(from, to))) {
                    return true;
                }
            }
        }
        return name.equals(glob);
    }
}
