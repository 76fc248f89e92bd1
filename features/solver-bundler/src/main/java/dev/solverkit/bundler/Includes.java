package dev.solverkit.bundler;

import static java.util.Objects.requireNonNull;

import dev.solverkit.core.UsageException;
import dev.solverkit.exec.data.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Inlines the user's own headers into a C or C++ source.
 *
 * <p>It evaluates no {@code #if}, since a judge's compiler may take other branches than ours. So every {@code #include}
 * of such a header is replaced by the header's text, with a macro in place of {@code #pragma once}. A copy is left out
 * only if the header is guarded, and an earlier copy is compiled whenever this one would be.
 */
final class Includes {
    private static final String NAME = "\"[^\"]+\"|<[^>]+>";
    private static final Pattern HAS_INCLUDE = Pattern.compile("__has_include\\s*\\(\\s*(" + NAME + ")\\s*\\)");

    /** A header that includes itself must have a condition that ends the recursion within this many copies. */
    private static final int MAX_NESTED_COPIES = 4;

    private static final int MAX_LINES = 200_000;

    /** The value of a macro, and the index of its {@code #define} in the output. */
    private record Definition(String value, int index) {}

    private final IncludePath includePath;
    private final List<String> output = new ArrayList<>();

    /**
     * For each index of the output at which the line count is disturbed, the number that the next line has in its own
     * file.
     */
    private final Map<Integer, Long> lineNumbers = new HashMap<>();

    private final Map<Path, String> onceMacros = new HashMap<>();
    private final Map<String, List<Definition>> definitions = new HashMap<>();

    /** The file that first defined each macro. */
    private final Map<String, Path> definers = new HashMap<>();

    /**
     * The macros that are undefined somewhere, or that several files define. They cannot be trusted as include guards.
     */
    private final Set<String> unreliable = new HashSet<>();

    /** The real paths of the files that are being copied, with the source first. */
    private final List<Path> open = new ArrayList<>();

    /** For each open branch of a condition, the headers that have been copied into it. */
    private final Deque<Set<Path>> branches = new ArrayDeque<>(List.of(new HashSet<>()));

    private Includes(IncludePath includePath) {
        this.includePath = includePath;
    }

    /** Returns the source with its headers inlined, as one character for each byte. */
    static String inline(Path source, IncludePath includePath) throws IOException {
        Includes includes = new Includes(includePath);
        List<String> output = includes.output;
        includes.copy(source.toAbsolutePath(), HeaderFile.read(source), false);
        if (output.stream().anyMatch(text -> text.contains("__LINE__"))) {
            includes.lineNumbers.forEach(
                    (index, next) -> output.set(index, output.get(index) + "#line " + next + "\n"));
        }
        return String.join("", output);
    }

    /**
     * Copies a file to the output. A trusted include guard does not count as a branch: if this copy is skipped, an
     * earlier one was compiled.
     */
    private void copy(Path file, HeaderFile header, boolean reliesOnGuard) throws IOException {
        Path real = Folders.real(file);
        open.add(real);
        long next = 1;
        int depth = 0;
        restoreLineNumber(next);
        for (CLine line : header.lines()) {
            next += line.text().lines().count();
            depth -= line.is("endif|el.*") ? 1 : 0;
            boolean isBranch = depth > 0 || (depth == 0 && !reliesOnGuard);
            if (line.is("endif|el.*") && isBranch) {
                branches.pop();
            }
            if (line.is("if.*|el.*")) {
                depth++;
                if (isBranch) {
                    branches.push(new HashSet<>());
                }
            }
            if (line.is("include|include_next|import")) {
                include(line.operand(), line, file);
            } else if (HeaderFile.isPragmaOnce(line)) {
                output.add(open.size() > 1 ? "#define " + onceMacros.get(real) + "\n" : line.text());
            } else {
                output.add(line.is("if|elif|define") ? withHeadersKnown(line, file) : line.text());
            }
            if (line.is("define|undef")) {
                noteMacro(line, real);
            } else if (line.is("line") && line.firstWord().matches("\\d{1,10}")) {
                next = Long.parseLong(line.firstWord());
            } else if (line.is("include.*|import|if|el.*|endif")) {
                restoreLineNumber(next);
            }
        }
        open.remove(open.size() - 1);
    }

    private void include(String operand, CLine line, Path includer) throws IOException {
        Optional<Path> found = operand.equals("__FILE__")
                ? Optional.of(includer)
                : operand.matches(NAME)
                        ? includePath.find(operand, includer, line.is("include_next"))
                        : Optional.empty();
        if (found.isPresent()) {
            includeHeader(found.get(), line.is("import"));
        } else if (definitions.containsKey(operand)) {
            includeByMacro(operand, line, includer);
        } else {
            output.add(line.is("include_next") ? "#include " + operand + "\n" : line.text());
        }
    }

    private void includeHeader(Path file, boolean isImported) throws IOException {
        Path real = Folders.real(file);
        if (real.equals(open.get(0))) {
            output.add("#include __FILE__\n");
            return;
        }
        HeaderFile header = HeaderFile.read(file);
        boolean reliesOnGuard = header.guard()
                .filter(macro -> !unreliable.contains(macro)
                        && definers.getOrDefault(macro, real).equals(real))
                .isPresent();
        if ((reliesOnGuard || header.isOnce() || isImported)
                && branches.stream().anyMatch(copied -> copied.contains(real))) {
            return;
        } else if (output.size() > MAX_LINES) {
            throw new UsageException("the bundle would have over " + MAX_LINES + " lines. Start " + file
                    + " and the other headers with #pragma once");
        } else if (Collections.frequency(open, real) == MAX_NESTED_COPIES) {
            output.add("#error a header includes itself too deeply to be bundled\n");
            return;
        }
        branches.element().add(real);
        if (isImported || header.lines().stream().anyMatch(HeaderFile::isPragmaOnce)) {
            // The hash keeps these macros apart from those of an earlier bundle that is part of this one.
            onceMacros.putIfAbsent(
                    real,
                    "SOLVERKIT_ONCE_%d_%X"
                            .formatted(
                                    onceMacros.size(), header.lines().toString().hashCode()));
        }
        String once = onceMacros.get(real);
        output.add(once == null ? "" : "#ifndef " + once + "\n" + (isImported ? "#define " + once + "\n" : ""));
        copy(file, header, reliesOnGuard);
        output.add(once == null ? "" : "#endif\n");
    }

    /**
     * Handles {@code #include MACRO}. Each definition of the macro also sets a number, and an {@code #if} on that
     * number selects the header.
     */
    private void includeByMacro(String macro, CLine line, Path includer) throws IOException {
        String selector = "SOLVERKIT_INCLUDE_" + macro;
        // As in the preprocessor, a macro is not expanded within itself.
        List<Definition> candidates = requireNonNull(definitions.remove(macro));
        output.add("#if 0\n");
        for (Definition candidate : candidates) {
            int index = candidate.index();
            output.set(
                    index, "#undef %s\n#define %s %d\n%s".formatted(selector, selector, index + 1, output.get(index)));
            output.add("#elif " + selector + " == " + (index + 1) + "\n");
            branches.push(new HashSet<>());
            include(candidate.value(), line, includer);
            branches.pop();
        }
        output.add("#else\n" + line.text() + "#endif\n");
        definitions.put(macro, candidates);
    }

    private void noteMacro(CLine line, Path file) {
        String macro = line.firstWord();
        if (line.is("undef") || !definers.computeIfAbsent(macro, first -> file).equals(file)) {
            unreliable.add(macro);
        }
        String value = line.operand().substring(macro.length()).strip();
        if (value.matches(NAME + "|\\w+")) {
            definitions
                    .computeIfAbsent(macro, first -> new ArrayList<>())
                    .add(new Definition(value, output.size() - 1));
        }
    }

    /** A judge lacks the user's headers, so {@code __has_include} of such a header is replaced by 1. */
    private String withHeadersKnown(CLine line, Path file) throws IOException {
        String code = line.code();
        for (Matcher test = HAS_INCLUDE.matcher(line.code()); test.find(); ) {
            if (includePath.find(test.group(1), file, false).isPresent()) {
                code = code.replace(test.group(), "1");
            }
        }
        return code.equals(line.code()) ? line.text() : code + "\n";
    }

    private void restoreLineNumber(long next) {
        lineNumbers.put(output.size(), next);
        output.add("");
    }
}
